#include "gpu/compute_layout.h"

#include <fmt/format.h>

#include "gpu/shader.h"

namespace skerry {
namespace {

constexpr int workGroupSize = 64;

void appendHalves(Coordinate coordinate, Words& words) {
  words.push_back(static_cast<std::uint32_t>(coordinate >> 32));
  words.push_back(static_cast<std::uint32_t>(coordinate));
}

}  // namespace

std::string computeSource(const Kernel& kernel) {
  static_assert(maxKernelInputs % 4 == 0 && maxKernelOutputs % 4 == 0);
  return fmt::format(
      "#version 430 core\n#define GROUP_SIZE {}\n#define MAX_INPUTS {}\n#define MAX_OUTPUTS "
      "{}\n{}{}{}",
      workGroupSize, maxKernelInputs, maxKernelOutputs, shaderSource("compute/prelude.glsl"),
      shaderSource(fmt::format("kernels/{}.glsl", kernel.name)), shaderSource("compute/main.glsl"));
}

Words coordinateWords(const Samples& samples) {
  Words halves;
  for (const auto axis : {samples.x, samples.y}) {
    for (const Coordinate coordinate : axis) appendHalves(coordinate, halves);
  }
  return halves;
}

Words BlockLayout::batchWords(const Step& step, const SampleWindow& window) const {
  Words words;
  const Position shift = step.node->wrap.period != 0 ? Position{} : step.node->shift;
  appendHalves(shift.x, words);
  appendHalves(shift.y, words);
  for (const int edge : {window.firstColumn, window.firstRow, window.endColumn})
    words.push_back(edge);
  words.push_back(width);
  for (std::size_t k = 0; k < maxKernelInputs; ++k)
    words.push_back(k < step.inputs.size() ? startOf(step.inputs[k]) : 0);
  for (std::size_t k = 0; k < maxKernelOutputs; ++k)
    words.push_back(k < step.outputs.size() ? startOf({step.outputs[k]}) : 0);
  // A uniform block is a whole number of vectors long.
  words.insert(words.end(), {isGrid ? 1U : 0U, std::bit_cast<std::uint32_t>(detailMetres), 0, 0});
  return words;
}

BlockLayout layoutOf(const Samples& block, double detailMetres) {
  return {static_cast<std::uint32_t>(block.width()), static_cast<std::uint32_t>(block.count()),
          block.isGrid, static_cast<float>(detailMetres)};
}

std::array<std::uint32_t, 2> groupsFor(const SampleWindow& window) {
  const int across = (window.endColumn - window.firstColumn + workGroupSize - 1) / workGroupSize;
  return {static_cast<std::uint32_t>(across),
          static_cast<std::uint32_t>(window.endRow - window.firstRow)};
}

}  // namespace skerry
