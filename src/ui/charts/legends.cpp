#include "ui/charts/legends.h"

#include <algorithm>
#include <set>

#include "engine/core/units.h"
#include "engine/layers/biome.h"
#include "ui/kit/widgets.h"

namespace skerry {
namespace {

struct Swatch {
  Color color;
  std::string label;
};

/// Draws a plate above `corner`, moves `corner` above that, and returns the room inside.
Box legendPlate(const std::string& name, Vec2& corner, Vec2 contentSize) {
  const Box plate{corner - contentSize - Vec2{2 * px(9), 2 * px(9)}, corner};
  fillBox(plate, theme::floating, px(8));
  markLandmark("legend:" + name, plate);
  corner.y = plate.low.y - px(6);
  return grown(plate, -px(9));
}

void drawRamp(Vec2& corner, const Channel& channel, std::span<const Color> colors) {
  Box box = legendPlate(channel.name, corner, {px(180), px(46)});
  drawTextIn(cut(box, Edge::Top, px(14)), displayName(channel.name), theme::text, Font::Small);
  cut(box, Edge::Top, px(5));
  Box bar = cut(box, Edge::Top, px(10));
  const double width = sizeOf(bar).x / static_cast<double>(colors.size() - 1);
  for (std::size_t i = 0; i + 1 < colors.size(); ++i) {
    const Box part = cut(bar, Edge::Left, width);
    const Ink left = inkOf(colors[i]);
    const Ink right = inkOf(colors[i + 1]);
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(im(part.low), im(part.high), left, right,
                                                        right, left);
  }
  for (const double along : {0.0, 0.5, 1.0}) {
    const double value = channel.range.low + (channel.range.high - channel.range.low) * along;
    drawText({box.low.x + sizeOf(box).x * along, box.high.y}, {along, 1},
             formatQuantity(value, along == 1 ? channel.unit : ""), theme::muted, Font::Small);
  }
}

void drawSwatches(const std::string& name, Vec2& corner, const std::vector<Swatch>& swatches) {
  if (swatches.empty()) return;
  double width = 0;
  for (const Swatch& swatch : swatches) {
    width = std::max(width, textSize(swatch.label, Font::Small).x);
  }
  Box box =
      legendPlate(name, corner, {width + px(18), px(17) * static_cast<double>(swatches.size())});
  for (const Swatch& swatch : swatches) {
    Box row = cut(box, Edge::Top, px(17));
    const Vec2 center = centerOf(cut(row, Edge::Left, px(18))) - Vec2{px(4), 0};
    fillBox(grown({center, center}, px(5)), inkOf(swatch.color), px(2));
    drawTextIn(row, swatch.label, theme::text, Font::Small);
  }
}

/// Those that a sparse look at the tiles finds.
std::vector<Swatch> biomesIn(const MapScene& scene) {
  constexpr std::size_t stride = 97;
  std::set<std::uint32_t> present;
  for (const TilePatch& patch : scene.patches) {
    const std::vector<Rgba>& texels = patch.tile->biomes;
    for (std::size_t i = 0; i < texels.size(); i += stride) {
      present.insert(Color{texels[i][0], texels[i][1], texels[i][2]}.packed());
    }
  }
  std::vector<Swatch> swatches;
  for (const BiomeInfo& biome : biomes()) {
    if (present.contains(biome.color)) {
      swatches.push_back({Color::fromPacked(biome.color), displayName(biome.name)});
    }
  }
  return swatches;
}

}  // namespace

void drawScaleBar(const MapScene& scene, Vec2 bottomLeft) {
  const double longest = std::min<double>(px(130), scene.camera.sizePixels().x * 0.4);
  const double metres = roundStep(scene.camera.metresPerPixel() * std::max(longest, 1.0));
  const double width = std::round(metres / scene.camera.metresPerPixel());
  std::string label =
      metres >= 1000 ? formatQuantity(metres / 1000, "km") : formatQuantity(metres, "m");
  if (scene.style.contours)
    label += "   Contours every " + formatQuantity(scene.contourMetres, "m");

  const Vec2 size{width + textSize(label, Font::Small).x + px(28), px(24)};
  Box plate = boxAt(bottomLeft - Vec2{0, size.y}, size);
  fillBox(plate, theme::floating, px(6));
  cut(plate, Edge::Left, px(10));
  const Box bar = cut(plate, Edge::Left, width);
  const double y = centerOf(bar).y + px(3);
  fillBox({{bar.low.x, y - px(1)}, {bar.high.x, y}}, theme::text);
  for (const double x : {bar.low.x, bar.high.x - px(1)}) {
    fillBox({{x, y - px(6)}, {x + px(1), y}}, theme::text);
  }
  drawText({plate.low.x + px(8), centerOf(plate).y}, align::left, label, theme::text, Font::Small);
}

void drawLegends(const MapScene& scene, const Plan& plan, Vec2 bottomRight) {
  const MapStyle& style = scene.style;
  if (style.mode == MapMode::Height) {
    drawRamp(bottomRight, plan.channel("height"), std::array{Color{}, Color{255, 255, 255}});
  }
  for (const Channel& channel : plan.channels()) {
    if (style.mode == MapMode::Channel && channel.name == style.channel) {
      drawRamp(bottomRight, channel, falseColors);
    }
  }
  if (style.slopeOverlay) {
    std::vector<Swatch> swatches;
    swatches.reserve(slopeClasses.size());
    for (const auto& [degrees, color] : slopeClasses) {
      swatches.push_back({color, "Over " + formatQuantity(degrees, "°")});
    }
    drawSwatches("steep", bottomRight, swatches);
  }
  if (style.mode == MapMode::Biomes || style.biomeOverlay) {
    drawSwatches("biome", bottomRight, biomesIn(scene));
  }
}

}  // namespace skerry
