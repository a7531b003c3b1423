#include <numbers>

#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/erosion/erosion_fit.h"
#include "engine/layers/erosion/pivot_directions.h"
#include "engine/layers/fractal.h"
#include "engine/layers/layer_context.h"
#include "kernels/gabor_branching.h"
#include "kernels/gabor_derivative.h"

namespace skerry {
namespace {

// The erosion kernels all have the same Args, from lib/gabor.glsl.
using ErosionArgs = kernels::gabor_pivots::Args;

constexpr double finestGullyMetres = 1.0 / 512;

void fitToPeriod(kernels::gabor_pivots::Octave& octave, Coordinate period, double cellMetres) {
  using Repeat = kernels::gabor_pivots::Repeat;
  const std::uint32_t count = lengthsInPeriod(period, cellMetres, mostRepeatCells);
  octave.rate = latticeRate(toMetres(period) / count);
  octave.repeatU = repeatOf<Repeat>(count, octave.offsetU.high);
  octave.repeatV = repeatOf<Repeat>(count, octave.offsetV.high);
}

// Returns the sum of their amplitudes.
double setOctaves(ErosionArgs& args, const LayerContext& layer, double wavelength) {
  const Settings& settings = layer.settings();
  Random offsets(layer.seed("pivots"));
  double amplitude = settings.number("strength") * wavelength / (2 * std::numbers::pi);
  double steering = settings.number("branching");
  // The other styles carve at every zero of the noise, which is twice a stripe.
  const double gulliesPerStripe = settings.text("style") == "branching" ? 1 : 2;
  double total = 0;
  while (args.octaveCount < settings.integer("octaves") && wavelength >= finestGullyMetres &&
         fitsPeriod(layer.world().period, wavelength)) {
    const double cellMetres = wavelength * gulliesPerStripe * kernels::gabor_pivots::cyclesPerCell;
    kernels::gabor_pivots::Octave& octave = args.octaves[args.octaveCount++];
    octave = {.rate = latticeRate(cellMetres),
              .offsetU = uniformWide(offsets.bits()),
              .offsetV = uniformWide(offsets.bits()),
              .wavelength = static_cast<float>(wavelength),
              .turnsPerMetre = uniformReal(1 / (wavelength * gulliesPerStripe)),
              .amplitude = uniformReal(amplitude),
              .steering = uniformReal(steering)};
    if (layer.world().period != 0) fitToPeriod(octave, layer.world().period, cellMetres);
    total += amplitude;
    wavelength /= settings.number("lacunarity");
    amplitude *= settings.number("gain");
    steering *= settings.number("gain") * settings.number("lacunarity");
  }
  return total;
}

Field wanderField(const LayerContext& layer, double wavelength) {
  const Settings& settings = layer.settings();
  return fractalField({.basis = Basis::Perlin,
                       .variant = 1,
                       .wavelengthMetres = wavelength / 2,
                       .amplitude = wavelength / 8 * settings.number("wander"),
                       .octaves = settings.integer("octaves"),
                       .seed = layer.seed("wander"),
                       .period = layer.world().period});
}

void buildErosion(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const ErosionFit fit(layer);
  const double shoreFade = settings.number("shore_fade");
  ErosionArgs args{
      .braided = settings.text("style") == "braided" ? 1U : 0U,
      .multiplies = settings.text("mode") == "multiplicative" ? 1U : 0U,
      .inverseTapStep = uniformReal(1 / toMetres(fit.tapStep)),
      .inverseFullSlope = uniformReal(1 / settings.number("full_slope")),
      .valleyHeight = uniformReal(fit.valleyHeight),
      .inverseHeightSpan = uniformReal(1 / fit.heightSpan),
      .peakTarget = uniformReal(settings.number("peak_lift")),
      .valleyTarget = uniformReal(settings.number("valley_cut")),
      .softness = uniformReal(settings.number("softness")),
      .sharpness = uniformReal(settings.number("sharpness")),
      .recovery = uniformReal(settings.number("crest_detail")),
      .seaLevel = uniformReal(layer.world().seaLevel),
      .inverseShoreFade = shoreFade > 0 ? uniformReal(1 / std::max(shoreFade, 1e-3)) : 0};
  const double amplitudes = setOctaves(args, layer, fit.wavelengthMetres);

  Node node{.inputs = {fit.ground, fit.taps[0], fit.taps[1], fit.taps[2],
                       wanderField(layer, fit.wavelengthMetres)},
            .outputCount = 2,
            .wrap = {layer.world().period}};
  const std::string& style = settings.text("style");
  if (style == "rounded" || style == "braided") {
    node.kernel = &kernels::gabor_pivots::kernel;
    node.passes = std::make_shared<PivotDirections>(args, fit.guide);
  } else {
    node.kernel = style == "branching" ? &kernels::gabor_branching::kernel
                                       : &kernels::gabor_derivative::kernel;
    node.args = packArgs(args);
  }
  const Field eroded = makeField(std::move(node));

  const Range before = layer.currentBounds();
  const double altitude =
      args.multiplies != 0 ? (before.high - args.valleyHeight) / fit.heightSpan : 1;
  const double reach = amplitudes * std::max({1.0F, args.peakTarget, args.valleyTarget}) *
                       std::clamp(altitude, 0.0, 1e6);
  if (const auto& land = layer.channels().watersheds; land && land->channel == layer.output()) {
    layer.limitTo(land->hillside);
  }
  layer.write(eroded, {before.low - reach, before.high + reach});
  layer.declareGround(eroded, eroded, fit.landform);
  layer.write("ridge", eroded.sibling(1), {-1, 1});
}

}  // namespace

LayerType gaborErosionLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("style", {"branching", "rounded", "braided", "derivative"},
                "Tree-like gullies between sharp ridges; creases between round spurs; creases "
                "that cross; or uneven creases from a noise's derivative.")
          .basic()
          .inSubtitle(),
      P::distance("wavelength", 0, {0, wavelengthRange.high},
                  "The spacing of the largest gullies. At 0 it suits the size of the land's forms.")
          .slider(30, 10000)
          .zeroIs("Auto")
          .basic("Gully spacing")
          .inSubtitle("{} apart"),
      P::number("strength", 0.32, {0, 4}, "", "The slope of the largest gullies' sides.")
          .slider(0, 1)
          .basic("Gully depth"),
      P::integer("octaves", 5, {1, 12}, "How many times gullies branch into finer ones.")
          .slider(1, 9),
      P::number("wear", 0.85, {0, 1}, "",
                "How far the fine octaves of the noise layers above are worn down, so that gullies "
                "are not lost in their roughness."),
      P::choice("mode", {"additive", "multiplicative"},
                "The same depth everywhere, or in proportion to the height above the valleys."),

