#include "map/tile.h"

#include <algorithm>
#include <cmath>

#include "engine/core/color.h"
#include "engine/core/hash.h"
#include "engine/layers/biome.h"

namespace skerry {
namespace {

std::vector<std::string> tileChannels(const TileContent& content) {
  std::vector<std::string> names = {"height", "water_level", "color"};
  if (!content.channel.empty()) names.push_back(content.channel);
  if (content.biomes) names.emplace_back("biome");
  return names;
}

/// The mean height of the ground around each sample of a tile, from a sparse grid that reaches past
/// its edges. Ground below that mean sees less of the sky.
class MeanHeights {
 public:
  static constexpr int stride = TileSampling::sparseStride;
  static constexpr int reach = TileSampling::sparseReach;

  MeanHeights(const TileSource& source, const TileSampling& sampling)
      : side_(sampling.meansSide()) {
    const int wide = side_ + 2 * reach;
    std::vector<float> heights = std::move(
        samplePlanes(*source.backend, source.heights, sampling.sparse(), sampling.stepMetres)[0]);
    for (float& height : heights) height = std::max(height, static_cast<float>(source.seaLevel));
    means_ = blurAndTranspose(blurAndTranspose(heights, wide), side_);
  }

  float at(int column, int row) const {
    const float east = static_cast<float>(column % stride) / stride;
    const float south = static_cast<float>(row % stride) / stride;
    const float* upper = &means_[row / stride * side_ + column / stride];
    const float* lower = upper + side_;
    const float top = upper[0] + (upper[1] - upper[0]) * east;
    const float bottom = lower[0] + (lower[1] - lower[0]) * east;
    return top + (bottom - top) * south;
  }

 private:
  /// A tent filter along each row, which loses `reach` samples at both ends.
  std::vector<float> blurAndTranspose(const std::vector<float>& values, int rowCount) const {
    constexpr float totalWeight = (reach + 1) * (reach + 1);
    const int rowLength = side_ + 2 * reach;
    std::vector<float> result(static_cast<std::size_t>(side_) * rowCount);
    for (int row = 0; row < rowCount; ++row) {
      for (int column = 0; column < side_; ++column) {
        float sum = 0;
        for (int k = -reach; k <= reach; ++k) {
          const auto weight = static_cast<float>(reach + 1 - std::abs(k));
          sum += weight * values[row * rowLength + column + reach + k];
        }
        result[column * rowCount + row] = sum / totalWeight;
      }
    }
    return result;
  }

