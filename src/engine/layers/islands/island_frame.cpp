#include "engine/layers/islands/island_frame.h"

#include <set>

#include "engine/core/hash.h"

namespace skerry {
namespace {

// Views leave out islands narrower than this many pixels.
constexpr double visibleIslandPixels = 4;

}  // namespace

std::uint32_t appendBuckets(Words& table, const std::vector<Words>& buckets) {
  const std::size_t first = table.size();
  table.resize(first + buckets.size() + 1);
  for (std::size_t i = 0; i <= buckets.size(); ++i) {
    table[first + i] = static_cast<std::uint32_t>(table.size());
    if (i < buckets.size()) table.insert(table.end(), buckets[i].begin(), buckets[i].end());
  }
  return static_cast<std::uint32_t>(first);
}

double expectedIslandBakes(const Program& program, Vec2 spanMetres, double stepMetres) {
  std::set<std::uint64_t> layouts;
  double count = 0;
  for (const Step& step : program.steps()) {
    const auto* passes = dynamic_cast<const IslandPasses*>(step.node->passes.get());
    if (passes == nullptr || !layouts.insert(passes->layout().hash()).second) continue;
    count += passes->layout().expectedUnder(spanMetres, stepMetres);
  }
  return count;
}

std::uint64_t islandHash(const Island& island) {
  return hashOf(island.center.x, island.center.y, island.radius, island.scale, island.seed);
}

IslandPasses::IslandPasses(const IslandLayout& layout, std::uint64_t hash, MakePass makePass)
    : layout_(layout), hash_(hashOf(layout.hash(), hash)), makePass_(std::move(makePass)) {}

void IslandPasses::forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                               const std::function<void(const Pass&)>& run) const {
  for (const Island& island : layout_.under(samples, visibleIslandPixels * detailMetres)) {
    if (std::optional<Pass> pass = makePass_(island, detailMetres, cpu)) {
      pass->reach = island.map();
      run(*pass);
    }
  }
}

void IslandPasses::prepare(const Box& metres, const CpuBackend& cpu) const {
  for (const Island& island : layout_.within(metres)) makePass_(island, 0, cpu);
}

}  // namespace skerry
