#pragma once

#include <span>
#include <string_view>

#include "engine/graph/cpu_backend.h"
#include "engine/recipe/scatter_sampler.h"
#include "engine/runtime/caller_recipe.h"
#include "engine/runtime/detail_levels.h"
#include "skerry/skerry.h"

/// A recipe compiled for the C API. Its methods throw InputError for a bad argument.
struct skerry_world {
  skerry_world(std::string_view recipeJson, const skerry_options& options);

  void sampleGrid(const skerry::ChannelProgram& channels, skerry::Vec2 northWest, double step,
                  int width, int height, const skerry::DetailLevels& detail,
                  std::span<float* const> outputs) const;
  /// Output k of point i goes to outputs[k][i * stride].
  void samplePoints(const skerry::ChannelProgram& channels, const double* xy, std::size_t count,
                    const skerry::DetailLevels& detail, std::span<float* const> outputs,
                    std::size_t stride = 1) const;

  skerry::CallerRecipe recipe;
  skerry::Plan plan;
  skerry::CpuBackend cpu;
  skerry::ProgramCache programs{plan};
  skerry::ScatterSampler scatter{plan};
};
