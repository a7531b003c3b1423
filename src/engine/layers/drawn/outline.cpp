#include "engine/layers/drawn/outline.h"

#include <numeric>

#include "engine/core/exact_math.h"

namespace skerry {
namespace {

constexpr int outlineScanLines = 64;

// Of some segments, those that may be the nearest to a place in the box.
std::vector<int> segmentsNearest(const std::vector<Vec2>& places, const std::vector<int>& segments,
                                 const Box& box) {
  std::vector<double> distances;
  distances.reserve(segments.size());
  for (const int k : segments) {
    distances.push_back(
        std::sqrt(SegmentFoot(places[k], places[k + 1], (box.low + box.high) / 2).squaredDistance));
  }
  const double limit = std::ranges::min(distances) + 1.01 * length(box.high - box.low);
  std::vector<int> near;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    if (distances[i] <= limit) near.push_back(segments[i]);
  }
  return near;
}

}  // namespace

Outline::Outline(const PathPoints& points) {
  const Spline spline(points, true);
  if (spline.chordMetres() == 0) return;
  const std::vector<CurvePoint> curve = spline.traced(spline.chordMetres() / 160);
  bounds_ = {curve[0].place, curve[0].place};
  for (const CurvePoint& point : curve) {
    places_.push_back(point.place);
    bounds_ = joined(bounds_, {point.place, point.place});
  }

  const double gap = (bounds_.high.y - bounds_.low.y) / outlineScanLines;
  double area = 0;
  for (int line = 0; line < outlineScanLines; ++line) {
    const std::vector<double> crossings = crossingsAt(bounds_.low.y + (line + 0.5) * gap);
    for (std::size_t k = 1; k < crossings.size(); k += 2)
      area += (crossings[k] - crossings[k - 1]) * gap;
  }
  // Points in a row still leave a sliver, by rounding.
  if (area > 1e-6 * curve.back().along * curve.back().along)
    sizeMetres_ = 2 * area / curve.back().along;
}

std::vector<double> Outline::crossingsAt(double y) const {
  std::vector<double> crossings;
  for (std::size_t k = 0; k + 1 < places_.size(); ++k) {
    const Vec2 from = places_[k];
    const Vec2 to = places_[k + 1];
    if ((from.y > y) != (to.y > y))
      crossings.push_back(exact::mix(from.x, to.x, (y - from.y) / (to.y - from.y)));
  }
  std::ranges::sort(crossings);
  return crossings;
}

std::vector<double> Outline::distancesAt(const TileNodes& nodes) const {
  constexpr int side = TileNodes::side;
  constexpr int block = 6;
  std::vector<int> all(places_.size() - 1);
  std::iota(all.begin(), all.end(), 0);
  all = segmentsNearest(places_, all, nodes.box());

  std::vector<double> distances(TileNodes::count);
  for (int south = 0; south < side; south += block) {
    for (int west = 0; west < side; west += block) {
      const int east = std::min(west + block, side) - 1;
      const int north = std::min(south + block, side) - 1;
      const std::vector<int> near =
          segmentsNearest(places_, all, {nodes.placeOf(west, south), nodes.placeOf(east, north)});
      for (int row = south; row <= north; ++row) {
        for (int column = west; column <= east; ++column) {
          double squared = 1e300;
          for (const int k : near) {
            const SegmentFoot foot(places_[k], places_[k + 1], nodes.placeOf(column, row));
            squared = std::min(squared, foot.squaredDistance);
          }
          distances[row * side + column] = std::sqrt(squared);
        }
      }
    }
  }

  for (int row = 0; row < side; ++row) {
    const std::vector<double> crossings = crossingsAt(nodes.placeOf(0, row).y);
    std::size_t passed = 0;
    for (int column = 0; column < side; ++column) {
      while (passed < crossings.size() && crossings[passed] < nodes.placeOf(column, row).x)
        ++passed;
      if (passed % 2 == 0) distances[row * side + column] *= -1;
    }
  }
  return distances;
}

std::vector<Vec2> Outline::placesInside() const {
  std::vector<Vec2> inside;
  const Vec2 size = bounds_.high - bounds_.low;
  for (int line = 0; line < outlineScanLines; ++line) {
    const double y = bounds_.low.y + (line + 0.5) * size.y / outlineScanLines;
    const std::vector<double> crossings = crossingsAt(y);
    for (std::size_t k = 1; k < crossings.size() && k < 16; k += 2) {
      const double run = crossings[k] - crossings[k - 1];
      const int count = static_cast<int>(4 * run / size.x) + 1;
      // Staggered from line to line.
      for (int i = 0; i < count; ++i)
        inside.push_back({crossings[k - 1] + run * (i + (line * 3 % 8 + 0.5) / 8) / count, y});
    }
  }
  return inside;
}

}  // namespace skerry
