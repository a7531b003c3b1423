#include "engine/layers/noise.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/layers/fractal_survey.h"
#include "engine/layers/layer_context.h"

namespace skerry {
namespace {

const std::vector<std::string> basesIn3d{"opensimplex2_3d", "opensimplex2s_3d", "five_vertex_3d",
                                         "bcc_bump_3d"};
const std::vector<std::string> basesIn4d{"opensimplex2_4d", "opensimplex2s_4d"};

std::vector<std::string> slicedBasesAnd(std::vector<std::string> others) {
  others.insert(others.end(), basesIn3d.begin(), basesIn3d.end());
  others.insert(others.end(), basesIn4d.begin(), basesIn4d.end());
  return others;
}

unsigned variantOf(const Settings& settings) {
  for (const char* key : {"gradients", "cellular", "random", "placement"}) {
    if (settings.applies(settings.parameter(key))) return settings.choiceIndex(key);
  }
  return 0;
}

void blendNoise(LayerContext& layer, const std::string& channel, const Fractal& fractal,
                const std::optional<Warp>& warp) {
  const Octaves octaves = surveyedOctaves(fractal);
  const Landform form = surveyedLandform(fractal, octaves);
  const Field field = fractalField(fractal, octaves, warp);
  layer.channels().groundParts.addNoise(field, std::make_shared<const NoisePart>(NoisePart{
                                                   fractal, octaves, warp, form.featureMetres}));
  layer.blend(channel, field, {-fractalReach(fractal), fractalReach(fractal)}, form);
}

bool startsHeight(const LayerContext& layer) {
  return layer.output() == "height" && layer.settings().text("blend") == "add" &&
         layer.current().hash() == constantField(0).hash();
}

void buildNoise(LayerContext& layer) {
  const Settings& settings = layer.settings();
  Fractal fractal = fractalOf(settings);
  fractal.seed = layer.seed("noise");
  fractal.period = layer.world().period;
  fractal.wavelengthMetres = layer.wavelength();
  if (settings.text("grain") == "channel") fractal.grain->turning = layer.read("grain_channel");
  if (fractal.period != 0 && fractal.rotationDegrees != 0) {
    refusePeriod(R"(turned octaves do not line up with its edges; set "octave_rotation" to 0)");
  }
  std::optional<Warp> warp;
  if (settings.number("warp") > 0) {
    warp = fractalWarp({.basis = Basis::OpenSimplex2S,
                        .wavelengthMetres = settings.number("warp_wavelength"),
                        .amplitude = settings.number("warp"),
                        .octaves = settings.integer("warp_octaves"),
                        .seed = layer.seed("warp"),
                        .period = fractal.period});
  }
  const bool isLifted =
      fractal.shape == FractalShape::Ridged && settings.flag("above_zero") && startsHeight(layer);
  if (const double lift = fractalReach(fractal); isLifted)
    layer.blend(constantField(lift), {lift, lift});
  blendNoise(layer, layer.output(), fractal, warp);

  const std::string& partner = settings.text("complement");
  if (partner.empty() || !settings.applies(settings.parameter("complement"))) return;
  if (partner == layer.output()) {
    throw InputError(fmt::format(R"("complement" and "output" are both "{}")", partner));
  }
  fractal.complement = true;
  blendNoise(layer, partner, fractal, warp);
}

}  // namespace

Fractal fractalOf(const Settings& settings) {
  Fractal fractal{
      .basis = static_cast<Basis>(settings.choiceIndex("basis")),
      .variant = variantOf(settings),
      .jitter = settings.number("jitter"),
      .shape = static_cast<FractalShape>(settings.choiceIndex("fractal")),
      .wavelengthMetres = settings.number("wavelength"),
      .amplitude = settings.number("amplitude"),
      .octaves = settings.integer("octaves"),
      .lacunarity = settings.number("lacunarity"),
      .gain = settings.number("gain"),
      .rotationDegrees = settings.number("octave_rotation"),
      .damping = settings.number("damping"),
      .fadeOrder = settings.integer("fade_order"),
      .orientation = static_cast<Orientation>(settings.choiceIndex("orientation")),
      .sliceMetres = settings.number("slice_z"),
      .fourthSliceMetres = settings.number("slice_w"),
      .wave = settings.choiceIndex("wave"),
      .stripes = settings.number("stripes"),
  };
  if (settings.text("grain") == "none") return fractal;
  if (fractal.basis == Basis::Cellular && settings.text("cellular") == "cell_value") {
    throw InputError(R"(a "grain" is a slope, and "cell_value" is flat; set "grain" to "none")");
  }
  fractal.grain = Grain{settings.number("grain_bearing")};
  return fractal;
}

LayerType noiseLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("basis",
                {"opensimplex2", "opensimplex2s", "perlin", "value", "cellular", "opensimplex2_3d",
                 "opensimplex2s_3d", "opensimplex2_4d", "opensimplex2s_4d", "five_vertex_3d",
                 "bcc_bump_3d", "neighbor_figure", "simplex_value", "poisson", "gabor"},
                "The kind of noise. At one wavelength, OpenSimplex2's features are 1.65 times "
                "finer than Perlin's.")
          .basic("Kind"),
      P::choice(
          "gradients", {"classic", "fine", "diagonal"},
          "Perlin's classic 8 directions; 24, which favour the axes less; or only the 4 diagonals.")
          .when("basis", {"perlin"}),
      P::choice("cellular", {"f1", "f2", "f2_minus_f1", "cell_value"},
                "The distance to the nearest or second-nearest point, the gap between the two, or "
                "one value for each cell.")
          .when("basis", {"cellular"}),
      P::number("jitter", 1, {0, 1}, "", "How far the points stray from a square grid.")
          .when("basis", {"cellular"}),
      P::integer("fade_order", 2, {0, 32},
                 "How many derivatives of the blend are 0 at each lattice line: 0 is linear, 1 "
                 "cubic and 2 quintic.")
          .slider(0, 8)
          .when("basis", {"perlin", "value"}),
      P::choice(
          "random", {"values", "gradients"},
          "Which is picked at random at each point. The other follows from the point's neighbours.")
          .when("basis", {"simplex_value"}),
      P::choice("placement", {"square", "simplex"},
                "One kernel somewhere in each square cell, or one on each point of a triangular "
                "lattice, which is faster.")
          .when("basis", {"gabor"}),
      P::choice(
          "wave", {"polynomial", "spline", "noise"},
          "What stands in for the sine: a polynomial that matches it, two parabolas, or noise.")
          .when("basis", {"gabor"}),
      P::number("stripes", 1.5, {0.1, 16}, "",
                "Stripes in each wavelength. More give a narrower band of frequencies.")
          .slider(0.5, 6)
          .when("basis", {"gabor"}),
      P::choice(
          "orientation", {"down_diagonal", "about_diagonal", "unturned"},
          "How the lattice is turned to hide its cubes: to look down the main diagonal, which is "
          "best for a map; half a turn about it, which treats all axes alike; or not at all.")
          .when("basis", basesIn3d),
      P::number("slice_z", 0, {-worldLimitMetres, worldLimitMetres}, "m",
                "Where the map cuts the third axis. Changing it morphs the noise.")
          .slider(0, 4000)
          .when("basis", slicedBasesAnd({})),
      P::number(
          "slice_w", 0, {-worldLimitMetres, worldLimitMetres}, "m",
          "The same for the fourth axis. A circle through both slices is an animation that loops.")
          .slider(0, 4000)
          .when("basis", basesIn4d),
      P::distance("wavelength", 1000, wavelengthRange,
                  "Metres per lattice unit of the first octave.")
          .slider(10, 100000)
          .basic("Size of hills")
          .inSubtitle("{} wide"),
      P::number("amplitude", 100, valueRange, "m", "The first octave lies within ± this.")
          .slider(0, 2000)
          .basic("Height of hills")
          .inSubtitle("±{}"),
      P::choice("fractal", {"fbm", "ridged", "billow"},
                "Octaves as they are, folded into sharp crests, or folded into round lumps.")
          .under("Octaves")
          .basic("Form"),
      P::boolean("above_zero", true,
                 "Lift ridges that start the height until they lie wholly above 0, as land. "
                 "Otherwise only their crests are out of the sea.")
          .under("Octaves")
          .when("fractal", {"ridged"}),
      P::integer("octaves", 1, {1, 24}, "How many ever finer copies to add up.")
          .slider(1, 12)
          .under("Octaves")
          .basic("Levels of detail"),
      P::number("lacunarity", 2, {1, 8}, "", "How many times finer each octave is than the last.")
          .slider(1.5, 4)
          .under("Octaves"),
      P::number("gain", 0.5, {0, 1}, "", "Each octave's amplitude as a share of the last one's.")
          .under("Octaves"),
      P::number("octave_rotation", 0, {-360, 360}, "degrees",
                "How much further anticlockwise each octave is turned than the last, so that their "
                "lattices do not line up.")
          .slider(0, 90)
          .under("Octaves"),
      P::number("damping", 0, {0, 20}, "",
                "Fades each octave where the coarser ones are steep, for smooth flanks and rough "
                "crests and floors.")
          .slider(0, 5)
          .under("Octaves"),
      P::choice("grain", {"none", "fixed", "channel"},
                "A direction, fixed or turned by a channel. Gabor noise lays its stripes along it. "
                "Any other gives its slope across it, which is streaky if the noise is round and "
                "smooth, as OpenSimplex2S is.")
          .under("Grain"),
      P::number("grain_bearing", 0, {-360, 360}, "degrees",
                "Which way the streaks run, clockwise from north.")
          .slider(0, 180)
          .when("grain", {"fixed", "channel"})
          .under("Grain"),
      P::channel("grain_channel", "",
                 "Degrees to add to the bearing at each place. Empty means the output channel.")
          .when("grain", {"channel"})
          .under("Grain"),
      P::number("warp", 0, {0, 1e6}, "m", "How far a second noise pushes each position about.")
          .slider(0, 2000)
          .under("Domain warp"),
      P::distance("warp_wavelength", 1000, wavelengthRange, "The wavelength of the pushing noise.")
          .slider(10, 100000)
          .under("Domain warp"),
      P::integer("warp_octaves", 2, {1, 8}, "The octaves of the pushing noise.")
          .under("Domain warp"),
      P::channel(
          "complement", "",
          "A second channel to write, with a noise whose gradient at each lattice point is square "
          "to this one's. Their zeros cross more squarely than those of two unrelated noises.")
          .when("basis", slicedBasesAnd({"opensimplex2", "opensimplex2s", "perlin",
                                         "neighbor_figure", "poisson"}))
          .written(),
  };
  return {.name = "noise",
          .summary = "Fractal noise.",
          .parameters = layerParameters("noise", "height", true, std::move(own)),
          .build = buildNoise,
          .wavelengthKey = "wavelength"};
}

}  // namespace skerry
