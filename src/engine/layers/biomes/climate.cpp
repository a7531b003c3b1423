#include "engine/layers/biomes/climate.h"

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/fractal.h"
#include "engine/layers/layer_context.h"
#include "kernels/rainfall.h"
#include "kernels/temperature.h"

namespace skerry {
namespace {

// Within ±1.
Field weatherNoise(const Settings& settings, std::uint64_t seed, const World& world) {
  Fractal noise{.basis = Basis::Perlin,
                .variant = 1,
                .wavelengthMetres = settings.number("wavelength"),
                .octaves = 6,
                .gain = 0.45,
                .seed = seed,
                .period = world.period};
  // Its octaves never peak together, so it may be scaled past the sum of their amplitudes.
  noise.amplitude = 1.6 / fractalReach(noise);
  return fractalField(noise);
}

Field temperatureField(const Settings& settings, std::uint64_t seed, const ChannelSet& channels) {
  const Coordinate period = channels.world().period;
  double betweenEquators = 2 * settings.number("pole_distance");
  if (period != 0) {
    betweenEquators = toMetres(period) / lengthsInPeriod(period, betweenEquators, mostRepeatCells);
  }
  const kernels::temperature::Args args{
      .byLatitude = settings.text("temperature_from") == "latitude" ? 1U : 0U,
      .equator = uniformWide(toCoordinate(settings.number("equator"))),
      .latitudeRate = latticeRate(betweenEquators),
      .mean = uniformReal(settings.number("temperature")),
      .swing = uniformReal(settings.number("temperature_swing")),
      .seaLevel = uniformReal(channels.world().seaLevel),
      .lapseRate = uniformReal(settings.number("lapse_rate") / 1000)};
  return makeField(
      {.kernel = &kernels::temperature::kernel,
       .args = packArgs(args),
       .inputs = {weatherNoise(settings, seed, channels.world()), channels.field("height")},
       .wrap = {period}});
}

Field rainfallField(const Settings& settings, std::uint64_t seed, const Field& guide,
                    const ChannelSet& channels) {
  namespace rain = kernels::rainfall;
  const rain::Args args{.mean = uniformReal(settings.number("rainfall")),
                        .variation = uniformReal(settings.number("rainfall_variation")),
                        .seaLevel = uniformReal(channels.world().seaLevel),
                        .coastal = uniformReal(settings.number("coastal_rain")),
                        .valleys = uniformReal(settings.number("valley_moisture")),
                        .shadow = uniformReal(settings.number("rain_shadow")),
                        .inverseShadowHeight = uniformReal(1 / settings.number("shadow_height"))};
  std::vector<Field> inputs{weatherNoise(settings, seed, channels.world()), channels.field("ridge"),
                            channels.field("river"), guide};
  // An effect that is switched off costs no taps.
  const auto addTap = [&](float effect, Vec2 offset) {
    inputs.push_back(effect > 0 ? tap(guide, {toCoordinate(offset.x), toCoordinate(offset.y)})
                                : guide);
  };
  const double reach = settings.number("reach");
  const double upwindTurns = 0.25 - settings.number("wind_from") / 360;
  for (int k = 1; k <= rain::upwindTaps; ++k) {
    addTap(args.shadow, exact::direction(upwindTurns) * (reach * k / rain::upwindTaps));
  }
  for (int k = 0; k < rain::ringTaps; ++k) {
    addTap(args.coastal, exact::direction((k + 0.25) / rain::ringTaps) * (reach / 3));
  }
  return makeField({.kernel = &rain::kernel, .args = packArgs(args), .inputs = inputs});
}

void buildClimate(LayerContext& layer) {
  const bool hasGuide = !layer.settings().text("guide").empty();
  const Field guide = hasGuide ? layer.read("guide") : weatherGuide(layer.channels());
  const ClimateFields climate =
      climateFields(layer.settings(), layer.seed("weather"), guide, layer.channels());
  layer.write(climate.temperature, {-50, 50});
  layer.write("rainfall", climate.rainfall, {0, 500});
  layer.channels().climate = climate.span;
}

}  // namespace

Field weatherGuide(const ChannelSet& channels) {
  if (channels.find("island_base") != nullptr) return channels.field("island_base");
  // Looking upwind in eroded land would bake more of it.
  const bool isEroded = channels.watersheds && channels.watersheds->channel == "height";
  return isEroded ? channels.watersheds->input : channels.field("height");
}

ClimateFields climateFields(const Settings& settings, std::uint64_t seed, const Field& guide,
                            const ChannelSet& channels) {
  const auto around = [](double middle, double swing) {
    return Range{middle - swing, middle + swing};
  };
  const double rainfall = settings.number("rainfall");
  return {temperatureField(settings, seed, channels),
          rainfallField(settings, hashOf(seed), guide, channels),
          {around(settings.number("temperature"), settings.number("temperature_swing")),
           around(rainfall, rainfall * settings.number("rainfall_variation"))}};
}

LayerType climateLayer() {
  using P = Parameter;
  ParameterTable own{
      P::distance("wavelength", 12000, wavelengthRange,
                  "The size of warm, cold, wet and dry regions.")
          .slider(500, 1e6),
      P::channel("guide", "",
                 "The heights that the wind and the sea are looked for in. A smooth base is both "
                 "quicker and better. Empty means island_base if there is one, or else the height "
                 "before any watersheds.")
          .holding(ChannelUse::Heights),

      P::choice("temperature_from", {"noise", "latitude"},
                "Patches of warm and cold, or bands that repeat from equator to pole.")
          .under("Temperature"),
      P::number("temperature", 13, {-50, 50}, "°C", "The yearly mean at sea level.")
          .slider(-20, 35)
          .under("Temperature")
          .basic("Warmth at sea"),
      P::number("temperature_swing", 10, {0, 50}, "°C", "How far it strays either way.")
          .under("Temperature"),
      P::number("equator", 0, {-worldLimitMetres, worldLimitMetres}, "m", "The y that is warmest.")
          .slider(-100000, 100000)
          .when("temperature_from", {"latitude"})
          .under("Temperature"),
      P::distance("pole_distance", 50000, {1, 1e9}, "From the equator to the coldest y.")
          .slider(2000, 1e7)
          .when("temperature_from", {"latitude"})
          .under("Temperature"),
      P::number("lapse_rate", 6.5, {0, 200}, "°C/km",
                "Cooling with height. Earth's is 6.5; small mountains need more to hold snow.")
          .slider(0, 40)
          .under("Temperature"),

      P::number("rainfall", 140, {0, 500}, "cm/year", "The mean.").under("Rainfall").basic("Rain"),
      P::number("rainfall_variation", 0.6, {0, 1}, "", "How far noise moves it, as a share.")
          .under("Rainfall"),
      P::number("coastal_rain", 0.2, {0, 1}, "", "Wetter by the sea and rivers, drier inland.")
          .under("Rainfall"),
      P::number("valley_moisture", 0.25, {0, 1}, "", "Wetter in eroded gullies, drier on ridges.")
          .under("Rainfall"),
      P::number("rain_shadow", 0.55, {0, 1}, "", "Wetter on windward slopes, drier in the lee.")
          .under("Rainfall"),
      P::number("wind_from", 270, {0, 360}, "degrees", "A compass bearing: 270 is a west wind.")
          .under("Rainfall")
          .basic("Wind from"),
      P::distance("shadow_height", 400, {1, 1e5}, "How high a range must be to cast a full shadow.")
          .slider(50, 4000)
          .under("Rainfall"),
      P::distance("reach", 2400, {1, 1e6},
                  "How far a rain shadow reaches. Sea air reaches a third.")
          .slider(200, 50000)
          .under("Rainfall"),
  };
  return {.name = "climate",
          .summary = "Temperature and rainfall, for biomes to follow.",
          .parameters = layerParameters("climate", "temperature", false, std::move(own)),
          .build = buildClimate,
          .alsoWrites = {"rainfall"},
          .wavelengthKey = "wavelength"};
}

}  // namespace skerry
