#include "engine/layers/rivers/route_heights.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/layers/fractal.h"

namespace skerry {

SquareGrid<float> routeNoise(int side, std::uint64_t seed, const CpuBackend& cpu) {
  std::vector<Coordinate> axis(side);
  for (int i = 0; i < side; ++i) axis[i] = toCoordinate(i);
  const Field noise = fractalField({.basis = Basis::OpenSimplex2S,
                                    .wavelengthMetres = 18,
                                    .amplitude = 0.7,
                                    .octaves = 2,
                                    .gain = 0.4,
                                    .seed = hashOf(seed, std::string_view("route"))});
  SquareGrid<float> grid(side);
  grid.cells = cpu.sample(Program(noise), Samples::grid(axis, axis));
  return grid;
}

SquareGrid<float> routeHeights(const SquareGrid<float>& heights, const SquareGrid<float>& noise,
                               double cellMetres, double stairMetres) {
  const SquareGrid<float> trend = blurred(heights, 5);
  const auto slack = static_cast<float>(0.6 * stairMetres);
  // How far any ground may be moved. A river may have to cut about this deep for it.
  const auto liberty = static_cast<float>(0.03 * cellMetres);
  SquareGrid<float> departure = heights;
  for (int cell = 0; cell < heights.size(); ++cell) {
    departure[cell] = std::max(std::abs(heights[cell] - trend[cell]) - slack, 0.0F);
  }
  const SquareGrid<float> roughness = blurred(departure, 3);

  const int side = heights.side;
  SquareGrid<float> route = heights;
  for (int cell = side; cell < route.size() - side; ++cell) {
    const float evened =
        std::clamp(trend[cell], heights[cell] - slack, heights[cell] + slack + 2 * liberty);
    const Vec2 acrossTwoCells{trend[cell + 1] - trend[cell - 1],
                              trend[cell + side] - trend[cell - side]};
    const auto rise = static_cast<float>(length(acrossTwoCells));
    // Troughs as steep as an even slope turn the water aside, but seldom uphill.
    const float trough = std::max(std::min(rise, liberty), 2 * rise - 8 * roughness[cell]);
    // The blur's faint tail would otherwise draw a gutter round every flat.
    const float change = evened + trough * noise[cell] - heights[cell];
    route[cell] += change - std::clamp(change, -liberty / 4, liberty / 4);
  }
  return route;
}

}  // namespace skerry
