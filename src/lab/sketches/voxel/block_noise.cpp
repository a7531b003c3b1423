#include "lab/sketches/voxel/block_noise.h"

#include <algorithm>

#include "engine/core/hash.h"

namespace skerry {

Fractal blockFractal(const VoxelSite& site, std::string_view purpose, double wavelength,
                     double amplitude) {
  return {.basis = Basis::OpenSimplex2SIn3d,
          .wavelengthMetres = wavelength,
          .amplitude = amplitude,
          .seed = hashOf(site.seed, purpose, wavelength),
          .orientation = Orientation::AboutDiagonal};
}

std::vector<float> sampleColumns(Fractal fractal, const VoxelSite& site,
                                 std::span<const int> columns, double height) {
  if (columns.empty()) return {};
  fractal.sliceMetres = site.origin.z + height;
  std::vector<Vec2> places(columns.size());
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const int row = columns[i] / site.side;
    places[i] = {site.origin.x + columns[i] % site.side + 0.5, site.origin.y + row + 0.5};
  }
  return CpuBackend().sampleAt(Program(fractalField(fractal)), places);
}

BoundedNoise::BoundedNoise(const Fractal& fractal, const VoxelSite& site)
    : fractal_(fractal),
      site_(&site),
      values_(site.ground.size()),
      heights_(site.ground.size(), -1e9) {}

Range BoundedNoise::bounds(int column, double height) const {
  // The slack covers the rounding of floats.
  const double most = fractal_.amplitude * 1.001;
  const double drift =
      fractal_.amplitude *
      (steepestPossible * std::abs(height - heights_[column]) / fractal_.wavelengthMetres + 1e-4);
  return {std::max(values_[column] - drift, -most), std::min(values_[column] + drift, most)};
}

void BoundedNoise::evaluate(std::span<const int> columns, double height) {
  const std::vector<float> values = sampleColumns(fractal_, *site_, columns, height);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    values_[columns[i]] = values[i];
    heights_[columns[i]] = height;
  }
  evaluations_ += columns.size();
}

}  // namespace skerry
