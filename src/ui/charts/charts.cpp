#include "ui/charts/charts.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "ui/kit/widgets.h"

namespace skerry {
namespace {

void drawHistogramBars(const Histogram& histogram, const Box& plot, double seaLevel) {
  const Range span = histogram.span;
  const auto xOf = [&](double height) {
    return std::round(plot.low.x + sizeOf(plot).x * (height - span.low) / (span.high - span.low));
  };
  const auto tallest =
      static_cast<double>(*std::max_element(histogram.bins.begin(), histogram.bins.end()));
  const double binHeight = (span.high - span.low) / static_cast<double>(histogram.bins.size());
  for (std::size_t i = 0; i < histogram.bins.size(); ++i) {
    if (histogram.bins[i] == 0) continue;
    const double low = span.low + binHeight * static_cast<double>(i);
    const double middle = low + binHeight / 2;
    const bool clipped = middle < histogram.limits.low || middle > histogram.limits.high;
    const Ink inside = middle < seaLevel ? inkOf(0x4f86b8) : inkOf(0x8fb383);
    // A square root keeps the few samples on the peaks in sight beside a whole sea floor.
    const double share = std::sqrt(static_cast<double>(histogram.bins[i]) / tallest);
    const double top = plot.high.y - std::ceil(sizeOf(plot).y * share);
    fillBox({{xOf(low), top}, {xOf(low + binHeight), plot.high.y}},
            clipped ? theme::error : inside);
  }
  for (const double limit : {histogram.limits.low, histogram.limits.high}) {
    const bool clips = (limit == histogram.limits.low ? histogram.below : histogram.above) > 0;
    fillBox({{xOf(limit) - 1, plot.low.y}, {xOf(limit) + px(1) - 1, plot.high.y}},
            clips ? theme::error : theme::fieldChosen);
  }
}

Range sectionRange(const Section& section) {
  const auto [lowest, highest] =
      std::minmax_element(section.heights.begin(), section.heights.end());
  const double top =
      std::max(*highest, *std::max_element(section.waterLevels.begin(), section.waterLevels.end()));
  const double margin = std::max(top - *lowest, 1.0) * 0.08;
  return {*lowest - margin, top + margin};
}

}  // namespace

std::string clippingWarning(const Histogram& histogram) {
  const std::size_t clipped = histogram.below + histogram.above;
  if (clipped == 0) return {};
  const double percent =
      100.0 * static_cast<double>(clipped) / static_cast<double>(histogram.samples);
  return (percent < 0.1 ? "Under 0.1" : formatDecimal(percent, 1)) + "% would clip";
}

void fitHeightRange(Editor& editor, const Histogram& histogram) {
  const Range limits = fittedLimits(histogram);
  editor.edit("Fit height range", [&](Recipe& recipe) {
    recipe.world.set("height_min", limits.low);
    recipe.world.set("height_max", limits.high);
  });
}

void drawHistogram(Session& session) {
  rule();
  const Histogram* histogram = session.shown ? askHistogram(session) : nullptr;
  const double fitWidth = buttonWidth("Fit");
  drawTextIn(reserve({availableWidth() - fitWidth, controlHeight()}), "Heights in the region",
             theme::text, Font::Bold);
  if (!histogram) return;
  ImGui::SameLine(0, 0);
  if (button("Fit", {.kind = ButtonKind::Quiet, .enabled = !session.editor.soloLayer()})) {
    fitHeightRange(session.editor, *histogram);
  }
  tooltip("Fit the world's height range to the region",
          "A 16-bit export clips what lies outside the range, and is finest when it just fits.");

  drawHistogramBars(*histogram, reserve({availableWidth(), px(50)}),
                    session.shown->plan->world().seaLevel);
  tooltip("The ground runs from " + formatQuantity(histogram->found.low, "m") + " to " +
          formatQuantity(histogram->found.high, "m") + ".");
  const Box labels = reserve({availableWidth(), px(14)});
  const double y = centerOf(labels).y;
  const std::string warning = clippingWarning(*histogram);
  const auto endLabel = [&](double height) { return formatQuantity(std::round(height), "m"); };
  drawText({labels.low.x, y}, align::left, endLabel(histogram->span.low), theme::faint,
           Font::Small);
  drawText({labels.high.x, y}, align::right, endLabel(histogram->span.high), theme::faint,
           Font::Small);
  drawText(centerOf(labels), align::center, warning, theme::error, Font::Small);
  if (!warning.empty()) markLandmark("clipping", labels);
}

std::optional<Vec2> drawSectionChart(const Section& section) {
  const Touch touch = touchArea("section chart", fromIm(ImGui::GetContentRegionAvail()));
  Box plot = touch.box;
  cut(plot, Edge::Left, px(52));
  cut(plot, Edge::Bottom, px(16));
  const Range range = sectionRange(section);
  const double metres = length(section.line.to - section.line.from);
  const auto last = static_cast<double>(section.heights.size() - 1);
  const auto xOf = [&](double along) { return plot.low.x + sizeOf(plot).x * along; };
  const auto yOf = [&](double height) {
    return plot.high.y - sizeOf(plot).y * (height - range.low) / (range.high - range.low);
  };

  const double rise = roundStep((range.high - range.low) / 2.5);
  for (auto tick = std::llround(std::ceil(range.low / rise));; ++tick) {
    const double height = static_cast<double>(tick) * rise;
    if (!(height <= range.high)) break;
    drawLine({plot.low.x, yOf(height)}, {plot.high.x, yOf(height)}, theme::rule);
    drawText({plot.low.x - px(6), yOf(height)}, align::right, formatQuantity(height, "m"),
             theme::faint, Font::Small);
  }
  const double run = roundStep(metres / 4);
  for (int tick = 0; tick * run < metres * 0.95; ++tick) {
    drawText({xOf(tick * run / metres), plot.high.y + px(3)}, {tick == 0 ? 0 : 0.5, 0},
             formatQuantity(tick * run, "m"), theme::faint, Font::Small);
  }

  std::vector<Vec2> surface;
  for (std::size_t i = 0; i < section.heights.size(); ++i) {
    const auto place = static_cast<double>(i);
    const double left = std::round(xOf(std::max(place - 0.5, 0.0) / last));
    const double right = std::round(xOf(std::min(place + 0.5, last) / last));
    const double ground = yOf(section.heights[i]);
    const bool wet = section.waterLevels[i] > section.heights[i];
    const Ink ink = inkOf(Color::fromSample(section.colors[i]), 230);
    fillBox({{left, ground}, {right, plot.high.y}}, theme::field);
    const double far = wet ? yOf(section.waterLevels[i]) : std::min(ground + px(7), plot.high.y);
    fillBox({{left, std::min(ground, far)}, {right, std::max(ground, far)}}, ink);
    surface.push_back({xOf(place / last), ground});
  }
  drawPath(surface, theme::text, px(1));

  if (!touch.hovered) return std::nullopt;
  const double along = std::clamp((pointerPosition().x - plot.low.x) / sizeOf(plot).x, 0.0, 1.0);
  const auto index = static_cast<std::size_t>(std::lround(along * last));
  fillDisc(surface[index], px(4), theme::white);
  drawTag(
      {surface[index].x, plot.low.y}, {along, 0},
      formatQuantity(section.heights[index], "m") + " at " + formatQuantity(along * metres, "m"));
  return section.line.from + (section.line.to - section.line.from) * along;
}

}  // namespace skerry
