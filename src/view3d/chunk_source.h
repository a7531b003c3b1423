#pragma once

#include <memory>

#include "engine/recipe/plan.h"
#include "engine/recipe/scatter_sampler.h"
#include "view3d/ground_looks.h"

namespace skerry {

/// Everything that the chunks of one terrain depend on.
struct ChunkSource {
  ChunkSource(const Plan& plan, std::shared_ptr<const Backend> onBackend);

  BuiltChunk make(const ChunkKey& place) const;
  /// Equal for sources whose chunks at this place are.
  std::uint64_t keyAt(const ChunkKey& place) const;

  std::shared_ptr<const Backend> backend;
  /// The height, the water level and the colour; a weight for each of `looks`; and, if there are
  /// trees, the biome and the chance of each of their layers.
  Program program;
  std::vector<GroundLook> looks;
  /// Whether there is ground that the recipe gives no material.
  bool lacksMaterials;
  ScatterSampler scatter;
  double seaLevel;
  /// Equal for sources whose chunks are equal.
  std::uint64_t key = 0;

 private:
  /// Of all that is the same everywhere.
  std::uint64_t settingsHash() const;
};

}  // namespace skerry
