// The steady state of the stream power law, found by walking up the tree of flow (Braun and
// Willett, 2013). Its steepness is fitted, so that each valley's head meets the summits of the
// input.

#include "engine/layers/watersheds/grading.h"

#include <algorithm>

#include "engine/core/work.h"
#include "engine/layers/watersheds/bedrock.h"
#include "engine/layers/watersheds/deposits.h"
#include "engine/layers/watersheds/uplift.h"

namespace skerry {
namespace {

class Grader {
 public:
  Grader(const ErosionPlot& plot, FlowTree& tree, const Landscape& landscape)
      : plot_(plot),
        tree_(tree),
        landscape_(landscape),
        rock_(plot, landscape),
        size_(plot.patch.size()),
        result_{plot.target, tree.accumulated(rock_.rain), plot.sediment, Sheet(size_)},
        runs_(size_),
        rises_(size_),
        ceilings_(size_),
        summits_(size_),
        climbs_(size_),
        chi_(size_),
        steepness_(plot.lie),
        worn_(size_) {}

  Graded run() && {
    // The top levels are small, and decide the most.
    constexpr std::array roundsByLevel{0, 8, 3, 2, 1};
    const int rounds = isWindow() ? 1 : roundsByLevel[plot_.patch.level];
    for (int round = 1; round <= rounds; ++round) {
      checkpoint();
      findCeilings();
      if (!isWindow()) {
        layFloors();
        drownMouths();
      }
      measureWays();
      fitSteepness();
      climb();
      if (round == rounds) deposit();
      applyAge();
      undercut();
      if (round == rounds && isWindow()) break;
      tree_.steepen(result_.height);
      if (round == rounds) restoreSummits(plot_, tree_, landscape_, result_);
      result_.flow = tree_.accumulated(rock_.rain);
    }
    return std::move(result_);
  }

 private:
  bool isWindow() const { return plot_.patch.level > landscape_.lattice.networkLevel(); }

  // Enough to show the water its way, and too little to raise a plain above its hills. A river
  // that has filled a hollow needs more, to carry its load across.
  float leastSlope(int cell) const {
    const float lie = plot_.lie[cell];
    const float hillslopes = result_.flow[cell] * rock_.perHillslope[cell];
    const float stream = isWindow() ? 0 : rock_.maturity[cell] * hillslopes / (hillslopes + 0.5F);
    const float bed = 0.45F * stream * lie / std::sqrt(4 + hillslopes);
    // Over a vast basin, those slopes would add up to more than the mountains' height.
    const auto blockMetres = static_cast<float>(landscape_.lattice.blockMetres());
    const float restraint = std::min(30 * landscape_.slopeMetres / blockMetres, 1.0F);
    return std::max(bed, std::min(0.03F * lie, 0.001F)) * restraint + 2e-5F;
  }

  // The general slope over one cell, in metres.
  float reliefOf(int cell) const { return plot_.lie[cell] * plot_.cellMetres; }

  // No cell may stand above the ground that drains through it. Hollows are partly filled, and
  // their rims cut down to that level.
  void findCeilings() {
    const Sheet& target = plot_.target;
    Sheet& spills = worn_ = target;
    const float filled = plot_.patch.level == 1 ? 0.05F : 0.3F;
    for (const int cell : tree_.order) {
      const int receiver = tree_.receivers[cell];
      spills[cell] = std::max(target[cell], spills[receiver]);
      runs_[cell] = tree_.stepLength(cell) * plot_.cellMetres;
      rises_[cell] = runs_[cell] * leastSlope(cell);
    }
    for (int cell = 0; cell < size_; ++cell) {
      const float share = filled * plot_.land.exposure[cell];
      ceilings_[cell] = target[cell] + (spills[cell] - target[cell]) * share;
      summits_[cell] = cell;
    }
    for (std::size_t k = tree_.order.size(); k-- > 0;) {
      const int cell = tree_.order[k];
      const int receiver = tree_.receivers[cell];
      ceilings_[receiver] = std::min(ceilings_[receiver], ceilings_[cell] - rises_[cell]);
      const int summit = summits_[cell];
      const int other = summits_[receiver];
      summits_[receiver] = target[summit] > target[other] ? summit : other;
    }
  }

  // A stream's slope, as a share of that of the hillside above it. It falls as flow^(-1/2) in the
  // end, but slowly at first, where debris flows cut the bed (Stock and Dietrich, 2003).
  float slopeShare(int cell) const {
    const float hillslopes = result_.flow[cell] * rock_.perHillslope[cell];
    const float root = std::sqrt(1 + hillslopes);
    const float gully = hillslopes + 0.03F;
    const float incision = std::sqrt(std::sqrt(1 + hillslopes / 5) / root);
    return (gully - 0.25F * hillslopes) / gully * incision / root;
  }

