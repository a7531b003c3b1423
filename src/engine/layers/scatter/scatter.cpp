#include "engine/layers/scatter/scatter.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/geometry/wang_tiles.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/drawn/coats.h"
#include "engine/layers/fractal.h"
#include "engine/layers/layer_context.h"
#include "kernels/scatter_chance.h"

namespace skerry {
namespace {

struct Habitat {
  Biome biome;
  double trees;
  double rocks;
};

// Every biome of the land.
constexpr Habitat habitats[] = {
    {Biome::Beach, 0, 0.1},
    {Biome::BareRock, 0, 1},
    {Biome::Snow, 0, 0.15},
    {Biome::Tundra, 0.01, 0.6},
    {Biome::BorealForest, 0.85, 0.15},
    {Biome::TemperateGrassland, 0.02, 0.1},
    {Biome::Woodland, 0.3, 0.15},
    {Biome::TemperateSeasonalForest, 0.85, 0.05},
    {Biome::TemperateRainForest, 1, 0.05},
    {Biome::SubtropicalDesert, 0, 0.3},
    {Biome::Savanna, 0.08, 0.1},
    {Biome::TropicalRainForest, 1, 0.02},
    {Biome::Sand, 0, 0.1},
    {Biome::Grass, 0.6, 0.1},
    {Biome::Rock, 0.1, 0.6},
    {Biome::Mountain, 0, 1},
};

std::string habitatKey(Biome biome) {
  return "in_" + biomes()[static_cast<unsigned>(biome)].name;
}

void buildScatter(LayerContext& layer) {
  const Settings& settings = layer.settings();
  ChannelSet& channels = layer.channels();
  const auto kind = static_cast<ScatterKind>(settings.choiceIndex("kind"));
  const double spacing = settings.number("spacing");
  const Coordinate period = layer.world().period;
  if (period != 0 && toMetres(period) < WangTiles::side * spacing) {
    refusePeriod(
        fmt::format("the period must be at least {} times the \"spacing\"", WangTiles::side));
  }

  if (!fitsPeriod(period, settings.number("patch_size")))
    refusePeriod(R"(its "patch_size" is too fine for so long a period)");

  const double slopeLow = settings.number("slope_low");
  const double slopeHigh = settings.number("slope_high");
  kernels::scatter_chance::Args args{.density = uniformReal(settings.number("density")),
                                     .slopeLow = uniformReal(slopeLow),
                                     .slopeHigh = uniformReal(slopeHigh),
                                     .patchiness = uniformReal(settings.number("patchiness"))};
  const std::string& habitat = settings.text("habitat");
  if (habitat == "anywhere")
    std::fill(std::begin(args.biomeWeights), std::end(args.biomeWeights), 1.0F);
  for (const Habitat& land : habitats) {
    if (habitat == "anywhere") break;
    args.biomeWeights[static_cast<unsigned>(land.biome)] =
        uniformReal(habitat == "natural" ? naturalWeight(kind, land.biome)
                                         : settings.number(habitatKey(land.biome)));
  }
  const Field groves = fractalField({.basis = Basis::OpenSimplex2S,
                                     .wavelengthMetres = settings.number("patch_size"),
                                     .amplitude = 0.6,
                                     .octaves = 3,
                                     .seed = layer.seed("groves"),
                                     .period = period});
  const Field height = channels.field("height");
  Field chance =
      makeField({.kernel = &kernels::scatter_chance::kernel,
                 .args = packArgs(args),
                 .inputs = {channels.field("biome"), slopeField(height, layer.world().slopeStep),
                            height, channels.field("water_level"), groves,
                            settings.text("mask").empty() ? constantField(1) : layer.read("mask"),
                            habitat == "natural" ? channels.sediment() : constantField(0)},
                 .outputCount = 2});
  Field masked = chance.sibling(1);
  if (channels.woods && kind == ScatterKind::Tree && habitat == "natural") {
    // A few stand in the open.
    const Field share = fadedField(constantField(0.025), constantField(1.6), *channels.woods);
    masked = fadedField(constantField(0), masked, share);
    chance = fadedField(constantField(0), chance, share);
  }
  layer.write(outsideClearing(channels, chance), {0, 1});
  const double usualSize = kind == ScatterKind::Tree ? 14 : 2;
  channels.scatters.push_back(
      {settings.text("id"), kind, spacing, usualSize * settings.number("scale"),
       settings.number("scale_variation"), layer.seed("points"), period, masked});
}

}  // namespace

double naturalWeight(ScatterKind kind, Biome biome) {
  for (const Habitat& land : habitats) {
    if (land.biome == biome) return kind == ScatterKind::Tree ? land.trees : land.rocks;
  }
  return 0;
}

LayerType scatterLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("kind", {"tree", "rock"},
                "What to place. A tree is 14 m tall, and a rock 2 m wide.")
          .basic()
          .inSubtitle(),
      P::distance("spacing", 8, {0.1, 1e5}, "No two stand nearer than this.")
          .slider(1, 200)
          .basic()
          .inSubtitle("{} apart"),
      P::number("density", 1, {0, 1}, "",
                "The share of places that are filled where everything else suits.")
          .basic(),
      P::number("scale", 1, {0.01, 100}, "", "Multiplies the size.").slider(0.2, 4).basic("Size"),
      P::number("scale_variation", 0.3, {0, 0.9}, "",
                "How far each one's size strays either way, as a share."),
      P::number("slope_low", 0, {0, 90}, "degrees",
                "None stands on ground flatter than this. Raise the upper limit along with it.")
          .under("Where"),
      P::number("slope_high", 40, {0, 90}, "degrees", "None stands on ground steeper than this.")
          .under("Where"),
      P::number("patchiness", 0.6, {0, 1}, "", "From an even cover to groves and clearings.")
          .under("Where")
          .basic("Groves"),
      P::distance("patch_size", 400, wavelengthRange, "The wavelength of the groves.")
          .slider(20, 5000)
          .under("Where"),
      P::choice("habitat", {"natural", "anywhere", "chosen"},
                "Trees in forests and rocks on bare ground; any dry land alike; or a weight of "
                "your own for each biome.")
          .under("Where"),
  };
  for (const Habitat& land : habitats) {
    own.push_back(P::number(habitatKey(land.biome), land.trees, {0, 1}, "",
                            "Multiplies the density here. The default suits trees.")
                      .when("habitat", {"chosen"})
                      .under("Biomes"));
  }
  return {.name = "scatter",
          .summary = "Places trees or rocks by biome and slope, and writes the chance of one.",
          .parameters = layerParameters("scatter", "scatter", false, std::move(own)),
          .build = buildScatter,
          .reads = Reading::Biomes};
}

}  // namespace skerry
