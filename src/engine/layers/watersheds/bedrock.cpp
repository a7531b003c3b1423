#include "engine/layers/watersheds/bedrock.h"

#include <algorithm>

namespace skerry {

Bedrock::Bedrock(const ErosionPlot& plot, const Landscape& landscape)
    : rain(plot.land.rain),
      perHillslope(rain.size()),
      strength(plot.bumps(ErosionPlot::Bumps::Rock)),
      talus(slopesOf(plot.land.height, plot.patch, plot.cellMetres)),
      maturity(plot.land.exposure) {
  constexpr float restingSlope = 0.78F;
  soften(talus, plot.patch, 3);
  const float cellSquareKilometres = plot.cellMetres * plot.cellMetres * 1e-6F;
  // Whoever asks for finer cells wants finer valleys.
  const float fineness = std::min(plot.cellMetres / 16, 1.0F);
  const float hillslopeKilometres = landscape.slopeMetres / 1000;
  for (std::size_t cell = 0; cell < rain.size(); ++cell) {
    rain[cell] *= cellSquareKilometres;
    const float length = hillslopeKilometres * (1 + 0.6F * plot.land.district[cell]);
    perHillslope[cell] = 1 / (length * length * fineness);
    strength[cell] = (0.5F + plot.land.hardness[cell]) * std::max(1 + 2 * strength[cell], 0.2F);
    // Slopes that the input already has may stay.
    talus[cell] = std::max(restingSlope * (1 + strength[cell]) / 2, 1.2F * talus[cell]);
    // Each level works on the last one's result, so a little age goes a long way.
    const float resistance = std::max(2 * plot.land.hardness[cell] - 1, 0.0F);
    maturity[cell] *= landscape.age * landscape.age * (1 - 0.6F * resistance);
  }
}

}  // namespace skerry
