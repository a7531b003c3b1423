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

std::optional<Stage> stageOf(const Layer& layer) {
  return layer.type->stage ? std::optional(layer.type->stage(layer.settings)) : std::nullopt;
}

std::size_t placeForStage(const Recipe& recipe, Stage stage) {
  const std::vector<Layer>& layers = recipe.layers;
  std::size_t place = layers.size();
  if (stage == Stage::Paint) {
    while (place > 0 && layers[place - 1].type->reads == Reading::Biomes) --place;
    return place;
  }
  const auto shapesHeight = [](const Layer& layer) {
    return layer.settings.text("output") == "height" && stageOf(layer) != Stage::Paint;
  };
  if (stage == Stage::Mask) {
    // Above all, so that any layer can use it.
    const auto isOther = [](const Layer& layer) { return stageOf(layer) != Stage::Mask; };
    return std::ranges::find_if(layers, isOther) - layers.begin();
  }
  while (place > 0 && !shapesHeight(layers[place - 1])) --place;
  // Whatever lays down ground of its own would bury it.
  std::size_t first = 0;
  for (std::size_t i = 0; i < place; ++i) {
    const Settings& other = layers[i].settings;
    const bool replaces = other.has("blend") && other.text("blend") == "replace";
    if (shapesHeight(layers[i]) && replaces && other.text("mask").empty()) first = i + 1;
  }
  for (std::size_t i = first; i < place; ++i) {
    if (shapesHeight(layers[i]) && stageOf(layers[i]) > stage) return i;
  }
  return place;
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

std::size_t placeForLayer(const Recipe& recipe, const Layer& layer,
                          std::optional<std::size_t> selected) {
  const LayerType& type = *layer.type;
  const std::optional<Stage> stage = stageOf(layer);
  const bool isByHand = !type.footprint.places.empty() || type.footprint.drawing != Drawing::None;
  if (stage &&
      (isByHand || stage == Stage::Paint || stage == Stage::Detail || stage == Stage::Coast))
    return placeForStage(recipe, *stage);

  std::size_t place = recipe.layers.size();
  if (onlyDescribesLand(type)) {
    const auto comesLater = [&](const Layer& other) {
      return other.type->reads > type.reads ||
             (stageOf(other) == Stage::Paint && type.reads < Reading::Biomes);
    };
    while (place > 0 && comesLater(recipe.layers[place - 1])) --place;
    return place;
  }
  const auto closesRecipe = [&](const Layer& other) {
    return onlyDescribesLand(*other.type) || (!selected && stageOf(other) >= Stage::Rivers);
  };
  while (place > 0 && closesRecipe(recipe.layers[place - 1])) --place;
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

void moveMaskDown(Recipe& recipe, std::size_t index) {
  const Layer& mask = recipe.layers[index];
  const auto reads = [&](const Layer& other) {
    return readsChannel(other, mask.settings.text("output"));
  };
  if (mask.type->name != "mask" || std::ranges::any_of(recipe.layers, reads)) return;
  moveLayer(recipe, index, std::max(placeForStage(recipe, Stage::Paint), index + 1) - 1);
}

void restageLayer(Recipe& recipe, std::size_t index, const Settings& before) {
  Layer layer = recipe.layers[index];
  // These select by what later layers make.
  if (layer.type->name == "mask" && layer.settings["by"] != before["by"] &&
      !layer.settings.applies(layer.settings.parameter("input"))) {
    moveMaskDown(recipe, index);
  }
  if (!layer.type->stage || stageOf(layer) == layer.type->stage(before)) return;
  // Its mask must stay above it.
  if (!layer.settings.text("mask").empty()) return;
  recipe.layers.erase(recipe.layers.begin() + static_cast<std::ptrdiff_t>(index));
  const auto place = static_cast<std::ptrdiff_t>(placeForLayer(recipe, layer, {}));
  recipe.layers.insert(recipe.layers.begin() + place, std::move(layer));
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
