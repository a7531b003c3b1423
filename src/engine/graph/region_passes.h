#pragma once

#include "engine/graph/bake_cache.h"
#include "engine/graph/pass_source.h"
#include "engine/graph/region.h"

namespace skerry {

/// Runs a kernel once for each region that the samples touch, with that region's bake. It bakes the
/// missing ones side by side.
class RegionPasses : public PassSource {
 public:
  std::uint64_t hash() const final { return hash_; }
  std::uint64_t hashWithin(const Box& metres) const final;
  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const final;

  const RegionLayout* layout() const final { return layout_.get(); }
  std::uint64_t bakeHash() const final { return bakeHash_; }
  double secondsUnder(Vec2 spanMetres, double stepMetres) const override;
  void listBakes(const Box& metres, double detailMetres,
                 std::vector<PendingBake>& bakes) const final;

 protected:
  /// A view may do with a rougher grade of bake. Other grades than this are the subclass's own.
  static constexpr int exact = 0;

  /// `bakeHash` covers all that a bake depends on but its region, and `passHash` what passOf()
  /// adds.
  RegionPasses(std::shared_ptr<const RegionLayout> layout, std::uint64_t bakeHash,
               std::uint64_t passHash);

  /// The same as `bakeHash`, for the regions inside a box. See variesByPlace().
  virtual std::uint64_t bakeHashWithin(const Box& /*metres*/) const { return bakeHash_; }

  /// For pixels of this size, which is above 0. Empty leaves the region out.
  virtual std::optional<int> gradeFor(const Region& region, double detailMetres) const = 0;
  /// See BakeOrder.
  virtual double ownSeconds(const Region& region, int grade) const = 0;
  /// Those of an exact bake, with any others that only it asks for.
  virtual double bakeSeconds(const Region& region) const { return ownSeconds(region, exact); }
  virtual BakeCache::Pointer bake(const Region& region, int grade, const CpuBackend& cpu) const = 0;
  /// `made` is what bake() returned. Unless the pass says otherwise, it reaches the whole region.
  /// One with no table is not run.
  virtual Pass passOf(const Region& region, const BakeCache::Pointer& made) const = 0;

  /// From the cache, or else from bake().
  BakeCache::Pointer obtain(const Region& region, int grade, const CpuBackend& cpu) const;

 private:
  BakeOrder orderOf(const Region& region, int grade) const;

  std::shared_ptr<const RegionLayout> layout_;
  std::uint64_t bakeHash_;
  std::uint64_t passHash_;
  std::uint64_t hash_;
};

}  // namespace skerry
