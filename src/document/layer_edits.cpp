#include "document/layer_edits.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/position.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

bool onlyDescribesLand(const LayerType& type) {
  const Settings defaults(type.parameters);
  return defaults.text("output") != "height" && !defaults.has("blend");
}

/// Whether the layer reads a channel as more than something to blend with.
bool readsChannel(const Layer& layer, const std::string& channel) {
  const ParameterTable& table = layer.settings.table();
  return std::any_of(table.begin(), table.end(), [&](const Parameter& parameter) {
    return parameter.type == ParameterType::Channel && !parameter.isWritten &&
           layer.settings.text(parameter.name) == channel;
  });
}

}  // namespace

std::optional<std::size_t> layerIndex(const Recipe& recipe, std::string_view id) {
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    if (recipe.layers[i].id() == id) return i;
  }
  return std::nullopt;
}

std::string layerTitle(const Layer& layer) {
  const std::string& label = layer.settings.text("label");
  return label.empty() ? displayName(layer.id()) : label;
}

std::size_t placeForLayer(const Recipe& recipe, const LayerType& type,
                          std::optional<std::size_t> selected) {
  std::size_t place = recipe.layers.size();
  if (onlyDescribesLand(type)) {
    while (place > 0 && recipe.layers[place - 1].type->reads > type.reads) --place;
    return place;
  }
  const auto closesRecipe = [&](const LayerType& other) {
    return onlyDescribesLand(other) || (!selected && !other.needs.empty());
  };
  while (place > 0 && closesRecipe(*recipe.layers[place - 1].type)) --place;
  if (selected) place = std::min(place, *selected + 1);
  // A layer that it needs may lie further down, unless one that makes ground is already above it.
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    const Layer& other = recipe.layers[i];
    if (!type.isServedBy(*other.type)) continue;
    if (i >= place) return i + 1;
    if (other.settings.text("output") == "height") break;
  }
  return place;
}

std::optional<std::size_t> firstUnservedLayer(const Recipe& recipe) {
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    const Layer& layer = recipe.layers[i];
    if (layer.enabled() && !isServed(layer, std::span(recipe.layers).first(i))) return i;
  }
  return std::nullopt;
}

std::string insertLayer(Recipe& recipe, Layer layer, std::size_t index) {
  if (recipe.layers.size() >= maxLayers) {
    throw InputError(fmt::format("a recipe has at most {} layers", maxLayers));
  }
  std::string id = freeLayerId(recipe, layer.id());
  layer.settings.set("id", id);
  recipe.layers.insert(recipe.layers.begin() + static_cast<std::ptrdiff_t>(index),
                       std::move(layer));
  return id;
}

void moveLayer(Recipe& recipe, std::size_t from, std::size_t to) {
  Layer layer = std::move(recipe.layers[from]);
  recipe.layers.erase(recipe.layers.begin() + static_cast<std::ptrdiff_t>(from));
  recipe.layers.insert(recipe.layers.begin() + static_cast<std::ptrdiff_t>(to), std::move(layer));
}

void movePlacedLayer(Layer& layer, Vec2 place) {
  const std::vector<std::string>& keys = layer.type->footprint.places;
  const Vec2 first = layer.settings.get<Vec2>(keys.at(0));
  for (const std::string& key : keys) {
    layer.settings.set(key, clampedToWorld(place + (layer.settings.get<Vec2>(key) - first)));
  }
}

Recipe soloRecipe(Recipe recipe, std::size_t index) {
  Layer& solo = recipe.layers[index];
  const std::string output = solo.settings.text("output");
  const bool standsAlone =
      solo.settings.has("blend") && solo.type->needs.empty() && !readsChannel(solo, output);
  solo.settings.set("enabled", true);
  if (standsAlone) solo.settings.set("blend", solo.settings.parameter("blend").defaultValue);

  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    Settings& other = recipe.layers[i].settings;
    const bool covers = i < index && standsAlone && other.text("output") == output;
    if (i > index || covers) other.set("enabled", false);
  }
  return recipe;
}

}  // namespace skerry
