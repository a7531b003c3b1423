#include "engine/layers/watersheds/basin_rivers.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/layers/rivers/river_levels.h"
#include "engine/layers/watersheds/meanders.h"
#include "engine/layers/watersheds/tiles.h"

namespace skerry {
namespace {

class RiverSettler {
 public:
  RiverSettler(const ShedRiverSource& source, const SolvedBasin& basin, const CpuBackend& cpu)
      : source_(source),
        basin_(basin),
        cpu_(cpu),
        patch_(basin.wear.patch),
        cellMetres_(source.landscape->lattice.cellMetres(patch_.level)) {
    result_.patch = patch_;
    result_.lakeLevels = {source.landscape->seaLevel};
  }

  BasinRivers run() && {
    const Outfalls outfalls =
        outfallsOf(basin_, source_.landscape->seaLevel, source_.options.catchmentSquareMetres / 1e6,
                   [&](std::vector<Vec2> places) { return addedAt(std::move(places)); });
    lines_ = riverLinesOf(*source_.landscape, basin_, source_.options, outfalls);
    chooseLakes();
    placeNodes();
    levelLakes();
    easeFalls();
    digLakes();
    pondStrandedMouths();
    setReaches();
    return std::move(result_);
  }

 private:
  std::vector<float> addedAt(std::vector<Vec2> places) const {
    const Vec2 corner = source_.landscape->lattice.boxOf(patch_).low;
    for (Vec2& place : places) place = corner + place * cellMetres_;
    return addedAlongStreams(*source_.landscape, basin_, *source_.eroded, *source_.height, places,
                             cpu_);
  }

  int lakeAt(int node) const {
    if (result_.pools.empty()) return 0;
    const Vec2 place = lines_[node].place;
    return result_.pools[std::lround(place.y) * patch_.width + std::lround(place.x)];
  }

  double runOf(const RiverNode& node) const {
    return length(node.place - result_.nodes[node.downstream].place);
  }

  // A river that cannot reach the sea ends in a lake, whatever the options.
  void chooseLakes() {
    const RiverOptions& options = source_.options;
    for (const Hollow& hollow : basin_.hollows) {
      const StreamNode& outlet = basin_.streams[hollow.outlet];
      const double area = static_cast<double>(hollow.cells.size()) * cellMetres_ * cellMetres_;
      const bool isWanted = options.hasLakes && area >= options.leastLakeSquareMetres &&
                            hollow.depth >= options.leastLakeDepthMetres;
      if (outlet.flow * 1e6 < options.catchmentSquareMetres ||
          !(isWanted || outlet.downstream < 0) || lakes_.size() == maxLakes)
        continue;
      lakes_.push_back(&hollow);
      result_.pools.resize(patch_.size());
      for (const int cell : hollow.cells) {
        patch_.around(cell, shoreCells).forEach([&](auto x, auto y, int) {
          result_.pools[patch_.cellAt(x, y)] = static_cast<std::uint16_t>(lakes_.size());
        });
      }
    }
  }

  // The water lies a little under the ground, with whatever later layers have added to that.
  void placeNodes() {
    std::vector<Vec2> places;
    places.reserve(lines_.size() + lakes_.size());
    for (const ChannelPoint& point : lines_) places.push_back(point.place);
    for (const Hollow* lake : lakes_) places.push_back(basin_.streams[lake->outlet].place);
    added_ = addedAt(std::move(places));

    const auto levelUnder = [&](double ground, double halfWidth) {
      return std::max<double>(ground - cellMetres_ / 80 - halfWidth / 40, result_.lakeLevels[0]);
    };
    result_.nodes.reserve(lines_.size());
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const ChannelPoint& point = lines_[i];
      const double halfWidth = halfWidthOf(point.flow, source_.options, cellMetres_);
      result_.nodes.push_back({point.place * cellMetres_,
                               levelUnder(point.height + added_[i], halfWidth), halfWidth, 0,
                               point.downstream});
    }
    for (std::size_t k = 0; k < lakes_.size(); ++k) {
      const double shore = basin_.streams[lakes_[k]->outlet].height + added_[lines_.size() + k];
      result_.lakeLevels.push_back(static_cast<float>(levelUnder(shore, 0)));
    }
  }

  // Lowers the water until it only falls, and is level in each lake.
  void levelLakes() {
    std::vector<RiverNode>& nodes = result_.nodes;
    for (bool isSettled = false; !isSettled;) {
      isSettled = true;
      for (int i = static_cast<int>(nodes.size()); i-- > 0;) {
        RiverNode& node = nodes[i];
        if (const int lake = lakeAt(i); lake != 0) {
          float& surface = result_.lakeLevels[lake];
          isSettled = isSettled && surface <= static_cast<float>(node.level);
          node.level = surface = std::min(surface, static_cast<float>(node.level));
        }
        node.level = static_cast<float>(node.level);
        if (node.downstream < 0) continue;
        RiverNode& below = nodes[node.downstream];
        below.level = std::min(below.level, node.level);
        below.halfWidth = std::max(below.halfWidth, node.halfWidth);
      }
    }
  }

