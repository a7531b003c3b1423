#include "engine/layers/erosion/erosion_fit.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/shaping/coarse_spline.h"
#include "engine/layers/shaping/resampling_passes.h"
#include "kernels/steady_guide.h"

namespace skerry {
namespace {

// The guide's slope is measured over this share of the first wavelength. Over less, the rounding
// of its heights would show as grain.
constexpr double tapShare = 1.0 / 16;
constexpr double gulliesPerFeature = 4;
// Gullies further apart than this many reliefs would be deeper than the valleys that they run into.
constexpr double widestGullyInReliefs = 1.3;
// The cell of the smoothed guide, in wavelengths.
constexpr double guideCellShare = 0.5;
// Slopes start to shrink where the ground around is this many full slopes steep.
constexpr double steepFullSlopes = 1.5;
// For ground without forms of a known size.
constexpr double plainWavelengthMetres = 500;

// The usual heights of the ground that is eroded.
Range erodedHeights(const LayerContext& layer, const Landform& land) {
  const double sea = layer.world().seaLevel;
  if (land.featureMetres == 0) return {sea, sea + plainWavelengthMetres};
  if (layer.settings().number("shore_fade") == 0 || land.heights.low >= sea) return land.heights;
  // Even where the usual summit is under water, the rare one is not.
  const double leastRelief = (land.heights.high - land.heights.low) / 4;
  return {sea, std::max(land.heights.high, sea + leastRelief)};
}

double suitedWavelength(const LayerContext& layer, const Landform& land, Range heights) {
  double metres = plainWavelengthMetres;
  if (land.featureMetres > 0 && heights.high > heights.low) {
    metres = std::min(land.featureMetres / gulliesPerFeature,
                      (heights.high - heights.low) * widestGullyInReliefs);
  }
  const Coordinate period = layer.world().period;
  if (period != 0) metres = std::min(metres, toMetres(period) / gulliesPerFeature);
  metres = std::clamp(metres, wavelengthRange.low, wavelengthRange.high);
  while (!fitsPeriod(period, metres)) metres *= 2;
  return metres;
}

std::array<Field, 3> steadyTaps(const LayerContext& layer, const ErosionFit& fit) {
  const double cell = fit.wavelengthMetres * guideCellShare;
  const Field spline = coarseSpline(fit.guide, cell, layer.world().period);
  if (spline.node->passes->unbakedDepth() > deepestResampling) {
    throw InputError(fmt::format(
        "at most {} erosions or smooth layers can guide one another in turn, because each "
        "multiplies the work; copy the ground to its own channel and use that as the \"guide\"",
        deepestResampling));
  }
  const kernels::steady_guide::Args args{
      .tapStep = uniformReal(toMetres(fit.tapStep)),
      .inverseSteepSlope =
          uniformReal(1 / (steepFullSlopes * layer.settings().number("full_slope"))),
      .inverseTallSlope = uniformReal(cell / fit.heightSpan),
      .middleHeight = uniformReal(fit.valleyHeight + fit.heightSpan / 2)};
  const Field here =
      makeField({.kernel = &kernels::steady_guide::kernel,
                 .args = packArgs(args),
                 .inputs = {spline, spline.sibling(1), spline.sibling(2), spline.sibling(3)},
                 .outputCount = 3});
  return {here, here.sibling(1), here.sibling(2)};
}

}  // namespace

ErosionFit::ErosionFit(const LayerContext& layer) {
  const Settings& settings = layer.settings();
  const ChannelSet& channels = layer.channels();
  const bool fits = settings.flag("auto_fit");
  const Landform land = channels.landform(layer.channelName("guide"));
  const Range found = erodedHeights(layer, land);
  wavelengthMetres = settings.number("wavelength") > 0
                         ? std::max(layer.wavelength(), wavelengthRange.low)
                         : suitedWavelength(layer, land, found);

  const double sea = layer.world().seaLevel;
  double valley = settings.number("valley_height");
  double peak = settings.number("peak_height");
  if (fits && peak == 0) {
    if (valley == 0) valley = found.low - sea;
    peak = found.high - sea;
  }
  valleyHeight = sea + std::min(valley, peak);
  heightSpan = std::max(std::abs(peak - valley), 1e-3);

  const double featureMetres = wavelengthMetres * gulliesPerFeature;
  const double wear = settings.number("wear");
  ground = channels.groundParts.worn(layer.current(), featureMetres, wear);
  tapStep = toCoordinate(wavelengthMetres * tapShare);
  if (fits) {
    guide = channels.groundParts.guide(layer.read("guide"), featureMetres, wear,
                                       2 * guideCellShare * wavelengthMetres);
    taps = steadyTaps(layer, *this);
  } else {
    guide = settings.text("guide").empty() ? layer.smoothedCurrent() : layer.read("guide");
    guide = channels.groundParts.worn(guide, featureMetres, wear);
    taps = {guide, tap(guide, {tapStep, 0}), tap(guide, {0, tapStep})};
  }
  // A later erosion then cuts finer gullies into the sides of these.
  landform = {wavelengthMetres, channels.landform(layer.output()).heights};
}

}  // namespace skerry
