#include "engine/layers/watersheds/outfalls.h"

#include <algorithm>

namespace skerry {
namespace {

std::vector<int> wayDownFrom(const SolvedBasin& basin, int cell) {
  const Sheet& ground = basin.wear.height;
  std::vector<int> way;
  for (;;) {
    const int next = cell + std::ranges::min(basin.wear.patch.steps(), {},
                                             [&](int step) { return ground[cell + step]; });
    if (ground[next] >= ground[cell] || !basin.isHome[next]) return way;
    way.push_back(cell = next);
  }
}

}  // namespace

Outfalls outfallsOf(const SolvedBasin& basin, float seaLevel, double leastFlow,
                    const AddedGround& addedAt) {
  Outfalls outfalls;
  std::vector<Vec2> places;
  for (int node = 0; node < std::ssize(basin.streams); ++node) {
    const StreamNode& mouth = basin.streams[node];
    if (mouth.downstream >= 0 || mouth.height >= seaLevel || mouth.flow < leastFlow) continue;
    for (const int cell : outfalls[node] = wayDownFrom(basin, mouth.cell))
      places.push_back(basin.wear.patch.placeOf(cell));
  }

  constexpr std::size_t offshoreCells = 4;
  const std::vector<float> added = addedAt(std::move(places));
  std::size_t first = 0;
  for (auto& [node, way] : outfalls) {
    std::size_t dry = 0;
    while (dry < way.size() && basin.wear.height[way[dry]] + added[first + dry] >= seaLevel) ++dry;
    first += way.size();
    way.resize(std::min(way.size(), dry + offshoreCells));
  }
  return outfalls;
}

}  // namespace skerry
