// A flood rises from the ocean, always taking the lowest cell on its edge next (Barnes, Lehman and
// Mulla's Priority-Flood, 2014). Cells are ranked by their own height rather than the water's, so
// the way out of a hollow keeps to its lowest ground (Metz, Mitasova and Harmon, 2011).

#include "engine/layers/rivers/drainage.h"

#include <algorithm>
#include <queue>

#include "engine/core/hash.h"
#include "engine/core/vec2.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

constexpr float diagonalShare = 0.70710678F;

// Marks the disc as land, except for the water that joins its rim.
void findOcean(Drainage& drainage, const DrainageOptions& options) {
  const int side = drainage.heights.side;
  std::vector<int> front;
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) {
      const double toRim =
          options.radiusCells - length(Vec2{i + 0.5 - side / 2.0, j + 0.5 - side / 2.0});
      if (toRim > 0) drainage.ground[j * side + i] = Ground::Land;
      if (toRim > 0 && toRim < 1.5) front.push_back(j * side + i);
    }
  }
  const std::array steps = drainage.heights.neighbourSteps();
  while (!front.empty()) {
    const int cell = front.back();
    front.pop_back();
    if (drainage.ground[cell] != Ground::Land || drainage.heights[cell] >= options.seaLevel)
      continue;
    drainage.ground[cell] = Ground::Ocean;
    for (int k = 0; k < 4; ++k) front.push_back(cell + steps[k]);
  }
}

// Returns each cell's place in the order of flooding: 0 for the ocean, and INT32_MAX if never.
SquareGrid<int> floodLand(Drainage& drainage, const DrainageOptions& options) {
  const SquareGrid<float>& heights = drainage.heights;
  const std::array steps = heights.neighbourSteps();
  SquareGrid<int> ranks(heights.side, INT32_MAX);
  // Ties go by cell number, so that no standard library's heap can order them another way.
  std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>>
      edge;
  const auto spreadFrom = [&](int cell) {
    for (const int step : steps) {
      const int next = cell + step;
      if (drainage.ground[next] != Ground::Land || drainage.receivers[next] >= 0) continue;
      drainage.receivers[next] = cell;
      drainage.spillLevels[next] = std::max(heights[next], drainage.spillLevels[cell]);
      edge.emplace(heights[next], next);
    }
  };
  for (int cell = 0; cell < heights.size(); ++cell) {
    if (drainage.ground[cell] != Ground::Ocean) continue;
    ranks[cell] = 0;
    spreadFrom(cell);
  }

  constexpr std::size_t cellsBetweenReports = 16384;
  WorkStage stage(0.35);
  const auto land =
      std::count(drainage.ground.cells.begin(), drainage.ground.cells.end(), Ground::Land);
  while (!edge.empty()) {
    if (drainage.order.size() % cellsBetweenReports == cellsBetweenReports - 1) {
      checkpoint();
      stage.advance(cellsBetweenReports / static_cast<double>(land));
    }
    const int cell = edge.top().second;
    edge.pop();
    const int below = steepestNeighbour(heights, ranks, cell, options.seed);
    if (below >= 0) drainage.receivers[cell] = below;
    drainage.order.push_back(cell);
    ranks[cell] = static_cast<int>(drainage.order.size());
    spreadFrom(cell);
  }
  return ranks;
}

}  // namespace

// There is some chance in it: otherwise rivers on even slopes would run in straight lines along the
// grid (Fairfield and Leymarie, 1991).
int steepestNeighbour(const SquareGrid<float>& heights, const SquareGrid<int>& ranks, int cell,
                      std::uint64_t seed) {
  const std::array steps = heights.neighbourSteps();
  std::uint64_t dice = hashOf(seed, cell);
  float steepest = 0;
  int below = -1;
  for (int k = 0; k < 8; ++k, dice >>= 8) {
    const int next = cell + steps[k];
    const float luck = 1 + static_cast<float>(dice & 255) / 400;
    const float fall = (heights[cell] - heights[next]) * (k < 4 ? 1 : diagonalShare) * luck;
    if (ranks[next] == INT32_MAX || fall <= steepest) continue;
    steepest = fall;
    below = next;
  }
  return below;
}

void accumulateFlow(Drainage& drainage) {
  drainage.flow = SquareGrid<int>(drainage.heights.side, 1);
  for (auto cell = drainage.order.rbegin(); cell != drainage.order.rend(); ++cell) {
    drainage.flow[drainage.receivers[*cell]] += drainage.flow[*cell];
  }
}

void captureNeighbours(Drainage& drainage, const SquareGrid<int>& ranks, int riverFlow) {
  for (const int cell : drainage.order) {
    int& receiver = drainage.receivers[cell];
    if (drainage.flow[cell] < riverFlow || drainage.ground[receiver] != Ground::Land) continue;
    for (const int step : drainage.heights.neighbourSteps()) {
      const int next = cell + step;
      const bool isDownstreamOfReceiver = next == drainage.receivers[receiver];
      if (ranks[next] < ranks[cell] && drainage.ground[next] == Ground::Land &&
          drainage.flow[next] > drainage.flow[receiver] && !isDownstreamOfReceiver) {
        receiver = next;
      }
    }
  }
}

Drainage solveDrainage(SquareGrid<float> heights, const DrainageOptions& options) {
  const int side = heights.side;
  Drainage drainage{.heights = std::move(heights),
                    .ground = SquareGrid<Ground>(side, Ground::Outside),
                    .receivers = SquareGrid<int>(side, -1),
                    .spillLevels = SquareGrid<float>(side, options.seaLevel)};
  findOcean(drainage, options);
  const SquareGrid<int> ranks = floodLand(drainage, options);
  for (int cell = 0; cell < ranks.size(); ++cell) {
    if (ranks[cell] == INT32_MAX) drainage.ground[cell] = Ground::Outside;
  }
  accumulateFlow(drainage);
  captureNeighbours(drainage, ranks, options.riverFlow);
  accumulateFlow(drainage);
  return drainage;
}

}  // namespace skerry