  // Large, slow rivers have wide floors.
  void layFloors() {
    Sheet& floors = result_.floors;
    // Small hills have no room for wide ones.
    const float metresPerSize = 48 * std::sqrt(std::min(landscape_.slopeMetres / 500, 1.0F));
    const float leastSize = landscape_.slopeMetres / 1500;
    for (int cell = 0; cell < size_; ++cell) {
      floors[cell] = 0;
      if (result_.flow[cell] < leastSize * leastSize ||
          plot_.land.height[cell] <= landscape_.seaLevel)
        continue;
      const float size = std::sqrt(result_.flow[cell]);
      const float grade = steepness_[cell] * slopeShare(cell);
      const float confinement =
          (1 + 40 * grade * grade) * (1 + size / 25) * (0.5F + plot_.land.hardness[cell]);
      const float character = 1 + 0.6F * plot_.land.district[cell];
      floors[cell] =
          metresPerSize * landscape_.floorWidth * (size - leastSize) * character / confinement;
    }
    spreadSideways(floors, plot_.patch, plot_.cellMetres);
    const float footMetres = std::max(plot_.cellMetres, 100.0F);
    for (int cell = 0; cell < size_; ++cell) {
      result_.sediment[cell] = std::min(floors[cell] / footMetres, 1.0F);
    }
  }

  // In some districts, rivers have cut their valleys below the sea, which has come in.
  void drownMouths() {
    const float sea = landscape_.seaLevel;
    constexpr float dry = 1e30F;
    Sheet& beds = worn_;
    std::ranges::fill(beds, dry);
    for (const int cell : tree_.order) {
      const int receiver = tree_.receivers[cell];
      const bool isMouth = plot_.land.height[receiver] < sea;
      if (result_.flow[cell] < 1 || (beds[receiver] == dry && !isMouth)) continue;
      const float size = std::sqrt(result_.flow[cell]);
      const float sunk = std::clamp(0.6F - 2 * plot_.land.district[cell], 0.0F, 1.0F);
      const float mouth = sea - 5 * std::sqrt(size) * sunk * rock_.maturity[cell];
      const float below = isMouth ? mouth : beds[receiver];
      // Above the sea, the bed soon climbs out of the reckoning.
      const float bed = below + runs_[cell] * (0.04F / size + std::max(below - sea, 0.0F) / 400);
      if (bed >= ceilings_[cell] && bed > sea) continue;
      beds[cell] = bed;
      ceilings_[cell] += std::min(bed - ceilings_[cell], 0.0F) * plot_.land.exposure[cell];
    }
  }

  // Chi is the height that a cell would have at a steepness of 1 (Perron and Royden, 2013).
  void measureWays() {
    for (int cell = 0; cell < size_; ++cell) {
      climbs_[cell] = runs_[cell] * slopeShare(cell) * rock_.strength[cell];
    }
    for (const int cell : tree_.order) {
      if (const float sediment = result_.sediment[cell]; sediment > 0) {
        // A floor rises with its own river, and is level across.
        const float floor = result_.floors[cell];
        const float flow = result_.flow[cell];
        const float ownShare =
            isWindow() ? 0 : std::min(4 * flow / (flow + 0.01F * floor * floor), 1.0F);
        climbs_[cell] *= 1 - 0.995F * sediment * (1 - ownShare);
      }
      chi_[cell] = chi_[tree_.receivers[cell]] + climbs_[cell];
    }
  }

  // The steepness at which the way up from a height at the cell's receiver ends on its summit.
  float aimFrom(float base, int cell) const {
    const int summit = summits_[cell];
    // Spurs grow out of the level above as valleys sink into it, but never above the input.
    const float room = std::max(plot_.land.height[summit] - plot_.target[summit], 0.0F);
    const float goal = plot_.target[summit] + std::min(room, 1.2F * reliefOf(summit));
    const float perChi = 1 / (chi_[summit] - chi_[cell] + 1.05F * climbs_[cell]);
    return std::clamp((goal - base) * perChi, 0.0F, 3 * rock_.talus[cell]);
  }

  void fitSteepness() {
    for (const int cell : tree_.order) {
      steepness_[cell] = aimFrom(result_.height[tree_.receivers[cell]], cell);
    }
    soften(steepness_, plot_.patch, 6);
  }

