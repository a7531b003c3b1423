#include "engine/layers/biomes/whittaker.h"

#include "engine/core/exact_math.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/biome.h"
#include "engine/layers/biomes/climate.h"
#include "engine/layers/biomes/land_cover.h"
#include "engine/layers/detail/land_form.h"
#include "engine/layers/fractal.h"
#include "engine/layers/shaping/coarse_spline.h"
#include "kernels/open_sea.h"
#include "kernels/unsquish.h"
#include "kernels/whittaker.h"

namespace skerry {
namespace {

namespace diagram = kernels::whittaker;

static_assert(diagram::firstClimateBiome == static_cast<unsigned>(Biome::Tundra) &&
              diagram::rockBiome == static_cast<unsigned>(Biome::BareRock));

// A border fades over this many centimetres of rain for each degree.
constexpr double centimetresPerDegree = 7;

// In the kernel's order of borders.
const Curve& diagramBorder(int index) {
  static const Curve borders[diagram::borderCount] = {
      {{0, 14.1}, {52, 17.9}, {75, 18.6}, {125, 19.1}, {235, 19.2}, {340, 20.5}},
      {{19, -6.7}, {30, -6.0}, {50, -5.3}, {108, -4.1}},
      {{38, -0.7}, {50, 1.2}, {80, 2.5}, {160, 3.2}, {201, 4.4}},
      {{18, 53}, {25, 70}, {27.5, 82}, {29.6, 100}},
      {{19, 235}, {22.5, 242}, {25, 251}, {28.5, 281}},
      {{-10, 2}, {-5, 13}, {0, 23}, {10, 40}, {18, 53}},
      {{-10, 2}, {-5, 25}, {0, 39}, {2.5, 48}, {5, 61}, {10, 91}, {15, 113}, {19, 126}},
      {{3.2, 161}, {5, 186}, {7.5, 202}, {10, 212}, {15, 227}, {19, 235}},
  };
  return borders[index];
}

// The scores of grass, forest, soil and sand in each climate, from tundra.
constexpr float groundCover[diagram::climateCount][diagram::coverCount] = {
    {0.8F, 0, 0.8F, 0},     {0.6F, 1, 0.3F, 0}, {1, 0.2F, 0.7F, 0.1F},
    {0.9F, 0.75F, 0.5F, 0}, {0.8F, 1, 0.1F, 0}, {0.7F, 1, 0, 0},
    {0.1F, 0, 0.75F, 1},    {1, 0.8F, 0.6F, 0}, {0.75F, 1, 0, 0},
};

std::string colorKey(unsigned biome) {
  return "color_" + biomes()[biome].name;
}

void setDiagram(diagram::Args& args, const Settings& settings) {
  for (int index = 0; index < diagram::borderCount; ++index) {
    diagram::Border& border = args.borders[index];
    border.first = uniformReal(diagramBorder(index)[0].y);
    for (const CurveSegment& part : curveSegments(diagramBorder(index), false)) {
      border.ramps[border.count++] = {uniformReal(part.start.x), uniformReal(1 / part.width),
                                      uniformReal(part.linear)};
    }
  }
  for (int k = 0; k < diagram::climateCount; ++k) {
    const std::string key = colorKey(static_cast<unsigned>(Biome::Tundra) + k);
    args.climates[k].color = settings.get<Color>(key).packed();
    std::copy_n(groundCover[k], diagram::coverCount, args.climates[k].cover);
  }
  // Golden-angle turns apart, so that no two materials' patches coincide.
  for (std::size_t m = 0; m < diagram::materialCount; ++m) {
    const Vec2 mix = exact::direction(static_cast<double>(m) * 0.381966);
    args.patchMix[2 * m] = uniformReal(mix.x);
    args.patchMix[2 * m + 1] = uniformReal(mix.y);
  }
}

diagram::Args whittakerArgs(const Settings& settings, const World& world, Coordinate tapStep) {
  const auto color = [&](const char* key) { return settings.get<Color>(key).packed(); };
  const double rockSlope = slopeOfDegrees(settings.number("rock_slope"));
  const double fade = settings.number("border_fade");
  diagram::Args args{
      .inverseTapStep = uniformReal(1 / toMetres(tapStep)),
      .seaLevel = uniformReal(world.seaLevel),
      .findsSea = settings.number("sea_reach") > 0 ? 1U : 0U,
      .beachHeight = uniformReal(settings.number("beach_height")),
      .inverseBeachHeight = uniformReal(1 / std::max(settings.number("beach_height"), 1e-3)),
      .rockSlope = uniformReal(rockSlope),
      .inverseRockSlope = uniformReal(1 / rockSlope),
      .snowTemperature = uniformReal(settings.number("snow_temperature")),
      .inverseDegreeFade = fade < 1e-3 ? 0 : uniformReal(1 / fade),
      .inverseCentimetreFade = fade < 1e-3 ? 0 : uniformReal(1 / (fade * centimetresPerDegree)),
      .patchiness = uniformReal(settings.number("patchiness")),
      .materialFade = uniformReal(settings.number("material_fade")),
      .inverseHalfDepth = uniformReal(1 / settings.number("water_clarity")),
      .shallowColor = color("color_shallows"),
      .deepColor = color("color_depths"),
      .lakeColor = color("color_lake"),
      .riverColor = color("color_river"),
      .beachColor = color("color_beach"),
      .rockColor = color("color_bare_rock"),
      .snowColor = color("color_snow"),
      .soilColor = color("color_soil")};
  if (settings.flag("follow_land")) {
    // followLand() finds those.
    args.beachHeight = -1e6F;
    args.rockSlope = 1e6F;
    args.inverseRockSlope = 1;
    args.snowTemperature = -1e6F;
  }
  setDiagram(args, settings);
  return args;
}

// Where no layer has written the climate, it is that of a `climate` layer with its defaults.
ClimateFields climateFor(const LayerContext& layer) {
  const ChannelSet& channels = layer.channels();
  ClimateFields climate = climateFields(Settings(layerType("climate").parameters),
                                        layer.seed("weather"), weatherGuide(channels), channels);
  if (channels.find("temperature") != nullptr) climate.temperature = channels.field("temperature");
  if (channels.find("rainfall") != nullptr) climate.rainfall = channels.field("rainfall");
  climate.span = channels.climate.value_or(climate.span);
  return climate;
}

// The share of the ground within about `reachMetres` that is sea.
Field seaAround(const ChannelSet& channels, double reachMetres) {
  const kernels::open_sea::Args args{uniformReal(channels.world().seaLevel)};
  const Field sea = makeField({.kernel = &kernels::open_sea::kernel,
                               .args = packArgs(args),
                               .inputs = {channels.field("height"), channels.field("water_level"),
                                          channels.field("inland")}});
  return coarseSpline(sea, std::max(reachMetres, wavelengthRange.low), channels.world().period);
}

void unsquish(ClimateFields& climate, double strength) {
  kernels::unsquish::Args args{.strength = uniformReal(strength)};
  for (int k = 0; k < 2; ++k) {
    const Range span = k == 0 ? climate.span.temperature : climate.span.rainfall;
    const double swing = std::max((span.high - span.low) / 2, 1e-3);
    args.middle[k] = uniformReal((span.low + span.high) / 2);
    args.swing[k] = uniformReal(swing);
    args.inverseSwing[k] = uniformReal(1 / swing);
  }
  climate.temperature = makeField({.kernel = &kernels::unsquish::kernel,
                                   .args = packArgs(args),
                                   .inputs = {climate.temperature, climate.rainfall},
                                   .outputCount = 2});
  climate.rainfall = climate.temperature.sibling(1);
}

}  // namespace

std::vector<std::string> materialChannels() {
  return {"material_grass", "material_forest", "material_soil",
          "material_sand",  "material_rock",   "material_snow"};
}

ParameterTable whittakerParameters() {
  using P = Parameter;
  ParameterTable table{
      P::boolean(
          "follow_land", true,
          "Put rock, scree, gravel and snow where the land's shape has them, make the ground "
          "lush by water and dry on ridges, and keep scattered trees to the forest."),
      P::number("beach_height", 3, {0, 1e4}, "m", "By the sea, land up to this high is beach.")
          .slider(0, 40)
          .basic("Beaches up to"),
      P::number("sea_reach", 150, {0, 1e6}, "m",
                "About how far from the sea a beach can lie. At 0 the sea is everywhere: all low "
                "land is beach, and water at any level is ocean unless it is inland.")
          .slider(0, 1000),
      P::number("rock_slope", 45, {1, 89}, "degrees", "Steeper ground is bare rock.")
          .basic("Bare rock from"),
      P::number("snow_temperature", -16, {-100, 50}, "°C", "Colder ground is under snow.")
          .slider(-20, 15),
      P::number("border_fade", 5, {0, 20}, "°C",
                "The span over which colours and materials blend between biomes. Ids never blend."),
      P::number("widen_thin_biomes", 0, {0, 1}, "",
                "Widens the biomes that climate noise would otherwise draw as thin bands."),
      P::distance("patch_size", 240, wavelengthRange, "The size of patches of one material.")
          .slider(5, 5000)
          .under("Materials"),
      P::number("patchiness", 0.4, {0, 2}, "", "How much noise decides which material wins.")
          .slider(0, 1)
          .under("Materials")
          .basic("Patchiness"),
      P::number("material_fade", 0.3, {0.001, 1}, "", "How softly materials meet.")
          .under("Materials"),
  };
  for (auto biome = static_cast<unsigned>(Biome::Lake);
       biome <= static_cast<unsigned>(Biome::TropicalRainForest); ++biome) {
    std::string name = biomes()[biome].name;
    std::replace(name.begin(), name.end(), '_', ' ');
    table.push_back(P::color(colorKey(biome), Color::fromPacked(biomes()[biome].color),
                             "The colour of " + name + ".")
                        .under("Palette"));
  }
  table.push_back(P::color("color_soil", Color::fromPacked(0x94794F), "Tints patches of bare soil.")
                      .under("Palette"));
  for (Parameter& parameter : table) parameter = std::move(parameter).when("model", {"whittaker"});
  return table;
}

void buildWhittaker(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const ChannelSet& channels = layer.channels();
  ClimateFields climate = climateFor(layer);
  const double widening = settings.number("widen_thin_biomes");
  if (widening > 0) unsquish(climate, widening);
  const Warp patches = fractalWarp({.basis = Basis::Perlin,
                                    .variant = 1,
                                    .wavelengthMetres = settings.number("patch_size"),
                                    .octaves = 7,
                                    .gain = settings.flag("follow_land") ? 0.56 : 0.68,
                                    .seed = layer.seed("patches"),
                                    .period = layer.world().period});

  const Field height = channels.field("height");
  const double seaReach = settings.number("sea_reach");
  // At 0 the kernel ignores this input.
  const Field sea = seaReach == 0 ? height : seaAround(channels, seaReach);
  const Coordinate step = toCoordinate(layer.world().slopeStep);
  const Field biome = makeField(
      {.kernel = &diagram::kernel,
       .args = packArgs(whittakerArgs(settings, layer.world(), step)),
       .inputs = {height, tap(height, {step, 0}), tap(height, {0, step}),
                  channels.field("water_level"), channels.field("river"), channels.field("inland"),
                  climate.temperature, climate.rainfall, channels.field("ridge"), patches.east,
                  patches.north, sea, channels.sediment()},
       .outputCount = 2 + diagram::materialCount});
  if (settings.flag("follow_land"))
    return followLand(layer, biome, climate.temperature, seaReach == 0 ? constantField(1) : sea);
  layer.write(biome, {0, 255});
  layer.write("color", biome.sibling(1), {});
  int output = 2;
  for (const std::string& name : materialChannels())
    layer.write(name, biome.sibling(output++), {0, 1});
}

}  // namespace skerry
