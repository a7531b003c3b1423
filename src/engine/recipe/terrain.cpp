#include "engine/recipe/terrain.h"

#include <algorithm>
#include <atomic>

#include "engine/core/hash.h"

namespace skerry {

bool Terrain::hasChannel(std::string_view name) const {
  return std::any_of(plan->channels().begin(), plan->channels().end(),
                     [&](const Channel& channel) { return channel.name == name; });
}

std::vector<std::vector<float>> Terrain::sample(std::span<const std::string> channels,
                                                const Samples& samples, double detailMetres) const {
  return samplePlanes(*backend, plan->program(channels), samples, detailMetres);
}

Terrain makeTerrain(Plan plan, std::shared_ptr<const Backend> backend) {
  static std::atomic<std::uint64_t> lastKey = 0;
  return {std::make_shared<const Plan>(std::move(plan)), std::move(backend), hashOf(++lastKey)};
}

Terrain onBackend(const Terrain& terrain, std::shared_ptr<const Backend> backend) {
  if (backend == terrain.backend) return terrain;
  const std::uint64_t key = hashOf(terrain.key, backend->name());
  return {terrain.plan, std::move(backend), key};
}

std::vector<std::vector<float>> samplePlanes(const Backend& backend, const Program& program,
                                             const Samples& samples, double detailMetres) {
  std::vector<std::vector<float>> planes(program.outputs().size());
  std::vector<float*> outputs;
  for (std::vector<float>& plane : planes) {
    plane.resize(samples.count());
    outputs.push_back(plane.data());
  }
  backend.run(program, samples, outputs, detailMetres);
  return planes;
}

std::vector<Coordinate> spacedCoordinates(double firstMetres, double stepMetres, int count) {
  std::vector<Coordinate> coordinates(count);
  for (int i = 0; i < count; ++i) coordinates[i] = toCoordinate(firstMetres + i * stepMetres);
  return coordinates;
}

}  // namespace skerry
