#include "engine/layers/biomes/land_cover.h"

#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/biomes/whittaker.h"
#include "engine/layers/detail/land_form.h"
#include "kernels/land_colors.h"
#include "kernels/land_cover.h"

namespace skerry {
namespace {

// Mostly within ±0.5.
Field coverNoise(const LayerContext& layer, std::string_view purpose, double wavelength,
                 int octaves) {
  const Coordinate period = layer.world().period;
  while (!fitsPeriod(period, wavelength)) wavelength *= 2;
  return fractalField({.basis = Basis::Perlin,
                       .variant = 1,
                       .wavelengthMetres = wavelength,
                       .amplitude = 0.55,
                       .octaves = octaves,
                       .gain = 0.68,
                       .seed = layer.seed(purpose),
                       .period = period});
}

}  // namespace

void followLand(LayerContext& layer, const Field& climate, const Field& temperature,
                const Field& sea) {
  const Settings& settings = layer.settings();
  ChannelSet& channels = layer.channels();
  const Coordinate step = toCoordinate(layer.world().slopeStep);
  const Field height = channels.field("height");
  const Field broad = coverNoise(layer, "broad", 1.5 * settings.number("patch_size"), 4);
  const Field fine = coverNoise(layer, "fine", 36, 5);
  const kernels::land_cover::Args rules{
      .inverseTapStep = uniformReal(1 / toMetres(step)),
      .seaLevel = uniformReal(layer.world().seaLevel),
      .inverseBeachHeight = uniformReal(1 / std::max(settings.number("beach_height"), 1e-3)),
      .inverseRockSlope = uniformReal(1 / slopeOfDegrees(settings.number("rock_slope"))),
      .snowTemperature = uniformReal(settings.number("snow_temperature")),
      .hasSnow = channels.detailChannels.contains("snow") ? 1.0F : 0.0F};
  constexpr int coverOutputs = 6;
  const Field cover =
      makeField({.kernel = &kernels::land_cover::kernel,
                 .args = packArgs(rules),
                 .inputs = {height, tap(height, {step, 0}), tap(height, {0, step}),
                            channels.field("river"), channels.field("ridge"), channels.sediment(),
                            channels.watersheds ? channels.field("flow") : constantField(0),
                            detailChannel(channels, "outcrop"), detailChannel(channels, "scree"),
                            detailChannel(channels, "snow"), temperature, sea, broad, fine},
                 .outputCount = coverOutputs});

  std::vector<Field> inputs;
  for (const Field& node : {climate, cover}) {
    for (int k = 0; k < coverOutputs; ++k) inputs.push_back(node.sibling(k));
  }
  inputs.insert(inputs.end(), {detailChannel(channels, "strata"), broad, fine});
  const auto color = [&](const char* key) { return settings.get<Color>(key).packed(); };
  std::vector<std::string> materials = materialChannels();
  materials.insert(materials.end(), {"material_scree", "material_gravel"});
  const Field biome =
      makeField({.kernel = &kernels::land_colors::kernel,
                 .args = packArgs(kernels::land_colors::Args{
                     color("color_beach"), color("color_bare_rock"), color("color_snow")}),
                 .inputs = std::move(inputs),
                 .outputCount = 2 + static_cast<int>(materials.size())});
  layer.write(biome, {0, 255});
  layer.write("color", biome.sibling(1), {});
  for (int k = 0; k < std::ssize(materials); ++k)
    layer.write(materials[k], biome.sibling(2 + k), {0, 1});
  channels.woods = layer.masked(constantField(1), biome.sibling(3));
}

}  // namespace skerry
