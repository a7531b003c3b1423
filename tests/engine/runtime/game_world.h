#pragma once

#include <gtest/gtest.h>

#include "engine/recipe/presets.h"
#include "skerry/skerry.h"
#include "support/sampling.h"

namespace skerry {

/// A world of the C API, with short ways to sample it.
class GameWorld {
 public:
  explicit GameWorld(const Recipe& recipe)
      : world_(skerry_world_create(formatRecipe(recipe).c_str(), nullptr, 0),
               skerry_world_destroy) {
    EXPECT_NE(world_, nullptr) << skerry_last_error();
  }
  explicit GameWorld(const char* preset) : GameWorld(*findPreset(preset)) {}

  const skerry_world* get() const { return world_.get(); }

  /// Each channel's square grid, one after another.
  std::vector<float> chunk(const std::vector<const char*>& channels, Vec2 northWest, double step,
                           int side, double detail = 0) const {
    const std::size_t count = static_cast<std::size_t>(side) * side;
    std::vector<float> values(channels.size() * count);
    std::vector<float*> planes(channels.size());
    for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = &values[k * count];
    EXPECT_EQ(
        skerry_sample_channels(get(), channels.data(), static_cast<int>(channels.size()),
                               northWest.x, northWest.y, step, side, side, detail, planes.data()),
        SKERRY_OK)
        << skerry_last_error();
    return values;
  }

  float valueAt(Vec2 place, const char* channel = "height", double detail = 0) const {
    float value = 0;
    float* const out = &value;
    const std::array xy{place.x, place.y};
    EXPECT_EQ(skerry_sample_channels_at(get(), &channel, 1, xy.data(), 1, detail, &out), SKERRY_OK);
    return value;
  }

 private:
  std::unique_ptr<skerry_world, void (*)(skerry_world*)> world_;
};

}  // namespace skerry
