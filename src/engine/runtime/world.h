#pragma once

#include <map>
#include <string>

#include "engine/graph/cpu_backend.h"
#include "engine/recipe/scatter_sampler.h"
#include "skerry/skerry.h"

/// A recipe compiled for the C API. Its methods throw InputError for a bad argument.
struct skerry_world {
  skerry_world(std::string_view recipeJson, const skerry_options& options);

  void sampleGrid(std::string_view channel, skerry::Vec2 northWest, double step, int width,
                  int height, float* out) const;
  /// Writes each point's outputs side by side.
  void samplePoints(const skerry::Program& program, const double* xy, std::size_t count,
                    float* out) const;
  const skerry::Program& programOf(std::string_view channel) const;

  skerry::Plan plan;
  skerry::CpuBackend cpu;
  /// Compiled ahead, so that a call for a single point stays cheap and needs no lock.
  std::map<std::string, skerry::Program, std::less<>> programs;
  skerry::Program normals;
  skerry::ScatterSampler scatter{plan};
};
