#pragma once

#include <span>
#include <vector>

#include "engine/graph/cpu_backend.h"
#include "engine/layers/islands/island_layout.h"

namespace skerry {

/// The elevation formula's numbers. Lengths are in map units: a full-size map is 1000 across.
struct ShapeOptions {
  int highPoints = 16;
  /// The formula's r and d, and the span that each high point draws its b from.
  double foothills = 2.5;
  double foothillRings = 0.6;
  double leastPeak = 2.5;
  double mostPeak = 4.5;
  /// High points combine as the p-norm of their elevations.
  int exponent = 3;
  double warp = 70;
  /// Elevations below this are under water.
  double coastLevel = 0.35;

  std::uint64_t hash() const;
};

/// sat((8r·|sin(1000d / x)| + 2^b) / x), at a distance x from one high point.
double highPointElevation(double x, double r, double d, double twoToTheB);

/// One island's high points, and the elevation that they give. Places are in map units from the
/// south-west corner of its map.
class IslandShape {
 public:
  IslandShape(const Region& island, const ShapeOptions& options);

  /// Smaller islands have fewer units, so that their features shrink less than they do.
  double side() const { return side_; }
  double metresPerUnit() const { return metresPerUnit_; }
  /// The height of its summit, as a share of the layer's `height`.
  double tallness() const { return tallness_; }

  /// Where the high points are once the warp has moved them.
  std::vector<Vec2> summits(const CpuBackend& cpu) const;

  /// From 0 at the rim of the disc, and beyond it, to about 1 on summits.
  std::vector<float> elevations(std::span<const Vec2> places, const CpuBackend& cpu) const;

 private:
  struct HighPoint {
    Vec2 place;
    double twoToTheB = 0;
  };

  std::vector<Vec2> warped(std::span<const Vec2> places, const CpuBackend& cpu) const;
  double combinedElevation(Vec2 place) const;

  ShapeOptions options_;
  std::uint64_t seed_;
  double side_;
  double metresPerUnit_;
  double tallness_ = 1;
  std::vector<HighPoint> highPoints_;
};

}  // namespace skerry
