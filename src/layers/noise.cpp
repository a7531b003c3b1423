#include "layers/fractal.h"
#include "layers/layer_context.h"

namespace skerry {
namespace {

void buildNoise(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const auto basis = static_cast<Basis>(settings.choiceIndex("basis"));
  const Fractal fractal{
      .basis = basis,
      .variant = settings.choiceIndex(basis == Basis::Perlin ? "gradients" : "cellular"),
      .jitter = settings.number("jitter"),
      .shape = static_cast<FractalShape>(settings.choiceIndex("fractal")),
      .wavelengthMetres = settings.number("wavelength"),
      .amplitude = settings.number("amplitude"),
      .octaves = settings.integer("octaves"),
      .lacunarity = settings.number("lacunarity"),
      .gain = settings.number("gain"),
      .seed = layer.seed("noise"),
  };
  std::optional<Warp> warp;
  if (settings.number("warp") > 0) {
    warp = fractalWarp({.basis = Basis::OpenSimplex2S,
                        .wavelengthMetres = settings.number("warp_wavelength"),
                        .amplitude = settings.number("warp"),
                        .octaves = settings.integer("warp_octaves"),
                        .seed = layer.seed("warp")});
  }
  layer.blend(fractalField(fractal, warp), {-fractalReach(fractal), fractalReach(fractal)});
}

}  // namespace

LayerType noiseLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("basis", {"opensimplex2", "opensimplex2s", "perlin", "value", "cellular"},
                "The kind of noise. At one wavelength, OpenSimplex2's features are 1.65 times "
                "finer than Perlin's."),
      P::choice("gradients", {"classic", "fine"},
                "Perlin's classic 8 directions, or 24, which favour the axes less.")
          .when("basis", {"perlin"}),
      P::choice("cellular", {"f1", "f2", "f2_minus_f1", "cell_value"},
                "The distance to the nearest or second-nearest point, the gap between the two, or "
                "one value for each cell.")
          .when("basis", {"cellular"}),
      P::number("jitter", 1, {0, 1}, "", "How far the points stray from a square grid.")
          .when("basis", {"cellular"}),
      P::distance("wavelength", 1000, wavelengthRange,
                  "Metres per lattice unit of the first octave.")
          .slider(10, 100000),
      P::number("amplitude", 100, valueRange, "m", "The first octave lies within ± this.")
          .slider(0, 2000),
      P::choice("fractal", {"fbm", "ridged", "billow"},
                "Octaves as they are, folded into sharp crests, or folded into round lumps.")
          .under("Octaves"),
      P::integer("octaves", 1, {1, 24}, "How many ever finer copies to add up.")
          .slider(1, 12)
          .under("Octaves"),
      P::number("lacunarity", 2, {1, 8}, "", "How many times finer each octave is than the last.")
          .slider(1.5, 4)
          .under("Octaves"),
      P::number("gain", 0.5, {0, 1}, "", "Each octave's amplitude as a share of the last one's.")
          .under("Octaves"),
      P::number("warp", 0, {0, 1e6}, "m", "How far a second noise pushes each position about.")
          .slider(0, 2000)
          .under("Domain warp"),
      P::distance("warp_wavelength", 1000, wavelengthRange, "The wavelength of the pushing noise.")
          .slider(10, 100000)
          .under("Domain warp"),
      P::integer("warp_octaves", 2, {1, 8}, "The octaves of the pushing noise.")
          .under("Domain warp"),
  };
  return {.name = "noise",
          .summary = "Fractal noise.",
          .parameters = layerParameters("noise", "height", true, std::move(own)),
          .build = buildNoise};
}

}  // namespace skerry
