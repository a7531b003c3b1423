#include "engine/layers/rivers/river_levels.h"

#include <algorithm>

#include "engine/core/exact_math.h"

namespace skerry {
namespace {

// Rise over run. Above a steeper drop, a river cuts back into the slope.
constexpr double steepestFall = 0.8;
constexpr int shoreProbes = 8;

// A river comes down to a lake or the sea a little before its water would touch it.
void meetShores(const RiverNetwork& network, const GroundSampler& groundAt,
                std::vector<double>& levels) {
  std::vector<Vec2> probes;
  for (const RiverNode& node : network.nodes) {
    const double radius = 1.8 * node.halfWidth + 0.5 * network.cellMetres;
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
// not tilt the other's surface.
void meetConfluences(const std::vector<RiverNode>& nodes, std::vector<double>& levels) {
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
    levels[i] = levels[junction];
  }
}

// Deep cuts get wide valleys. The reach changes slowly along a river, so that they have no notches.
void setReaches(std::vector<RiverNode>& nodes, const std::vector<float>& ground,
                double cellMetres) {
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const double cut = std::max(ground[i] - nodes[i].level, 0.0);
    nodes[i].reach =
        std::min(0.7 * cellMetres + 3 * nodes[i].halfWidth + 2.5 * cut, farthestReach * cellMetres);
  }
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

}  // namespace

void settleLevels(RiverNetwork& network, const GroundSampler& groundAt) {
  std::vector<RiverNode>& nodes = network.nodes;
  std::vector<Vec2> places(nodes.size());
  std::transform(nodes.begin(), nodes.end(), places.begin(), [](const auto& n) { return n.place; });
  const std::vector<float> ground = groundAt(places);

  std::vector<double> levels(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const double sunk = ground[i] - 0.03 * network.cellMetres - 0.15 * nodes[i].halfWidth;
    levels[i] = nodes[i].downstream < 0 ? nodes[i].level : sunk;
  }
  meetShores(network, groundAt, levels);
  for (std::size_t i = nodes.size(); i-- > 0;) {
    levels[i] = std::max(levels[i], nodes[i].level);
    const int below = nodes[i].downstream;
    if (below >= 0) levels[below] = std::min(levels[below], levels[i]);
  }
  meetConfluences(nodes, levels);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (const int below = nodes[i].downstream; below >= 0) {
      const double run = length(places[i] - places[below]);
      levels[i] = std::min(levels[i], nodes[below].level + steepestFall * run);
    }
    nodes[i].level = std::max(nodes[i].level, levels[i]);
  }
  setReaches(nodes, ground, network.cellMetres);
}

}  // namespace skerry
