#pragma once

#include <functional>
#include <mutex>

#include "engine/graph/cpu_backend.h"
#include "engine/graph/pass_source.h"

namespace skerry {

/// What the earlier layers have left at a place.
struct GroundReading {
  double height = 0;
  double water = 0;
  double river = 0;
  double road = 0;

  bool isWet() const { return water > height; }
  double surface() const { return std::max(height, water); }
};

/// Something that is worked out once from the ground under a drawing, such as the levels of a road.
class GroundSurvey {
 public:
  using Probe = std::function<std::vector<GroundReading>(std::span<const Vec2> places)>;
  using Maker = std::function<BakeCache::Pointer(const Probe&)>;

  /// `ground` has a field for each member of GroundReading. `make` probes only inside `sites`, and
  /// `shapeHash` covers all else that it depends on. Views with pixels under `exactUnderMetres` get
  /// the exact result.
  GroundSurvey(std::span<const Field> ground, std::vector<Box> sites, std::uint64_t shapeHash,
               double exactUnderMetres, Maker make);

  std::uint64_t hash() const;
  /// The same, with only the ground at the sites.
  std::uint64_t localHash() const;
  PassInput input() const;

  /// The detail of the ground that a view's result comes from. It is 0 for the exact one.
  double detailFor(double detailMetres) const;
  BakeCache::Pointer result(const CpuBackend& cpu, double detailMetres) const;
  template <typename T>
  std::shared_ptr<const T> get(const CpuBackend& cpu, double detailMetres) const {
    return std::static_pointer_cast<const T>(result(cpu, detailMetres));
  }

 private:
  std::shared_ptr<const Program> ground_;
  std::vector<Box> sites_;
  std::uint64_t shapeHash_;
  double exactUnderMetres_;
  Maker make_;

  mutable std::once_flag isHashed_;
  mutable std::uint64_t localHash_ = 0;
  mutable std::mutex mutex_;
  /// Each survey needs those of the layers before it, so a small cache must not lose them.
  mutable BakeCache::Pointer exact_;
};

/// A few boxes that hold all of these, which follow one another along a line.
std::vector<Box> gatheredBoxes(const std::vector<Box>& boxes);

}  // namespace skerry
