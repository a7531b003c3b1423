#pragma once

#include <skerry/skerry.h>

#include <memory>
#include <stdexcept>

#include "engine/recipe/recipe_json.h"

namespace skerry {

inline constexpr int benchSide = 256;
inline constexpr int benchCount = benchSide * benchSide;

/// A world of the C API, in which every image is grey.
class BenchWorld {
 public:
  explicit BenchWorld(const Recipe& recipe) {
    const auto loadImage = [](void*, const char*, skerry_image* image) {
      static const std::vector<float> grey(benchCount, 0.5F);
      *image = {benchSide, benchSide, grey.data(), 0};
      return 0;
    };
    const skerry_options options{sizeof options, 0, loadImage, nullptr};
    world_.reset(
        skerry_world_create_with_options(formatRecipe(recipe).c_str(), &options, nullptr, 0));
    check(world_ ? 0 : 1);
  }

  const skerry_world* get() const { return world_.get(); }

  void tile(Vec2 corner, float* out, const std::string& channel = "height") const {
    check(skerry_sample_grid(get(), channel.c_str(), corner.x, corner.y, 1, benchSide, benchSide,
                             out));
  }
  /// The channels' grids, one after another.
  void chunk(std::span<const char* const> channels, Vec2 corner, double step, int side,
             double detail, std::vector<float>& out) const {
    const std::size_t count = static_cast<std::size_t>(side) * side;
    out.resize(channels.size() * count);
    std::vector<float*> planes(channels.size());
    for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = &out[k * count];
    check(skerry_sample_channels(get(), channels.data(), static_cast<int>(channels.size()),
                                 corner.x, corner.y, step, side, side, detail, planes.data()));
  }
  void points(const double* xy, std::size_t count, float* out) const {
    check(skerry_sample_points(get(), "height", xy, count, out));
  }

  /// The corners of tiles that are all land, spread around the origin. The sea costs far less.
  std::vector<Vec2> landTiles() const {
    std::vector<float> out(benchCount);
    std::vector<Vec2> corners;
    for (int y = -4000; y <= 4000; y += 1000) {
      for (int x = -4000; x <= 4000; x += 1000) {
        const Vec2 corner{static_cast<double>(x), static_cast<double>(y)};
        tile(corner, out.data());
        if (std::ranges::min(out) > 0) corners.push_back(corner);
      }
    }
    return corners;
  }

  static void check(int status) {
    if (status != 0) throw std::runtime_error(skerry_last_error());
  }

 private:
  std::unique_ptr<skerry_world, void (*)(skerry_world*)> world_{nullptr, skerry_world_destroy};
};

}  // namespace skerry
