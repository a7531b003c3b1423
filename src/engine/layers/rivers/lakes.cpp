#include "engine/layers/rivers/lakes.h"

#include <algorithm>
#include <optional>
#include <set>

namespace skerry {
namespace {

// Rings of cells around a lake's wet cells.
constexpr int poolRings = 1;
constexpr int zoneRings = 4;
// A lake is tried at this many levels, from its rim down.
constexpr int levelTries = 12;
// Metres.
constexpr float highestLevee = 0.5F;

struct LakeCandidate {
  float level = 0;
  // Wet cells first, then ring after ring.
  std::vector<int> cells;
  std::size_t poolEnd = 0;
};

class LakeFinder {
 public:
  LakeFinder(const Drainage& drainage, const LakeOptions& options)
      : drainage_(drainage),
        options_(options),
        steps_(drainage.heights.neighbourSteps()),
        stamps_(drainage.heights.side),
        claimed_(drainage.heights.side) {}

  // Downstream ones first.
  std::vector<LakeCandidate> candidates() {
    std::vector<LakeCandidate> found;
    SquareGrid<std::uint8_t> seen(stamps_.side);
    SquareGrid<float> floors(stamps_.side, options_.seaLevel);
    for (const int cell : drainage_.order) {
      const float floor = floors[drainage_.receivers[cell]];
      const bool isWet = drainage_.heights[cell] < drainage_.spillLevels[cell];
      if (isWet && seen[cell] == 0 && found.size() < maxLakes) {
        if (auto lake = fill(hollowAt(cell, seen), floor)) {
          for (const int member : lake->cells) {
            claimed_[member] = 1;
            floors[member] = lake->level;
          }
          found.push_back(std::move(*lake));
        }
      }
      floors[cell] = std::max(floors[cell], floor);
    }
    return found;
  }

 private:
  // The joined cells that lie under water when it is about to spill, in the same place.
  std::vector<int> hollowAt(int start, SquareGrid<std::uint8_t>& seen) const {
    const float spill = drainage_.spillLevels[start];
    std::vector<int> cells{start};
    seen[start] = 1;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (const int step : steps_) {
        const int next = cells[i] + step;
        if (seen[next] != 0 || drainage_.ground[next] != Ground::Land) continue;
        if (drainage_.heights[next] >= spill || drainage_.spillLevels[next] != spill) continue;
        seen[next] = 1;
        cells.push_back(next);
      }
    }
    return cells;
  }

  // Fails if the zone would hold the ocean, another lake or lower ground
  // outside the hollow: the water would then need a dam to stand on.
  bool addRings(LakeCandidate& lake, float spill) {
    ++stamp_;
    for (const int cell : lake.cells) stamps_[cell] = stamp_;
    std::size_t ringStart = 0;
    for (int ring = 1; ring <= zoneRings; ++ring) {
      const std::size_t ringEnd = lake.cells.size();
      for (std::size_t i = ringStart; i < ringEnd; ++i) {
        for (int k = 0; k < (ring == zoneRings ? 4 : 8); ++k) {
          const int next = lake.cells[i] + steps_[k];
          if (stamps_[next] == stamp_) continue;
          const bool leaks =
              drainage_.heights[next] < lake.level && drainage_.spillLevels[next] != spill;
          if (leaks || drainage_.ground[next] != Ground::Land || claimed_[next] != 0) return false;
          stamps_[next] = stamp_;
          lake.cells.push_back(next);
        }
      }
      ringStart = ringEnd;
      if (ring == poolRings) lake.poolEnd = lake.cells.size();
    }
    return true;
  }

  LakeCandidate floodedTo(const std::vector<int>& hollow, float level) const {
    LakeCandidate lake{level};
    std::copy_if(hollow.begin(), hollow.end(), std::back_inserter(lake.cells),
                 [&](int cell) { return drainage_.heights[cell] < level; });
    return lake;
  }

  // `floor` is the level of the highest lake downstream.
  std::optional<LakeCandidate> fill(const std::vector<int>& hollow, float floor) {
    const float spill = drainage_.spillLevels[hollow[0]];
    float bottom = spill;
    for (const int cell : hollow) bottom = std::min(bottom, drainage_.heights[cell]);
    for (int attempt = 1; attempt < levelTries; ++attempt) {
      const float level = spill - (spill - bottom) * static_cast<float>(attempt) / levelTries;
      if (level - bottom <= options_.leastDepth || level <= floor) break;
      LakeCandidate lake = floodedTo(hollow, level);
      if (std::ssize(lake.cells) < options_.leastCells) break;
      if (addRings(lake, spill)) return lake;
    }
    // However small, a hollow that a lake backs up into must fill, or its river would need an
    // embankment to cross it.
    if (floor == options_.seaLevel || bottom >= floor) return {};
    LakeCandidate backwater = floodedTo(hollow, floor);
    if (!addRings(backwater, spill)) return {};
    return backwater;
  }

  const Drainage& drainage_;
  const LakeOptions& options_;
  std::array<int, 8> steps_;
  SquareGrid<int> stamps_;
  int stamp_ = 0;
  SquareGrid<std::uint8_t> claimed_;
};

Lakes layOutLakes(const std::vector<LakeCandidate>& candidates, const Drainage& drainage,
                  float seaLevel) {
  const int side = drainage.heights.side;
  Lakes lakes{
      {seaLevel}, SquareGrid<int>(side), SquareGrid<int>(side), SquareGrid<float>(side, seaLevel)};
  for (const LakeCandidate& lake : candidates) {
    const int number = static_cast<int>(lakes.levels.size());
    lakes.levels.push_back(lake.level);
    for (std::size_t i = 0; i < lake.cells.size(); ++i) {
      lakes.zones[lake.cells[i]] = number;
      if (i < lake.poolEnd) lakes.pools[lake.cells[i]] = number;
    }
  }
  for (const int cell : drainage.order) {
    lakes.floors[cell] =
        std::max(lakes.floors[drainage.receivers[cell]], lakes.levels[lakes.zones[cell]]);
  }
  return lakes;
}

}  // namespace

Lakes findLakes(const Drainage& drainage, const LakeOptions& options) {
  std::vector<LakeCandidate> candidates = LakeFinder(drainage, options).candidates();
  // Dropping a lake only lowers the floors, so this ends.
  for (;;) {
    Lakes lakes = layOutLakes(candidates, drainage, options.seaLevel);
    // The levels that would carry a river across dry ground on an embankment, or over a lower lake.
    std::set<float> tooHigh;
    for (const int cell : drainage.order) {
      const float floor = lakes.floors[cell];
      if (drainage.flow[cell] < options.riverFlow || floor == options.seaLevel) continue;
      const bool overLake = lakes.zones[cell] != 0 && floor > lakes.levels[lakes.zones[cell]];
      const bool embanked = lakes.pools[cell] == 0 && floor > drainage.heights[cell] + highestLevee;
      if (overLake || embanked) tooHigh.insert(floor);
    }
    if (tooHigh.empty()) return lakes;
    std::erase_if(candidates,
                  [&](const LakeCandidate& lake) { return tooHigh.contains(lake.level); });
  }
}

}  // namespace skerry
