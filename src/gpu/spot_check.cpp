#include "gpu/spot_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/error.h"

namespace skerry {

void spotCheck(const Program& program, const Samples& block, std::span<const float> values,
               const CpuBackend& cpu) {
  // Spread down the block, and across it by the golden ratio.
  const std::size_t spotCount = std::min<std::size_t>(block.count(), 16);
  std::vector<std::size_t> indices;
  std::vector<Coordinate> x;
  std::vector<Coordinate> y;
  for (std::size_t spot = 0; spot < spotCount; ++spot) {
    const std::size_t row = (2 * spot + 1) * block.height() / (2 * spotCount);
    const double across = std::fmod(0.618034 * static_cast<double>(spot + 1), 1);
    const auto column = static_cast<std::size_t>(across * static_cast<double>(block.width()));
    indices.push_back(row * block.width() + column);
    x.push_back(block.x[column]);
    y.push_back(block.y[block.isGrid ? row : column]);
  }
  const std::size_t outputCount = program.outputs().size();
  std::vector<float> expected(outputCount * spotCount);
  std::vector<float*> planes(outputCount);
  for (std::size_t k = 0; k < outputCount; ++k) planes[k] = &expected[k * spotCount];
  cpu.run(program, Samples::points(x, y), planes, 0);

  // Where both are 0, as in most of a mask, nothing is learnt.
  constexpr float leastGap = 1e-3F;
  constexpr float leastShare = 0.02F;
  int telling = 0;
  int wrong = 0;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const float found = values[i / spotCount * block.count() + indices[i % spotCount]];
    if (found == 0 && expected[i] == 0) continue;
    ++telling;
    if (!(std::abs(found - expected[i]) <= leastGap + leastShare * std::abs(expected[i]))) ++wrong;
  }
  // One or two may lie on a threshold, where rounding flips a mask.
  if (2 * wrong <= telling || wrong < std::min(3, static_cast<int>(spotCount))) return;
  throw Failure(
      fmt::format("the GPU returned wrong values: {} of {} that were checked are far from the "
                  "CPU's; use the CPU back end",
                  wrong, telling));
}

}  // namespace skerry
