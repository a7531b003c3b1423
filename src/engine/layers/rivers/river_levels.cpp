#include "engine/layers/rivers/river_levels.h"

#include <algorithm>

#include "engine/core/exact_math.h"

namespace skerry {
namespace {

// A length that grows with the drainage cells and with a river's width.
struct RiverLength {
  double cells = 0;
  double halfWidths = 0;

  double at(const RiverNode& node, double cellMetres) const {
    return cells * cellMetres + halfWidths * node.halfWidth;
  }
};

struct CutSizes {
  // How far the water lies under the ground.
  RiverLength sink;
  // How far from a shore a river has come down to it.
  RiverLength shore;
  // Where nothing is cut.
  RiverLength reach;
  double reachPerCut = 0;
  // Rise over run. Above a steeper drop, a river cuts back into the slope.
  double steepestFall = 0;
};

constexpr CutSizes valleyCuts{{0.03, 0.15}, {0.5, 1.8}, {0.7, 3}, 2.5, 0.8};
constexpr CutSizes channelCuts{{0.005, 0.01}, {0.2, 1.3}, {0.3, 1}, 2.5, 1.5};

constexpr int shoreProbes = 8;

// A river comes down to a lake or the sea a little before its water would touch it.
void meetShores(const RiverNetwork& network, const GroundSampler& groundAt, RiverLength shore,
                std::vector<double>& levels) {
  std::vector<Vec2> probes;
  for (const RiverNode& node : network.nodes) {
    const double radius = shore.at(node, network.cellMetres);
    for (int k = 0; k < shoreProbes; ++k) {
      probes.push_back(node.place + exact::direction(1.0 * k / shoreProbes) * radius);
    }
  }
  const std::vector<float> ground = groundAt(probes);
  const Lakes& lakes = network.lakes;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const Vec2 cell = probes[i] / network.cellMetres;
    const int pool =
        lakes.pools[static_cast<int>(cell.y) * lakes.pools.side + static_cast<int>(cell.x)];
    double& level = levels[i / shoreProbes];
    if (ground[i] < lakes.levels[pool]) level = std::min<double>(level, lakes.levels[pool]);
  }
}

// A side stream comes down to the level of a wider river before their waters meet, so that it does
// not tilt the other's surface. Unless `keepsGrade`, both are made level there.
void meetConfluences(const std::vector<RiverNode>& nodes, std::vector<double>& levels,
                     bool keepsGrade) {
  const std::vector<int> mainInflows = widestInflows(nodes);
  const std::vector<double> before = levels;
  std::vector<int> inflows(nodes.size());
  for (const RiverNode& node : nodes) {
    if (node.downstream >= 0) ++inflows[node.downstream];
  }
  std::vector<int> junctions(nodes.size(), -1);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const int below = nodes[i].downstream;
    if (below < 0) continue;
    const int junction = inflows[below] > 1 ? below : junctions[below];
    if (junction < 0) continue;
    const double distance = length(nodes[below].place - nodes[junction].place);
    if (distance > 2 * nodes[junction].halfWidth) continue;
    junctions[i] = junction;
    const int main = mainInflows[junction];
    const Vec2 upstream = nodes[main].place - nodes[junction].place;
    const double along = dot(nodes[i].place - nodes[junction].place, upstream) /
                         std::max(dot(upstream, upstream), 1e-18);
    const double rise = keepsGrade ? (before[main] - before[junction]) * along : 0;
    levels[i] = std::clamp(levels[junction] + rise, levels[below], levels[i]);
  }
}

// Deep cuts get wide valleys.
void setReaches(std::vector<RiverNode>& nodes, const std::vector<float>& ground, double cellMetres,
                const CutSizes& sizes) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const double cut = std::max(ground[i] - nodes[i].level, 0.0);
    nodes[i].reach = std::min(sizes.reach.at(nodes[i], cellMetres) + sizes.reachPerCut * cut,
                              farthestReach * cellMetres);
  }
  evenOutReaches(nodes);
}

// The lowest of the ground under each node and at its two banks, so that no bank has to be built.
std::vector<float> lowestAcross(const std::vector<RiverNode>& nodes, std::vector<float> middles,
                                const GroundSampler& groundAt) {
  std::vector<Vec2> banks;
  for (const RiverNode& node : nodes) {
    const Vec2 run = node.downstream < 0 ? Vec2{} : nodes[node.downstream].place - node.place;
    const Vec2 across = Vec2{-run.y, run.x} * (1.2 * node.halfWidth / std::max(length(run), 1e-9));
    banks.insert(banks.end(), {node.place + across, node.place - across});
  }
  const std::vector<float> ground = groundAt(banks);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    middles[i] = std::min({middles[i], ground[2 * i], ground[2 * i + 1]});
  }
  return middles;
}

}  // namespace

void evenOutReaches(std::vector<RiverNode>& nodes) {
  const auto spread = [&](RiverNode& to, const RiverNode& from) {
    to.reach = std::max(to.reach, from.reach - 0.3 * length(to.place - from.place));
  };
  for (std::size_t i = nodes.size(); i-- > 0;) {
    if (nodes[i].downstream >= 0) spread(nodes[nodes[i].downstream], nodes[i]);
  }
  for (RiverNode& node : nodes) {
    if (node.downstream >= 0) spread(node, nodes[node.downstream]);
  }
}

void settleLevels(RiverNetwork& network, const GroundSampler& groundAt, Cutting cutting) {
  const CutSizes& sizes = cutting == Cutting::Channels ? channelCuts : valleyCuts;
  std::vector<RiverNode>& nodes = network.nodes;
  std::vector<Vec2> places(nodes.size());
  std::transform(nodes.begin(), nodes.end(), places.begin(), [](const auto& n) { return n.place; });
  const std::vector<float> ground = groundAt(places);

  const std::vector<float> lowest =
      cutting == Cutting::Channels ? lowestAcross(nodes, ground, groundAt) : ground;

  std::vector<double> levels(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const double sunk = lowest[i] - sizes.sink.cells * network.cellMetres -
                        sizes.sink.halfWidths * nodes[i].halfWidth;
    levels[i] = cutting == Cutting::Original && nodes[i].downstream < 0 ? nodes[i].level : sunk;
  }
  meetShores(network, groundAt, sizes.shore, levels);
  for (std::size_t i = nodes.size(); i-- > 0;) {
    levels[i] = std::max(levels[i], nodes[i].level);
    const int below = nodes[i].downstream;
    if (below >= 0) levels[below] = std::min(levels[below], levels[i]);
  }
  meetConfluences(nodes, levels, cutting != Cutting::Original);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (const int below = nodes[i].downstream; below >= 0) {
      const double run = length(places[i] - places[below]);
      levels[i] = std::min(levels[i], nodes[below].level + sizes.steepestFall * run);
    }
    nodes[i].level = std::max(nodes[i].level, levels[i]);
  }
  setReaches(nodes, ground, network.cellMetres, sizes);
}

}  // namespace skerry