  int side_;
  std::vector<float> means_;
};

/// Maps any rise over run to a byte, with the most resolution near level.
std::uint8_t opennessByte(float rise) {
  return static_cast<std::uint8_t>(128 +
                                   127 * rise / (std::abs(rise) + TileSampling::halfOpenRise));
}

float shoreDistance(float depth, float risePerSample, bool inland) {
  const float samples =
      std::clamp(depth / (risePerSample + 1e-12F), -TileSampling::shoreReachSamples,
                 TileSampling::shoreReachSamples);
  if (depth <= 0) return std::min(samples, -1e-3F);
  return inland ? std::max(samples, TileSampling::leastInlandShore) : samples;
}

Rgba withAlpha(Color color, std::uint8_t alpha) {
  return {color.red, color.green, color.blue, alpha};
}

}  // namespace

TileSource::TileSource(const Terrain& terrain, TileContent wanted)
    : content(std::move(wanted)),
      backend(terrain.backend),
      program(terrain.plan->program(tileChannels(content))),
      heights(terrain.plan->program("height")),
      seaLevel(terrain.plan->world().seaLevel),
      key(keyWith(program.hash())) {}

std::uint64_t TileSource::keyWith(std::uint64_t programHash) const {
  return hashOf(programHash, backend->name(), content.biomes, seaLevel);
}

std::uint64_t TileSource::keyAt(const Chunk& chunk) const {
  if (!program.variesByPlace()) return key;
  constexpr std::size_t mostRemembered = 8192;
  if (localKeys_.size() > mostRemembered) localKeys_.clear();
  const auto [entry, isNew] = localKeys_.try_emplace(chunk);
  if (!isNew) return entry->second;
  constexpr double marginSteps =
      TileSampling::sparseStride * (TileSampling::sparseReach + 1) + Program::viewMarginPixels;
  const Box read = grown(chunk.area(), marginSteps * chunk.sizeMetres() / tileSteps);
  return entry->second = keyWith(program.hashWithin(read));
}

std::shared_ptr<const MapTile> TileSource::make(const Chunk& chunk) const {
  return std::make_shared<const MapTile>(makeTile(*this, chunk.area()));
}

std::size_t MapTile::bytes() const {
  return relief.size() * sizeof(Relief) + (paint.size() + biomes.size()) * sizeof(Rgba) +
         values.size() * sizeof(float) + deviceBytes;
}

TileSampling::TileSampling(const Box& tileArea, int tileStepCount)
    : area(tileArea), steps(tileStepCount), stepMetres((area.high.x - area.low.x) / steps) {
  fineColumns = spacedCoordinates(area.low.x - stepMetres, stepMetres, steps + 3);
  fineRows = spacedCoordinates(area.high.y + stepMetres, -stepMetres, steps + 3);
  const double gap = stepMetres * sparseStride;
  const int count = meansSide() + 2 * sparseReach;
  sparseColumns = spacedCoordinates(area.low.x - sparseReach * gap, gap, count);
  sparseRows = spacedCoordinates(area.high.y + sparseReach * gap, -gap, count);
}

MapTile makeTile(const TileSource& source, const Box& area, int steps) {
  const TileSampling sampling(area, steps);
  // The legend of biomes reads the tiles, so those must come back to the CPU.
  const auto* device = dynamic_cast<const DeviceTileMaker*>(source.backend.get());
  if (device != nullptr && !source.content.biomes) return device->makeDeviceTile(source, sampling);

  const double step = sampling.stepMetres;
  const int wide = steps + 3;
  const auto planes = samplePlanes(*source.backend, source.program, sampling.fine(), step);
  const std::vector<float>& heights = planes[0];
  const std::vector<float>& waterLevels = planes[1];
  const std::vector<float>& colors = planes[2];
  const MeanHeights surroundings(source, sampling);

  MapTile tile{.area = area, .side = steps + 1};
  const auto count = static_cast<std::size_t>(tile.side) * tile.side;
  tile.relief.resize(count);
  tile.paint.resize(count);
  if (!source.content.channel.empty()) tile.values.resize(count);
  if (source.content.biomes) tile.biomes.resize(count);

  const auto perMetre = static_cast<float>(1 / step);
  const float perReach = perMetre / (MeanHeights::stride * MeanHeights::reach);
  const auto seaLevel = static_cast<float>(source.seaLevel);
  const std::span<const BiomeInfo> legend = biomes();
  for (int row = 0; row < tile.side; ++row) {
    for (int column = 0; column < tile.side; ++column) {
      const int from = (row + 1) * wide + column + 1;
      const int to = row * tile.side + column;
      const float height = heights[from];
      const float east = (heights[from + 1] - heights[from - 1]) / 2;
      const float north = (heights[from - wide] - heights[from + wide]) / 2;
      const float shore =
          shoreDistance(waterLevels[from] - height, std::sqrt(east * east + north * north),
                        waterLevels[from] > seaLevel);
      tile.relief[to] = {height, shore, east * perMetre, north * perMetre};

      const float prominence = std::max(height, seaLevel) - surroundings.at(column, row);
      const std::uint8_t openness = shore > 0 ? 0 : opennessByte(prominence * perReach);
      tile.paint[to] = withAlpha(Color::fromSample(colors[from]), openness);
      if (!tile.values.empty()) tile.values[to] = planes[3][from];
      if (!tile.biomes.empty()) {
        const auto id = std::min(static_cast<std::size_t>(planes.back()[from]), legend.size() - 1);
        tile.biomes[to] = withAlpha(Color::fromPacked(legend[id].color), 255);
      }
    }
  }
  return tile;
}

}  // namespace skerry
