#include "engine/graph/region_passes.h"

#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/graph/cpu_backend.h"

namespace skerry {

RegionPasses::RegionPasses(std::shared_ptr<const RegionLayout> layout, std::uint64_t bakeHash,
                           std::uint64_t passHash)
    : layout_(std::move(layout)),
      bakeHash_(bakeHash),
      passHash_(passHash),
      hash_(hashOf(layout_->hash(), bakeHash, passHash)) {}

std::uint64_t RegionPasses::hashWithin(const Box& metres) const {
  return hashOf(layout_->hash(), bakeHashWithin(grown(metres, layout_->widestMetres())), passHash_);
}

void RegionPasses::forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                               const std::function<void(const Pass&)>& run) const {
  struct Wanted {
    Region region;
    int grade;
    BakeCache::Pointer made;
  };
  std::vector<Wanted> wanted;
  std::vector<std::size_t> missing;
  constexpr double visiblePixels = 4;
  const double leastMetres = cpu.isForViews() ? visiblePixels * detailMetres : 0;
  for (const Region& region : layout_->under(samples, leastMetres)) {
    const std::optional<int> grade = detailMetres > 0 ? gradeFor(region, detailMetres) : exact;
    if (!grade) continue;
    wanted.push_back({region, *grade, cpu.bakes().find(orderOf(region, *grade))});
    if (!wanted.back().made) missing.push_back(wanted.size() - 1);
  }
  if (!missing.empty()) {
    spreadWork(missing.size(), 1, [&](std::size_t index, std::size_t) {
      Wanted& one = wanted[missing[index]];
      one.made = obtain(one.region, one.grade, cpu);
    });
  }
  for (const Wanted& one : wanted) {
    Pass pass = passOf(one.region, one.made);
    if (!pass.table) continue;
    if (!pass.reach) pass.reach = one.region.box();
    run(pass);
  }
}

double RegionPasses::secondsUnder(Vec2 spanMetres, double stepMetres) const {
  return layout_->expectedUnder(spanMetres, stepMetres,
                                [&](const Region& region) { return bakeSeconds(region); });
}

void RegionPasses::listBakes(const Box& metres, double detailMetres,
                             std::vector<PendingBake>& bakes) const {
  for (const Region& region : layout_->within(metres, 0)) {
    checkpoint();
    const std::optional<int> grade = detailMetres > 0 ? gradeFor(region, detailMetres) : exact;
    if (!grade) continue;
    bakes.push_back({region.box(), [this, region, grade = *grade](const CpuBackend& cpu) {
                       obtain(region, grade, cpu);
                     }});
  }
}

BakeOrder RegionPasses::orderOf(const Region& region, int grade) const {
  return {hashOf(bakeHashWithin(region.box()), region.hash(), grade), region.box(),
          ownSeconds(region, grade)};
}

BakeCache::Pointer RegionPasses::obtain(const Region& region, int grade,
                                        const CpuBackend& cpu) const {
  return cpu.bakes().obtain(orderOf(region, grade), [&] { return bake(region, grade, cpu); });
}

}  // namespace skerry
