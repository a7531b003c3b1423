#include "engine/layers/shaping/curve.h"

#include <algorithm>

#include "engine/kernel/uniforms.h"
#include "engine/layers/layer_context.h"
#include "kernels/curve.h"

namespace skerry {
namespace {

// Monotone cubics leave their end points along the straight line to the next point.
double slopeBetween(Vec2 from, Vec2 to, const CurveShape& shape) {
  return shape.extends ? (to.y - from.y) / (to.x - from.x) : 0;
}

double slopeBefore(const CurveShape& shape) {
  return slopeBetween(shape.points[0], shape.points[1], shape);
}

double slopeAfter(const CurveShape& shape) {
  return slopeBetween(shape.points[shape.points.size() - 2], shape.points.back(), shape);
}

// The least and the most that the curve gives over a range, which curveBounds() only holds.
Range curvedRange(Range input, const CurveShape& shape) {
  const std::vector<CurveSegment> segments = curveSegments(shape.points, shape.smooth);
  std::vector<double> values;
  for (const double x : {input.low, input.high}) {
    values.push_back(evaluateCurve(segments, x) +
                     std::min(x - shape.points.front().x, 0.0) * slopeBefore(shape) +
                     std::max(x - shape.points.back().x, 0.0) * slopeAfter(shape));
  }
  for (const Vec2 point : shape.points) {
    if (point.x > input.low && point.x < input.high) values.push_back(point.y);
  }
  const auto [low, high] = std::minmax_element(values.begin(), values.end());
  return {std::clamp(*low, -1e9, 1e9), std::clamp(*high, -1e9, 1e9)};
}

void buildCurve(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const CurveShape shape{settings.get<Curve>("points"), settings.flag("smooth"),
                         settings.text("ends") == "extend"};
  writeCurved(layer, shape);
}

}  // namespace

Field curveField(const Field& input, const CurveShape& shape) {
  kernels::curve::Args args{};
  static_assert(std::size(args.segments) + 1 == maxCurvePoints);
  args.endX = uniformReal(shape.points.back().x);
  args.endY = uniformReal(shape.points.back().y);
  args.slopeBefore = uniformReal(slopeBefore(shape));
  args.slopeAfter = uniformReal(slopeAfter(shape));
  for (const CurveSegment& segment : curveSegments(shape.points, shape.smooth)) {
    args.segments[args.segmentCount++] = {
        uniformReal(segment.start.x), uniformReal(1 / segment.width), uniformReal(segment.start.y),
        uniformReal(segment.linear),  uniformReal(segment.quadratic), uniformReal(segment.cubic)};
  }
  return makeField({.kernel = &kernels::curve::kernel, .args = packArgs(args), .inputs = {input}});
}

Range curveBounds(Range input, const CurveShape& shape) {
  const Vec2 first = shape.points.front();
  const Vec2 last = shape.points.back();
  std::vector<double> extremes{first.y + std::min(input.low - first.x, 0.0) * slopeBefore(shape),
                               last.y + std::max(input.high - last.x, 0.0) * slopeAfter(shape)};
  for (const Vec2 point : shape.points) extremes.push_back(point.y);
  const auto [low, high] = std::minmax_element(extremes.begin(), extremes.end());
  return {std::max(*low, -1e9), std::min(*high, 1e9)};
}

void writeCurved(LayerContext& layer, const CurveShape& shape) {
  const std::string& input = layer.channelName("input");
  const Landform form = layer.channels().landform(input);
  for (std::size_t i = 1; i < shape.points.size(); ++i)
    layer.noteThreshold(input, shape.points[i].x - shape.points[i - 1].x);
  layer.write(curveField(layer.read("input"), shape),
              curveBounds(layer.channels().bounds(input), shape));
  layer.setLandform({form.featureMetres, curvedRange(form.heights, shape)});
}

LayerType curveLayer() {
  using P = Parameter;
  ParameterTable own{
      P::channel("input", "", "The channel to read. Empty means the output channel."),
      P::curve("points", {{0, 0}, {1000, 1000}}, valueRange,
               "Pairs of [height before, height after], rising in the first.")
          .basic("Curve")
          .inSubtitle(),
      P::boolean("smooth", true, "Join the points with a smooth curve that never overshoots them.")
          .basic(),
      P::choice("ends", {"extend", "hold"},
                "Beyond the end points, carry on in a straight line or hold their values."),
  };
  return {.name = "curve",
          .summary = "Reshapes heights through a curve.",
          .parameters = layerParameters("curve", "height", false, std::move(own)),
          .build = buildCurve};
}

}  // namespace skerry
