#pragma once

#include <memory>

#include "engine/recipe/plan.h"
#include "engine/recipe/scatter_sampler.h"
#include "view3d/chunk.h"

namespace skerry {

/// Everything that the chunks of one terrain depend on.
struct ChunkSource {
  ChunkSource(const Plan& plan, std::shared_ptr<const Backend> onBackend);

  BuiltChunk make(const ChunkKey& place) const;
  /// Equal for sources whose chunks at this place are.
  std::uint64_t keyAt(const ChunkKey& place) const;

  std::shared_ptr<const Backend> backend;
  Program program;
  ScatterSampler scatter;
  double seaLevel;
  /// Equal for sources whose chunks are equal.
  std::uint64_t key;
};

}  // namespace skerry
