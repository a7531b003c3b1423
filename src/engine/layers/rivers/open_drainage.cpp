// The flood of drainage.cpp, from every outlet at once. Across a flat it takes the cheapest way
// (Dijkstra, 1959) through a noise whose troughs wind, so that rivers there bend and join.

#include "engine/layers/rivers/open_drainage.h"

#include <algorithm>
#include <queue>
#include <tuple>

#include "engine/core/work.h"
#include "engine/layers/rivers/river_courses.h"
#include "engine/layers/rivers/route_heights.h"

namespace skerry {
namespace {

// A height, what breaks ties, and a cell. The cell keeps any standard library's heap to one order.
using FloodEntry = std::tuple<float, float, int>;
using FloodFront = std::priority_queue<FloodEntry, std::vector<FloodEntry>, std::greater<>>;

constexpr std::size_t cellsBetweenCheckpoints = 16384;

SquareGrid<Ground> landWithEdge(const SquareGrid<std::uint8_t>& drained) {
  SquareGrid<Ground> ground(drained.side, Ground::Outside);
  for (int cell = 0; cell < drained.size(); ++cell) {
    if (drained[cell] == 0) continue;
    ground[cell] = Ground::Land;
    for (const int step : drained.neighbourSteps()) {
      if (drained[cell + step] == 0) ground[cell + step] = Ground::Edge;
    }
  }
  return ground;
}

// Marks the water that joins the edge, and gives each of its cells a receiver on the deepest way
// out. Returns those cells, each after its receiver. Ground at exactly sea level counts, since that
// is how elevation models record the sea.
std::vector<int> floodOcean(Drainage& drainage, const OpenDrainageOptions& options) {
  const std::array steps = drainage.heights.neighbourSteps();
  const auto deepEnough = static_cast<float>(options.seaLevel - options.cellMetres / 4);
  std::vector<int> ocean;
  // Deep water needs no sorting: the first come are the first served.
  std::queue<int> deep;
  FloodFront shallow;
  const auto reach = [&](int cell, int from) {
    if (drainage.heights[cell] > options.seaLevel) return;
    drainage.ground[cell] = Ground::Ocean;
    drainage.receivers[cell] = from;
    ocean.push_back(cell);
    if (drainage.heights[cell] <= deepEnough) return deep.push(cell);
    shallow.emplace(drainage.heights[cell], static_cast<float>(ocean.size()), cell);
  };
  for (int cell = 0; cell < drainage.ground.size(); ++cell) {
    if (drainage.ground[cell] == Ground::Edge) reach(cell, -1);
  }
  while (!deep.empty() || !shallow.empty()) {
    const int cell = deep.empty() ? std::get<2>(shallow.top()) : deep.front();
    deep.empty() ? shallow.pop() : deep.pop();
    for (int k = 0; k < 4; ++k) {
      if (drainage.ground[cell + steps[k]] == Ground::Land) reach(cell + steps[k], cell);
    }
  }
  return ocean;
}

void findSpillLevels(Drainage& drainage) {
  SquareGrid<std::uint8_t> reached(drainage.heights.side);
  const std::array steps = reached.neighbourSteps();
  FloodFront front;
  for (int cell = 0; cell < reached.size(); ++cell) {
    const auto isLand = [&](int step) { return drainage.ground[cell + step] == Ground::Land; };
    const Ground ground = drainage.ground[cell];
    if (ground == Ground::Edge) drainage.spillLevels[cell] = drainage.heights[cell];
    if (ground == Ground::Land || ground == Ground::Outside) continue;
    if (std::any_of(steps.begin(), steps.end(), isLand)) {
      front.emplace(drainage.spillLevels[cell], 0, cell);
    }
  }
  for (std::size_t done = 1; !front.empty(); ++done) {
    if (done % cellsBetweenCheckpoints == 0) checkpoint();
    const int cell = std::get<2>(front.top());
    front.pop();
    for (const int step : steps) {
      const int next = cell + step;
      if (drainage.ground[next] != Ground::Land || reached[next] != 0) continue;
      reached[next] = 1;
      drainage.spillLevels[next] = std::max(drainage.heights[next], drainage.spillLevels[cell]);
      front.emplace(drainage.spillLevels[next], 0, next);
    }
  }
}

// Gives each land cell its receiver, and returns the ranks.
SquareGrid<int> routeLand(Drainage& drainage, const SquareGrid<float>& route,
                          const SquareGrid<float>& noise, std::uint64_t seed) {
  const WorkStage stage(0.35);
  const std::array steps = route.neighbourSteps();
  SquareGrid<int> ranks(route.side, INT32_MAX);
  // Of the way from where the flood came onto a flat.
  SquareGrid<float> costs(route.side);
  FloodFront front;
  const auto spreadFrom = [&](int cell) {
    for (int k = 0; k < 8; ++k) {
      const int next = cell + steps[k];
      if (drainage.ground[next] != Ground::Land || ranks[next] != INT32_MAX) continue;
      const bool isFlat = route[next] == route[cell];
      const float stepCost = (0.08F + std::abs(noise[next])) * (k < 4 ? 1 : 1.41421356F);
      const float cost = isFlat ? costs[cell] + stepCost : 0;
      if (drainage.receivers[next] >= 0 && (!isFlat || cost >= costs[next])) continue;
      drainage.receivers[next] = cell;
      costs[next] = cost;
      front.emplace(route[next], cost, next);
    }
  };
  for (int cell = 0; cell < route.size(); ++cell) {
    if (drainage.ground[cell] == Ground::Edge) front.emplace(route[cell], 0, cell);
    if (drainage.ground[cell] != Ground::Ocean) continue;
    ranks[cell] = 0;
    spreadFrom(cell);
  }
  int rank = 0;
  while (!front.empty()) {
    const int cell = std::get<2>(front.top());
    front.pop();
    if (ranks[cell] != INT32_MAX) continue;
    if (drainage.ground[cell] == Ground::Land) {
      const int below = steepestNeighbour(route, ranks, cell, seed);
      if (below >= 0) drainage.receivers[cell] = below;
      drainage.order.push_back(cell);
    }
    ranks[cell] = ++rank;
    if (rank % cellsBetweenCheckpoints == 0) checkpoint();
    spreadFrom(cell);
  }
  return ranks;
}

// A side stream joins a river as far down as it can reach. If it joined square on, smoothing could
// turn it back upstream.
void leanConfluences(Drainage& drainage, int riverFlow) {
  const std::array steps = drainage.heights.neighbourSteps();
  for (const int cell : drainage.order) {
    int& receiver = drainage.receivers[cell];
    const int flow = drainage.flow[cell];
    if (flow < riverFlow || drainage.ground[receiver] != Ground::Land) continue;
    const int onward = drainage.receivers[receiver];
    const bool isBeside = std::find(steps.begin(), steps.end(), onward - cell) != steps.end();
    if (isBeside && drainage.flow[receiver] > 2 * flow) receiver = onward;
  }
}

// Where two flows cross at a corner, the one that was flooded later joins the other.
void uncrossFlows(Drainage& drainage, const SquareGrid<int>& ranks) {
  const int side = ranks.side;
  for (const int cell : drainage.order) {
    int& receiver = drainage.receivers[cell];
    const int east = receiver % side - cell % side;
    if (east == 0 || receiver == cell + east) continue;
    for (const auto& [from, to] :
         {std::pair(cell + east, receiver - east), std::pair(receiver - east, cell + east)}) {
      if (drainage.receivers[from] == to && ranks[from] < ranks[cell]) receiver = to;
    }
  }
}

// Two cells of the ocean may have dry ground between their middles. This follows each river's way
// out to sea, and puts the cells up to the last such bar at the front of the order.
void crossBars(Drainage& drainage, const std::vector<int>& ocean,
               const OpenDrainageOptions& options, const GroundSampler& groundAt) {
  constexpr int probesPerCell = 16;
  const int side = drainage.heights.side;
  SquareGrid<std::uint8_t> carries(side);
  for (const int cell : drainage.order) {
    if (drainage.flow[cell] >= options.riverFlow) carries[drainage.receivers[cell]] = 1;
  }
  std::vector<int> ways;
  std::vector<Vec2> probes;
  for (auto cell = ocean.rbegin(); cell != ocean.rend(); ++cell) {
    const int receiver = drainage.receivers[*cell];
    if (carries[*cell] == 0 || receiver < 0) continue;
    carries[receiver] = 1;
    ways.push_back(*cell);
    const Vec2 from = cellMiddle(*cell, side, options.cellMetres);
    const Vec2 run = cellMiddle(receiver, side, options.cellMetres) - from;
    for (int k = 0; k < probesPerCell; ++k) probes.push_back(from + run * k / probesPerCell);
  }
  const std::vector<float> ground = groundAt(probes);

  SquareGrid<std::uint8_t> barred(side);
  std::vector<int> channel;
  for (std::size_t i = ways.size(); i-- > 0;) {
    const int cell = ways[i];
    const int receiver = drainage.receivers[cell];
    // Ground that all but breaks the surface may do so between the probes.
    const float shallower = std::max(drainage.heights[cell], drainage.heights[receiver]);
    const float awash = options.seaLevel - (options.seaLevel - shallower) / 4;
    const std::span along = std::span(ground).subspan(i * probesPerCell, probesPerCell);
    if (barred[receiver] == 0 && *std::max_element(along.begin(), along.end()) <= awash) continue;
    barred[cell] = 1;
    channel.push_back(cell);
  }
  drainage.order.insert(drainage.order.begin(), channel.begin(), channel.end());
}

}  // namespace

Drainage solveOpenDrainage(SquareGrid<float> heights, const SquareGrid<std::uint8_t>& drained,
                           const OpenDrainageOptions& options, const GroundSampler& groundAt,
                           const CpuBackend& cpu) {
  const int side = heights.side;
  Drainage drainage{.heights = std::move(heights),
                    .ground = landWithEdge(drained),
                    .receivers = SquareGrid<int>(side, -1),
                    .spillLevels = SquareGrid<float>(side, options.seaLevel)};
  const std::vector<int> ocean = floodOcean(drainage, options);
  findSpillLevels(drainage);
  const SquareGrid<float> noise = routeNoise(side, options.seed, cpu);
  const SquareGrid<float> route =
      routeHeights(drainage.heights, noise, options.cellMetres, options.stairMetres);
  const SquareGrid<int> ranks = routeLand(drainage, route, noise, options.seed);
  accumulateFlow(drainage);
  captureNeighbours(drainage, ranks, options.riverFlow);
  accumulateFlow(drainage);
  leanConfluences(drainage, options.riverFlow);
  uncrossFlows(drainage, ranks);
  accumulateFlow(drainage);
  crossBars(drainage, ocean, options, groundAt);
  accumulateFlow(drainage);
  return drainage;
}

}  // namespace skerry
