#pragma once

#include <functional>
#include <vector>

#include "engine/core/position.h"

namespace skerry {

/// A square of the world that is baked as a whole, such as the one around an island.
struct Region {
  Vec2 center;
  /// Half its side.
  double radius = 0;
  /// Its size as a share of the layout's widest.
  double scale = 1;
  std::uint64_t seed = 0;

  Box box() const { return {center - Vec2{radius, radius}, center + Vec2{radius, radius}}; }
  std::uint64_t hash() const;
};

/// Where regions lie. Any two come in the same order in every list that has both, so that passes
/// which overlap add up alike whatever else is sampled.
class RegionLayout {
 public:
  using Weight = std::function<double(const Region&)>;

  static constexpr double mostRegionsInBox = 1e6;

  virtual ~RegionLayout() = default;

  /// Every region, at least this wide, that may change one of the samples. The work grows with the
  /// number of samples, not with the area that they span.
  virtual std::vector<Region> under(const Samples& samples, double leastMetres) const = 0;

  /// Every region, at least this wide, that overlaps the box. Throws InputError if there could be
  /// more than mostRegionsInBox.
  virtual std::vector<Region> within(const Box& metres, double leastMetres) const = 0;

  /// About what the weights add up to under a grid of this span and step, wherever it is.
  virtual double expectedUnder(Vec2 spanMetres, double stepMetres, const Weight& weight) const = 0;

  virtual double widestMetres() const = 0;
  virtual bool isEndless() const = 0;
  virtual std::uint64_t hash() const = 0;
};

/// Just one region.
class SingleRegion final : public RegionLayout {
 public:
  explicit SingleRegion(const Region& region) : region_(region) {}

  std::vector<Region> under(const Samples& samples, double leastMetres) const override {
    return within(samples.bounds(), leastMetres);
  }
  std::vector<Region> within(const Box& metres, double leastMetres) const override;
  double expectedUnder(Vec2 /*spanMetres*/, double /*stepMetres*/,
                       const Weight& weight) const override {
    return weight(region_);
  }
  double widestMetres() const override { return 2 * region_.radius; }
  bool isEndless() const override { return false; }
  std::uint64_t hash() const override { return region_.hash(); }

 private:
  Region region_;
};

}  // namespace skerry
