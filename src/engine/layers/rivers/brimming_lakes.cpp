#include "engine/layers/rivers/brimming_lakes.h"

#include <algorithm>
#include <utility>

namespace skerry {
namespace {

// A lake is tried at this many levels, which lie closest together near its brim.
constexpr int brimTries = 16;
// Lengths in drainage cells.
constexpr double lakeFreeboard = 0.01;
constexpr double deepestBreach = 0.4;
// Rings of cells around the wet ones within which a river may have to keep the lake's level.
constexpr int heldRings = 2;

class LakeFiller {
 public:
  LakeFiller(const Drainage& drainage, const LakeOptions& options, double cellMetres,
             int shallowCells)
      : drainage_(drainage),
        options_(options),
        cellMetres_(cellMetres),
        shallowCells_(shallowCells),
        marks_(drainage.heights.side),
        lakes_{.levels = {options.seaLevel},
               .pools = SquareGrid<int>(marks_.side),
               .floors = SquareGrid<float>(marks_.side, options.seaLevel)} {}

  Lakes fillAll() && {
    SquareGrid<std::uint8_t> isDone(marks_.side);
    // The level of the highest lake downstream.
    SquareGrid<float> floors = lakes_.floors;
    for (const int cell : drainage_.order) {
      const float floor = floors[drainage_.receivers[cell]];
      if (isDone[cell] == 0 && isUnder(cell, drainage_.spillLevels[cell])) {
        ++mark_;
        const std::vector<int> hollow = waterAround(cell, drainage_.spillLevels[cell]);
        for (const int member : hollow) isDone[member] = 1;
        if (lakes_.levels.size() <= maxLakes) fillHollow(hollow, floor);
      }
      floors[cell] = std::max(floor, lakes_.levels[lakes_.pools[cell]]);
    }
    return std::move(lakes_);
  }

 private:
  bool isUnder(int cell, float level) const {
    return drainage_.ground[cell] == Ground::Land && drainage_.heights[cell] < level;
  }

  // Appends the unmarked neighbours of the cells from `first` on that pass the test, and marks
  // them.
  template <typename Test>
  void addRing(std::vector<int>& cells, std::size_t first, const Test& test) {
    for (std::size_t i = first, end = cells.size(); i < end; ++i) {
      for (const int step : marks_.neighbourSteps()) {
        const int next = cells[i] + step;
        if (marks_[next] == mark_ || !test(next)) continue;
        marks_[next] = mark_;
        cells.push_back(next);
      }
    }
  }

  // The cells under `level` that join `start`. It marks them.
  std::vector<int> waterAround(int start, float level) {
    std::vector<int> cells{start};
    marks_[start] = mark_;
    for (std::size_t first = 0; first < cells.size();) {
      addRing(cells, std::exchange(first, cells.size()),
              [&](int cell) { return isUnder(cell, level); });
    }
    return cells;
  }

  bool hasRiver(int cell) const { return drainage_.flow[cell] >= options_.riverFlow; }

  // Leaves out the puddles that a falling level leaves behind, unless a river runs through them.
  std::vector<int> wetCells(const std::vector<int>& hollow, float level) {
    std::vector<int> wet;
    ++mark_;
    for (const int start : hollow) {
      if (marks_[start] == mark_ || !isUnder(start, level)) continue;
      const std::vector<int> water = waterAround(start, level);
      if (std::ssize(water) >= std::max(options_.leastCells, shallowCells_) ||
          std::any_of(water.begin(), water.end(), [&](int cell) { return hasRiver(cell); })) {
        wet.insert(wet.end(), water.begin(), water.end());
      }
    }
    return wet;
  }

  // Fails if the pool would touch the ocean or a lake at another level, or if the river out of it
  // would need an embankment higher than `leveeMetres`.
  bool addLake(std::vector<int> cells, float level, double leveeMetres) {
    const float spill = drainage_.spillLevels[cells[0]];
    ++mark_;
    for (const int cell : cells) marks_[cell] = mark_;
    std::array<std::size_t, heldRings + 1> ends{cells.size()};
    for (int ring = 1; ring <= heldRings; ++ring) {
      addRing(cells, ring == 1 ? 0 : ends[ring - 2], [](int) { return true; });
      ends[ring] = cells.size();
    }
    for (const int cell : cells) {
      const int other = lakes_.pools[cell];
      const bool clashes =
          drainage_.ground[cell] == Ground::Ocean || (other != 0 && lakes_.levels[other] != level);
      const bool isEmbanked = hasRiver(cell) && drainage_.spillLevels[cell] < spill &&
                              drainage_.heights[cell] + leveeMetres < level;
      if (clashes || isEmbanked) return false;
    }
    for (const int cell : std::span(cells).first(ends[1])) {
      lakes_.pools[cell] = static_cast<int>(lakes_.levels.size());
    }
    lakes_.levels.push_back(level);
    return true;
  }

  void fillHollow(const std::vector<int>& hollow, float floor) {
    const float spill = drainage_.spillLevels[hollow[0]];
    float bottom = spill;
    for (const int cell : hollow) bottom = std::min(bottom, drainage_.heights[cell]);
    const double depth = static_cast<double>(spill) - bottom;
    const bool isLarge = std::ssize(hollow) >= shallowCells_ || depth > deepestBreach * cellMetres_;
    for (int attempt = 0; isLarge && attempt < brimTries; ++attempt) {
      const double lowering = std::min(depth / 4, lakeFreeboard * cellMetres_) +
                              depth * attempt * attempt / (brimTries * brimTries);
      const auto level = static_cast<float>(spill - lowering);
      if (level - bottom <= options_.leastDepth || level <= floor) break;
      std::vector<int> wet = wetCells(hollow, level);
      if (std::ssize(wet) < options_.leastCells) break;
      if (addLake(std::move(wet), level, 0.02 * cellMetres_ + lowering / 8)) return;
    }
    // However small, a hollow that a lake backs up into must fill if a river crosses it, or else
    // that would need an embankment.
    if (floor == options_.seaLevel || bottom >= floor) return;
    std::vector<int> backwater = wetCells(hollow, floor);
    if (!backwater.empty()) addLake(std::move(backwater), floor, depth);
  }

  const Drainage& drainage_;
  const LakeOptions& options_;
  double cellMetres_;
  int shallowCells_;
  SquareGrid<int> marks_;
  int mark_ = 0;
  Lakes lakes_;
};

}  // namespace

Lakes fillLakes(const Drainage& drainage, const LakeOptions& options, double cellMetres,
                int shallowCells) {
  return LakeFiller(drainage, options, cellMetres, shallowCells).fillAll();
}

void raiseToLakes(RiverNetwork& network) {
  const Lakes& lakes = network.lakes;
  const int side = lakes.pools.side;
  for (RiverNode& node : network.nodes) {
    // A pool has some effect as far as the middles of the cells next to it.
    const Vec2 corner = node.place / network.cellMetres - Vec2{0.5, 0.5};
    const int first = static_cast<int>(corner.y) * side + static_cast<int>(corner.x);
    for (const int cell : {first, first + 1, first + side, first + side + 1}) {
      node.level = std::max<double>(node.level, lakes.levels[lakes.pools[cell]]);
    }
    if (node.downstream >= 0)
      node.level = std::max(node.level, network.nodes[node.downstream].level);
  }
}

}  // namespace skerry
