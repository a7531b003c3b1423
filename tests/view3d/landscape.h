#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "engine/graph/backend.h"
#include "view3d/chunk.h"

namespace skerry {

struct Spot {
  double height = 0;
  double waterLevel = 0;
  unsigned color = 0x909090;
};

/// A terrain as a formula, whose every value a test can predict.
using Formula = std::function<Spot(Vec2)>;

/// Gives a landscape's height, water level and colour, whatever the program.
class LandscapeBackend final : public Backend {
 public:
  LandscapeBackend(std::string name, Formula landscape)
      : name_(std::move(name)), landscape_(std::move(landscape)) {}

  std::string name() const override { return name_; }

  void run(const Program& /*program*/, const Samples& samples, std::span<float* const> outputs,
           double /*detailMetres*/) const override {
    std::size_t index = 0;
    for (const Coordinate y : samples.y) {
      for (const Coordinate x : samples.x) {
        const Spot ground = landscape_({toMetres(x), toMetres(y)});
        outputs[0][index] = static_cast<float>(ground.height);
        outputs[1][index] = static_cast<float>(ground.waterLevel);
        outputs[2][index++] = static_cast<float>(ground.color);
      }
    }
  }

 private:
  std::string name_;
  Formula landscape_;
};

inline BuiltChunk chunkOf(const Formula& landscape, const ChunkKey& key) {
  ChunkSamples samples;
  for (int row = -chunkApron; row < chunkSide + chunkApron; ++row) {
    for (int column = -chunkApron; column < chunkSide + chunkApron; ++column) {
      const Spot ground =
          landscape(key.origin() + Vec2{1.0 * column, 1.0 * row} * chunkSpacing(key.level));
      samples.height.push_back(static_cast<float>(ground.height));
      samples.waterLevel.push_back(static_cast<float>(ground.waterLevel));
      samples.color.push_back(static_cast<float>(ground.color));
    }
  }
  return buildChunk(samples, chunkSpacing(key.level), 0);
}

/// A plain at 10 m with a cone of 45° on it, whose tip is 500 m higher, over the origin.
inline Spot coneOnPlain(Vec2 place) {
  return {10 + std::max(0.0, 500 - length(place))};
}

inline Spot rollingHills(Vec2 place) {
  return {200 + 120 * std::sin(place.x / 310) * std::cos(place.y / 270) +
          9 * std::sin((place.x + place.y) / 23)};
}

}  // namespace skerry
