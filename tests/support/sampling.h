#pragma once

// Short ways to build and sample recipes.

#include <fmt/format.h>

#include <numeric>
#include <string>
#include <vector>

#include "engine/core/raster.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {

/// In today's format. `layers` is the inside of the recipe's list.
inline Recipe newRecipeOfLayers(std::string_view layers, std::uint32_t seed = 1) {
  return parseRecipe(fmt::format(R"({{"skerry": {}, "seed": {}, "layers": [{}]}})",
                                 recipeFormatVersion, seed, layers));
}

/// The same in format 1.
inline Recipe recipeOfLayers(std::string_view layers, std::uint32_t seed = 1) {
  return parseRecipe(fmt::format(R"({{"skerry": 1, "seed": {}, "layers": [{}]}})", seed, layers));
}

inline const std::shared_ptr<BakeCache>& sharedBakes() {
  static const auto bakes = std::make_shared<BakeCache>();
  return bakes;
}

/// One for all tests, so that they share bakes.
inline const CpuBackend& sharedCpu() {
  static const CpuBackend cpu(sharedBakes());
  return cpu;
}

inline std::vector<float> valuesOn(const Raster& raster, const Program& program,
                                   const Backend& backend = sharedCpu()) {
  return backend.sample(
      program, Samples::grid(raster.columns(0, raster.width()), raster.rows(0, raster.height())));
}

inline std::vector<float> valuesAt(const std::vector<Vec2>& places, const Plan& plan,
                                   std::string_view channel = "height") {
  return sharedCpu().sampleAt(plan.program(channel), places);
}

inline float valueAt(Vec2 place, const Plan& plan, std::string_view channel = "height") {
  return valuesAt({place}, plan, channel)[0];
}

/// The value at the origin of a recipe with these layers.
inline float valueOfLayers(std::string_view layers, std::string_view channel = "height") {
  return valueAt({}, Plan(recipeOfLayers(layers)), channel);
}

/// Of values whose mean is 0.
inline double correlationOf(std::span<const float> a, std::span<const float> b) {
  const auto product = [](auto x, auto y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  return product(a, b) / std::sqrt(product(a, a) * product(b, b));
}

inline std::size_t countDifferingBits(std::span<const float> a, std::span<const float> b) {
  std::size_t count = std::max(a.size(), b.size()) - std::min(a.size(), b.size());
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    count += std::bit_cast<std::uint32_t>(a[i]) != std::bit_cast<std::uint32_t>(b[i]) ? 1 : 0;
  }
  return count;
}

}  // namespace skerry
