#include "engine/geometry/square_grid.h"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "engine/core/exact_math.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

// Blurs down the columns, a whole row at a time, and transposes the result.
SquareGrid<float> blurredAndTransposed(const SquareGrid<float>& grid,
                                       const std::vector<float>& weights) {
  const int side = grid.side;
  const int radius = static_cast<int>(weights.size()) / 2;
  SquareGrid<float> result(side);
  spreadWork(side, 64, [&](std::size_t first, std::size_t end) {
    std::vector<float> sums(side);
    for (auto j = static_cast<int>(first); j < static_cast<int>(end); ++j) {
      std::fill(sums.begin(), sums.end(), 0.0F);
      for (int k = -radius; k <= radius; ++k) {
        const float* row = &grid[std::clamp(j + k, 0, side - 1) * side];
        const float weight = weights[k + radius];
        for (int i = 0; i < side; ++i) sums[i] += weight * row[i];
      }
      for (int i = 0; i < side; ++i) result[i * side + j] = sums[i];
    }
  });
  return result;
}

}  // namespace

SquareGrid<float> blurred(const SquareGrid<float>& grid, double deviation) {
  const int radius = static_cast<int>(4 * deviation);
  if (radius < 1) return grid;
  std::vector<float> weights;
  for (int k = -radius; k <= radius; ++k) {
    const double exponent = -k * k / (2 * deviation * deviation);
    weights.push_back(static_cast<float>(exact::exp2(exponent * std::numbers::log2e)));
  }
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight /= total;
  return blurredAndTransposed(blurredAndTransposed(grid, weights), weights);
}

}  // namespace skerry