  void climb() {
    const float sharedCells = plot_.patch.level == 1 ? 3 : 8;
    const float trunkFlow = 180 * landscape_.slopeFlow();
    worn_ = plot_.target;
    for (const int cell : tree_.order) {
      const float base = worn_[tree_.receivers[cell]];
      const float flow = result_.flow[cell];
      // A stream heads for its own summit. A hillside stands as steep as those around it.
      const float hillsideFlow = 0.55F * landscape_.slopeFlow() + sharedCells * rock_.rain[cell];
      const float independence = flow / (flow + hillsideFlow);
      const float steepness =
          steepness_[cell] + (aimFrom(base, cell) - steepness_[cell]) * independence;
      const float rise = std::min(steepness * climbs_[cell],
                                  rock_.talus[cell] * std::min(runs_[cell], 2 * climbs_[cell]));
      const float headroom = 1.5F * reliefOf(cell);
      const float graded = std::min({base + rise, ceilings_[cell] + headroom, plot_.skyline[cell]});

      // Great rivers keep to the input's low ground, and windows to the basin's deposits.
      const float sediment = result_.sediment[cell];
      const float settled =
          isWindow() ? sediment * sediment : flow * flow / (flow * flow + trunkFlow * trunkFlow);
      const float kept = std::min(ceilings_[cell], plot_.target[cell]);
      worn_[cell] = std::max(graded + (kept - graded) * settled, base + rises_[cell]);
    }
  }

  // Soil creeps on gentle slopes, which rounds them, and steep streams build fans.
  void deposit() {
    constexpr float creepMetres = 100;
    if (plot_.cellMetres < creepMetres) {
      Sheet rounded = worn_;
      soften(rounded, plot_.patch, 2);
      for (int cell = 0; cell < size_; ++cell) {
        const float soil =
            std::max(1 / (1 + 20 * plot_.lie[cell] * plot_.lie[cell]), result_.sediment[cell]);
        worn_[cell] += (rounded[cell] - worn_[cell]) * soil / (1 + 20 * result_.flow[cell]);
      }
    }
    if (plot_.patch.level == landscape_.lattice.networkLevel()) {
      buildFans(tree_, result_.flow, result_.floors, plot_.cellMetres, worn_, result_.sediment);
    }
  }

  void applyAge() {
    Sheet& height = result_.height;
    for (const int cell : tree_.order) {
      const float base = height[tree_.receivers[cell]];
      const float drained = std::min(plot_.target[cell], ceilings_[cell]);
      const float aged = drained + (worn_[cell] - drained) * rock_.maturity[cell];
      height[cell] = justAbove(std::max(aged, base + rises_[cell]), base);
      const float fillMetres = height[cell] - aged;
      const float laid =
          isWindow() ? plot_.sediment[cell] : result_.sediment[cell] * rock_.maturity[cell];
      result_.sediment[cell] = std::max(laid, std::min(fillMetres / 2, 1.0F));
    }
  }

  // A deep valley captures its neighbours, and leaves no wall between them.
  void undercut() {
    Sheet& drops = worn_;
    for (int cell = 0; cell < size_; ++cell) {
      const float slope =
          std::min(1.3F * steepness_[cell] * rock_.strength[cell] + 0.1F, 1.2F * rock_.talus[cell]);
      drops[cell] = plot_.cellMetres * slope / (rock_.maturity[cell] + 1e-6F);
    }
    tree_.undercut(result_.height, drops);
  }

  const ErosionPlot& plot_;
  FlowTree& tree_;
  const Landscape& landscape_;
  Bedrock rock_;
  int size_;
  Graded result_;
  /// The metres from each cell to its receiver.
  Sheet runs_;
  /// The least that each cell stands above its receiver.
  Sheet rises_;
  Sheet ceilings_;
  /// The highest cell of the target that drains through each cell.
  std::vector<int> summits_;
  /// Each cell's chi, less its receiver's.
  Sheet climbs_;
  Sheet chi_;
  Sheet steepness_;
  /// The fully graded heights, from climb() to applyAge(). At other times it is scratch.
  Sheet worn_;
};

}  // namespace

Wear Graded::wearOf(const ErosionPlot& plot, const Patch& part) const {
  Wear wear(part);
  part.forEach([&](std::int64_t x, std::int64_t y, int cell) {
    const int own = plot.patch.cellAt(x, y);
    wear.height[cell] = height[own];
    wear.flow[cell] = flow[own];
    wear.sediment[cell] = sediment[own];
  });
  return wear;
}

Graded grade(const ErosionPlot& plot, FlowTree& tree, const Landscape& landscape) {
  return Grader(plot, tree, landscape).run();
}

}  // namespace skerry