      P::boolean("auto_fit", true,
                 "Smooth the guide to suit the gullies, so that they never tear the ground, and "
                 "find a peak_height of 0. Otherwise the guide must be smooth already.")
          .under("Where"),
      P::channel("guide", "",
                 "The channel whose slope the gullies run down. Empty means the output channel, "
                 "without any island's coast detail.")
          .under("Where")
          .holding(ChannelUse::Heights),
      P::number("shore_fade", 40, {0, 1e5}, "m",
                "Erosion fades in over this height above sea level, and never cuts below it. At "
                "0 it ignores the sea.")
          .slider(0, 500)
          .under("Where"),
      P::number("full_slope", 0.4, {0.001, 100}, "",
                "The guide's slope, as rise over run, at which gullies reach full depth.")
          .slider(0.02, 1)
          .under("Where"),
      P::number("valley_height", 0, valueRange, "m",
                "Flat ground this low, from sea level, is a valley floor. If this and peak_height "
                "are both 0, auto_fit finds both.")
          .slider(-1000, 1000)
          .under("Where"),
      P::number("peak_height", 0, valueRange, "m",
                "Flat ground this far above sea level is a summit. At 0, auto_fit finds it.")
          .slider(0, 4000)
          .under("Where"),

      P::number("branching", 1, {0, 2}, "", "How sharply tributaries turn. At 0 they run parallel.")
          .under("Form"),
      P::number("wander", 0.5, {0, 1}, "", "How crooked ridges and creases are.").under("Form"),
      P::number("sharpness", 0.4, {0, 1}, "", "From round ridges to V-shaped ones.")
          .when("style", {"branching"})
          .under("Form"),
      P::number("crest_detail", 1, {0, 3}, "",
                "How close fine gullies come to larger ridges and creases. At 0 those keep wide, "
                "smooth flanks.")
          .when("style", {"branching"})
          .under("Form"),
      P::number("softness", 0.2, {0.05, 1}, "", "Blurs the places where gullies fork.")
          .under("Form"),
      P::number("peak_lift", 1.5, {0, 3}, "", "How far flat summits are drawn up into points.")
          .under("Form"),
      P::number("valley_cut", 0.5, {0, 3}, "", "How far flat valley floors are lowered.")
          .under("Form"),
      P::number("lacunarity", 2, {1.5, 3}, "", "How many times finer each octave is than the last.")
          .under("Form"),
      P::number("gain", 0.45, {0, 0.7}, "", "Each octave's depth as a share of the last one's.")
          .slider(0.3, 0.6)
          .under("Form"),
  };
  return {.name = "gabor_erosion",
          .summary = "Carves gullies and ridges down every slope.",
          .parameters = layerParameters("gabor_erosion", "height", false, std::move(own)),
          .build = buildErosion,
          .alsoWrites = {"ridge"},
          .wavelengthKey = "wavelength",
          .stage = [](const Settings&) { return Stage::Erosion; }};
}

}  // namespace skerry
