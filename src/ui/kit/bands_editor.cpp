#include "ui/kit/bands_editor.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

void drawBandStrip(const Bands& bands, Range heights) {
  const Box strip = reserve({availableWidth(), px(12)});
  double left = strip.low.x;
  for (const Band& band : bands) {
    const double along =
        &band == &bands.back()
            ? 1
            : std::clamp((band.top - heights.low) / (heights.high - heights.low), 0.0, 1.0);
    const double right = std::round(strip.low.x + sizeOf(strip).x * along);
    const ClipScope clip({{left, strip.low.y}, {right, strip.high.y}});
    fillBox(strip, inkOf(band.color), px(4));
    left = right;
  }
}

/// Sets a band's top, and pushes the others along so that the tops still rise.
void setBandTop(Bands& bands, std::size_t index, double top) {
  for (std::size_t i = 0; i < bands.size(); ++i) {
    double& other = bands[i].top;
    other = i < index ? std::min(other, top) : i > index ? std::max(other, top) : top;
  }
}

/// Returns whether the user asked to remove the band.
bool editBand(const Parameter& parameter, Bands& bands, std::size_t index, Range heights) {
  Band& band = bands[index];
  const std::string name = "band " + std::to_string(index);
  const double rest = availableWidth() - 2 * controlHeight() - 3 * px(4);
  band.color = colorField(name + ".color", band.color, controlHeight()).value_or(band.color);

  ImGui::SameLine(0, px(4));
  dropdown(name + ".biome", displayName(band.biome), std::round(rest * 0.56), [&] {
    for (const std::string& biome : parameter.choices) {
      if (menuRow(displayName(biome), {.checked = biome == band.biome})) band.biome = biome;
    }
  });

  ImGui::SameLine(0, px(4));
  const double topWidth = rest - std::round(rest * 0.56);
  if (index + 1 == bands.size()) {
    Box box = reserve({topWidth, controlHeight()});
    cut(box, Edge::Left, px(8));
    drawTextIn(box, "and above", theme::faint);
  } else {
    const Parameter top = Parameter::number(name + ".top", 0, parameter.range, parameter.unit,
                                            "Where the band ends, above sea level.")
                              .slider(heights.low, heights.high);
    if (const std::optional<double> given = numberField(top, band.top, topWidth)) {
      // A drag stops at the neighbours; a typed value moves them.
      const double least = index > 0 ? bands[index - 1].top : parameter.range.low;
      const double most = index + 2 < bands.size() ? bands[index + 1].top : parameter.range.high;
      setBandTop(bands, index, ImGui::IsItemActive() ? std::clamp(*given, least, most) : *given);
    }
  }

  ImGui::SameLine(0, px(4));
  const bool remove = iconButton(name + ".remove", Icon::Close, bands.size() > 1);
  tooltip("Remove this band");
  return remove;
}

/// Splits the thickest band in two.
void addBand(Bands& bands, Range heights) {
  std::size_t thickest = 0;
  Range span;
  for (std::size_t i = 0; i < bands.size(); ++i) {
    const Range own{i > 0 ? bands[i - 1].top : std::min(0.0, bands[0].top),
                    i + 1 < bands.size() ? bands[i].top : heights.high};
    if (own.high - own.low < span.high - span.low) continue;
    thickest = i;
    span = own;
  }
  const Band lower = bands[thickest];
  bands.insert(bands.begin() + static_cast<std::ptrdiff_t>(thickest), lower);
  setBandTop(bands, thickest, std::round((span.low + span.high) / 2));
}

}  // namespace

std::optional<Bands> bandsEditor(const Parameter& parameter, const Bands& bands, Range heights) {
  drawBandStrip(bands, heights);
  Bands next = bands;
  std::optional<std::size_t> removed;
  for (std::size_t i = bands.size(); i-- > 0;) {
    if (editBand(parameter, next, i, heights)) removed = i;
  }
  if (removed) next.erase(next.begin() + static_cast<std::ptrdiff_t>(*removed));
  if (button("Add band",
             {.kind = ButtonKind::Quiet, .icon = Icon::Add, .enabled = bands.size() < maxBands})) {
    addBand(next, heights);
  }
  return next == bands ? std::nullopt : std::optional(next);
}

}  // namespace skerry