  // A river cuts back into a step, and meets a wider one at that one's level.
  void easeFalls() {
    std::vector<RiverNode>& nodes = result_.nodes;
    // The metres that are still within the wider river.
    std::vector<double> within(nodes.size());
    for (int i = 0; i < std::ssize(nodes); ++i) {
      RiverNode& node = nodes[i];
      if (node.downstream < 0 || lakeAt(i) != 0) continue;
      const RiverNode& below = nodes[node.downstream];
      const bool joins = below.halfWidth > 1.3 * node.halfWidth;
      const double inside = std::max(within[node.downstream], joins ? 1.5 * below.halfWidth : 0);
      within[i] = inside - runOf(node);
      const double ownFall = std::max(
          lines_[i].height + added_[i] - lines_[node.downstream].height - added_[node.downstream],
          0.0F);
      const double openShare = std::clamp(-within[i] / std::max(runOf(node), 1e-9), 0.0, 1.0);
      node.level =
          std::min(node.level, below.level + (1.5 * ownFall + 0.04 * runOf(node)) * openShare);
    }
  }

  void digLakes() {
    if (lakes_.empty()) return;
    constexpr float widestShelfCells = 8;
    Sheet shore(patch_.size(), widestShelfCells);
    for (const Hollow* lake : lakes_) {
      for (const int cell : lake->cells) shore[cell] = 0;
    }
    spreadSideways(shore, patch_, 1);
    result_.lakeBeds.resize(patch_.size());
    for (std::size_t k = 0; k < lakes_.size(); ++k) {
      const auto cellMetres = static_cast<float>(cellMetres_);
      const float deepest = std::clamp(lakes_[k]->depth, cellMetres / 8, cellMetres / 2);
      for (const int cell : lakes_[k]->cells) {
        const float dry =
            basin_.wear.height[cell] + added_[lines_.size() + k] - result_.lakeLevels[k + 1];
        const float depth = cellMetres / 32 + deepest * (1 - shore[cell] / widestShelfCells);
        result_.lakeBeds[cell] = std::max(dry, 0.0F) + depth;
      }
    }
  }

  // Where there is no sea left to reach, a river ends in a pond.
  void pondStrandedMouths() {
    for (int i = 0; i < std::ssize(lines_); ++i) {
      RiverNode& node = result_.nodes[i];
      const bool isDry = lines_[i].height + added_[i] >= result_.lakeLevels[0];
      if (node.downstream >= 0 || lakeAt(i) != 0 || !isDry) continue;
      node.halfWidth = std::max(node.halfWidth,
                                std::min(5 * node.halfWidth + cellMetres_ / 4, 1.5 * cellMetres_));
    }
  }

  // Deep cuts get wide banks.
  void setReaches() {
    for (int i = 0; i < std::ssize(lines_); ++i) {
      RiverNode& node = result_.nodes[i];
      const PatchPlace place(patch_, static_cast<float>(lines_[i].place.x),
                             static_cast<float>(lines_[i].place.y));
      const double cut = std::max(place.valueIn(basin_.wear.height) + added_[i] - node.level, 0.0);
      node.reach = std::min(cellMetres_ / 6 + node.halfWidth + 2 * cut, 3 * cellMetres_);
    }
    evenOutReaches(result_.nodes);
  }

  const ShedRiverSource& source_;
  const SolvedBasin& basin_;
  const CpuBackend& cpu_;
  const Patch& patch_;
  double cellMetres_;
  std::vector<ChannelPoint> lines_;
  std::vector<const Hollow*> lakes_;
  /// By later layers, at each point of the lines and then at each lake's outlet.
  std::vector<float> added_;
  BasinRivers result_;
};

}  // namespace

std::uint64_t ShedRiverSource::hash() const {
  return hashOf(std::string_view("basin rivers"), eroded->hash(), height->hash(), options.hash());
}

std::size_t BasinRivers::bytes() const {
  return sizeof *this + nodes.size() * sizeof(RiverNode) + pools.size() * 2 + lakeBeds.size() * 4;
}

std::shared_ptr<const BasinRivers> riversOf(const ShedRiverSource& source, const SolvedBasin& basin,
                                            const CpuBackend& cpu) {
  const LevelLattice& lattice = source.landscape->lattice;
  const BakeOrder order{hashOf(source.hash(), basin.key),
                        grown(lattice.boxOf(basin.wear.patch), lattice.blockMetres())};
  return cpu.bakes().get<BasinRivers>(order,
                                      [&] { return RiverSettler(source, basin, cpu).run(); });
}

}  // namespace skerry
