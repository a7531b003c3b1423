#pragma once

#include <memory>

#include "engine/graph/backend.h"
#include "engine/recipe/plan.h"

namespace skerry {

/// A compiled recipe and the processor that runs it: all that a job needs to sample the world.
struct Terrain {
  std::shared_ptr<const Plan> plan;
  std::shared_ptr<const Backend> backend;
  /// Differs between any two terrains that might give different values.
  std::uint64_t key = 0;

  bool hasChannel(std::string_view name) const;
  /// One plane of values for each channel. `detailMetres` is as in Backend::run().
  std::vector<std::vector<float>> sample(std::span<const std::string> channels,
                                         const Samples& samples, double detailMetres) const;
};

/// Gives the plan a key of its own.
Terrain makeTerrain(Plan plan, std::shared_ptr<const Backend> backend);

Terrain onBackend(const Terrain& terrain, std::shared_ptr<const Backend> backend);

std::vector<std::vector<float>> samplePlanes(const Backend& backend, const Program& program,
                                             const Samples& samples, double detailMetres);

/// `count` coordinates from `firstMetres`, `stepMetres` apart.
std::vector<Coordinate> spacedCoordinates(double firstMetres, double stepMetres, int count);

}  // namespace skerry
