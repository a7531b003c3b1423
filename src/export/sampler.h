#pragma once

#include <array>

#include "engine/core/turn.h"
#include "engine/recipe/plan.h"
#include "export/progress.h"

namespace skerry {

/// Samples a plan for an export. The places that it takes are on the sheet; see Turn.
class Sampler {
 public:
  Sampler(const Plan& compiled, const Backend& computer, Progress& follower, const Turn& placing);

  /// Backend::run() for a grid.
  void run(const Program& program, const Samples& grid, std::span<float* const> outputs) const;

  /// The ground and the water level at each place.
  std::vector<std::array<float, 2>> surfacesAt(std::span<const Vec2> places) const;

  /// Those that overlap a box, moved onto the sheet.
  Features features(const Box& sheet, double leastWidthMetres) const;

  const Plan& plan;
  const Backend& backend;
  Progress& progress;
  const Turn turn;

 private:
  Program surfaces_;
  /// Bakes for a back end that is not a CPU's.
  CpuBackend spareCpu_;
};

}  // namespace skerry
