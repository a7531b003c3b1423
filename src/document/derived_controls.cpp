#include "document/derived_controls.h"

#include <algorithm>

#include "document/layer_edits.h"
#include "engine/core/units.h"
#include "engine/recipe/snow_line.h"

namespace skerry {
namespace {

/// The layers that decide between them where snow lies.
struct SnowLayers {
  std::size_t climate = 0;
  std::size_t biomes = 0;
};

/// The pair that the layer at `index` is one of.
std::optional<SnowLayers> snowLayersOf(const Recipe& recipe, std::size_t index) {
  std::optional<std::size_t> climate;
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    const Layer& layer = recipe.layers[i];
    if (!layer.enabled()) continue;
    if (layer.type->name == "climate" && layer.settings.text("output") == "temperature")
      climate = i;
    const bool laysSnow =
        layer.type->name == "biomes" && layer.settings.text("model") == "whittaker";
    if (laysSnow && climate && (index == i || index == climate)) return SnowLayers{*climate, i};
  }
  return std::nullopt;
}

DerivedControl snowLineControl(const Settings& climate, const Settings& biomes) {
  const double cooling = climate.number("temperature") - biomes.number("snow_temperature");
  const double lapseRate = climate.number("lapse_rate");
  const bool hasLine = cooling > 0 && lapseRate > 0;
  return {Parameter::distance("snow_line", 0, {1, 1e5},
                              "The usual height above the sea at which snow begins. It sets the "
                              "climate's lapse rate, so the tree line moves with it.")
              .slider(100, 6000)
              .basic("Snow line")
              .zeroIs(cooling > 0 ? "No snow" : "At the shore")
              .inSubtitle("snow from {}"),
          hasLine ? roundedTo(1000 * cooling / lapseRate, 1) : 0, setSnowLine};
}

/// How much of its map an island spans: a line through the means of eight seeds.
double landShare(const Settings& islands) {
  return 0.97 - 0.79 * islands.number("coast_level");
}

void setLandSize(Recipe& recipe, const std::string& layerId, double metres) {
  Settings& islands = recipe.layers[layerIndex(recipe, layerId).value()].settings;
  islands.setClamped("size", roundedTo(metres / landShare(islands), 1));
}

DerivedControl landSizeControl(const Settings& islands) {
  const double metres = islands.number("size") * landShare(islands);
  return {Parameter::distance("land_size", 0, {100, 5e5},
                              "About how far it is from coast to coast, which varies with the "
                              "seed. Of endless islands, this is the largest.")
              .slider(500, 60000)
              .basic("Size of the land")
              .inSubtitle("{} wide"),
          roundedTo(metres, metres / 100), setLandSize};
}

}  // namespace

std::optional<DerivedControl> derivedControl(const Recipe& recipe, const std::string& layerId) {
  const std::optional<std::size_t> index = layerIndex(recipe, layerId);
  if (!index) return std::nullopt;
  const Layer& layer = recipe.layers[*index];
  if (layer.type->name == "islands") return landSizeControl(layer.settings);
  const std::optional<SnowLayers> snow = snowLayersOf(recipe, *index);
  // That has a snow line of its own.
  const auto laysSnow = [](const Layer& other) {
    return other.enabled() && other.type->name == "snow";
  };
  if (!snow || std::ranges::any_of(recipe.layers, laysSnow)) return std::nullopt;
  return snowLineControl(recipe.layers[snow->climate].settings,
                         recipe.layers[snow->biomes].settings);
}

void setSnowLine(Recipe& recipe, const std::string& layerId, double metres) {
  const std::optional<SnowLayers> snow = snowLayersOf(recipe, layerIndex(recipe, layerId).value());
  if (!snow) return;
  setSnowLine(recipe.layers[snow->climate].settings, recipe.layers[snow->biomes].settings, metres);
}

}  // namespace skerry
