#include "engine/graph/backend.h"

#include <algorithm>

#include "engine/graph/blocks.h"
#include "engine/graph/sweep.h"

namespace skerry {

std::vector<float> Backend::sample(const Program& program, const Samples& samples,
                                   double detailMetres) const {
  std::vector<float> values(samples.count());
  float* const output = values.data();
  if (currentWork().crew == nullptr && currentWork().stage == nullptr) {
    run(program, samples, {&output, 1}, detailMetres);
    return values;
  }

  const auto spreadBand = [&](const Samples& band, std::span<float* const> outputs) {
    constexpr std::size_t side = 128;
    std::vector<std::pair<Samples, std::size_t>> blocks;
    forEachBlock(
        band, band.isGrid ? side : 32 * side, side,
        [&](const Samples& block, std::size_t offset) { blocks.emplace_back(block, offset); });
    spreadWork(blocks.size(), 1, [&](std::size_t index, std::size_t) {
      const auto& [block, offset] = blocks[index];
      std::vector<float> part(block.count());
      float* const plane = part.data();
      run(program, block, {&plane, 1}, detailMetres);
      for (std::size_t row = 0; row < block.height(); ++row) {
        std::copy_n(plane + row * block.width(), block.width(),
                    outputs[0] + offset + row * band.width());
      }
    });
  };
  runInBands(program, samples, {&output, 1}, detailMetres, spreadBand);
  return values;
}

std::vector<float> Backend::sampleAt(const Program& program, std::span<const Vec2> places,
                                     double detailMetres) const {
  std::vector<Coordinate> x(places.size());
  std::vector<Coordinate> y(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    x[i] = toCoordinate(places[i].x);
    y[i] = toCoordinate(places[i].y);
  }
  return sample(program, Samples::points(x, y), detailMetres);
}

}  // namespace skerry
