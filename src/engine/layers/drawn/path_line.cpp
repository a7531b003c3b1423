#include "engine/layers/drawn/path_line.h"

#include "engine/core/exact_math.h"
#include "engine/layers/drawn/drawn_layer.h"

namespace skerry {

std::uint64_t PathLine::hash() const {
  return hashOf(hashOfPoints(points), widthMetres, roughness, seed);
}

double PathLine::widthAt(const CurvePoint& place) const {
  const auto widthOf = [&](std::size_t index) {
    return points[std::min(index, points.size() - 1)].width.value_or(widthMetres);
  };
  return exact::mix(widthOf(place.span), widthOf(place.span + 1),
                    exact::smoothStep(0, 1, place.share));
}

double PathLine::narrowest() const {
  double metres = points[0].width.value_or(widthMetres);
  for (const PathPoint& point : points)
    metres = std::min(metres, point.width.value_or(widthMetres));
  return metres;
}

double PathLine::widest() const {
  double metres = 0;
  for (const PathPoint& point : points)
    metres = std::max(metres, point.width.value_or(widthMetres));
  return metres;
}

std::optional<double> PathLine::pinAt(const CurvePoint& place) const {
  if (place.share != 0) return {};
  // A point that was given twice has one place.
  for (std::size_t i = place.span + 1; i-- > 0 && points[i].place == points[place.span].place;) {
    if (points[i].elevation) return points[i].elevation;
  }
  return {};
}

std::vector<Box> PathLine::boxesAlong(double margin) const {
  const Spline spline(points, false);
  const std::vector<CurvePoint> curve =
      spline.traced(std::max(margin, spline.chordMetres() / 1000), 4);
  std::vector<Box> boxes;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const CurvePoint& before = curve[i > 0 ? i - 1 : 0];
    // The curve bulges between these places.
    const double bulge = (curve[i].along - before.along) / 2;
    boxes.push_back(grown(boxAround(before.place, curve[i].place), margin + bulge));
  }
  return boxes;
}

double lineNoise(std::uint64_t seed, double place) {
  const double whole = std::floor(place);
  const auto valueAt = [&](double knot) { return Random(hashOf(seed, knot)).uniform(-1, 1); };
  return exact::mix(valueAt(whole), valueAt(whole + 1), exact::smoothStep(0, 1, place - whole));
}

void softenLine(std::vector<double>& values, int times) {
  for (int pass = 0; pass < times && !values.empty(); ++pass) {
    double before = values[0];
    for (std::size_t i = 1; i + 1 < values.size(); ++i) {
      const double own = values[i];
      values[i] = own + ((before - own) + (values[i + 1] - own)) / 4;
      before = own;
    }
  }
}

}  // namespace skerry
