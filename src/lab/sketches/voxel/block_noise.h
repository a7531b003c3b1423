#pragma once

#include "engine/core/parameter.h"
#include "engine/graph/cpu_backend.h"
#include "engine/layers/fractal.h"
#include "lab/sketches/voxel/blocks.h"

namespace skerry {

/// One octave of 3D OpenSimplex2S, with a voxel for a metre.
Fractal blockFractal(const VoxelSite& site, std::string_view purpose, double wavelength,
                     double amplitude = 1);

/// At a height above the site's floor, for some columns.
std::vector<float> sampleColumns(Fractal fractal, const VoxelSite& site,
                                 std::span<const int> columns, double height);

/// A noise that remembers each column's last value. Its slope is bounded, so that says what the
/// values a little higher can be, often without working them out.
class BoundedNoise {
 public:
  /// No slope of the noise exceeds this many amplitudes in a wavelength: it is the greatest sum, at
  /// any place, of the most that each lattice point can add.
  static constexpr double steepestPossible = 8.25;

  BoundedNoise(const Fractal& fractal, const VoxelSite& site);

  Range bounds(int column, double height) const;
  void evaluate(std::span<const int> columns, double height);
  /// From the last evaluate() of the column.
  double value(int column) const { return values_[column]; }
  std::size_t evaluations() const { return evaluations_; }

 private:
  Fractal fractal_;
  const VoxelSite* site_;
  std::vector<float> values_;
  std::vector<double> heights_;
  std::size_t evaluations_ = 0;
};

}  // namespace skerry
