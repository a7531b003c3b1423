#include "engine/recipe/recipe_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/assignment.h"
#include "engine/recipe/migration.h"
#include "engine/recipe/setting_json.h"

namespace skerry {
namespace {

// Runs `work`, and puts `place` in front of any complaint that it makes.
template <typename Work>
void complainingAt(const std::string& place, Work work) {
  try {
    work();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.what());
  }
}

void expectObject(const RecipeJson& value) {
  if (!value.is_object()) throw InputError("needs an object in { }, not " + describeJson(value));
}

void readSettings(const RecipeJson& object, Settings& settings) {
  expectObject(object);
  for (const auto& item : object.items()) {
    settings.set(item.key(), settingFromJson(settings.parameter(item.key()), item.value()));
  }
}

// A script may add a key by its former name to a file that spells out the current one, so the
// former name wins.
RecipeJson withCurrentKeys(const RecipeJson& object, const LayerType& type) {
  RecipeJson renamed;
  for (const auto& item : object.items()) {
    const std::string_view former = formerKey(type, item.key());
    if (!former.empty() && object.contains(former)) continue;
    renamed[std::string(currentKey(type, item.key()))] = item.value();
  }
  return renamed;
}

// The layer's id stays empty if the file gives none.
Layer readLayer(const RecipeJson& object, int format) {
  expectObject(object);
  if (!object.contains("type") || !object["type"].is_string()) {
    throw InputError(R"(needs a "type", such as "noise")");
  }
  Layer layer = layerOfFormat(layerType(object["type"].get<std::string>()), format);
  layer.settings.set("id", std::string());
  RecipeJson keys = withCurrentKeys(object, *layer.type);
  keys.erase("type");
  readSettings(keys, layer.settings);
  return layer;
}

std::string layerPlace(const RecipeJson& object, std::size_t index) {
  for (const char* key : {"id", "type"}) {
    if (object.is_object() && object.contains(key) && object[key].is_string()) {
      return fmt::format("layer {} ({})", index + 1, inQuotes(object[key].get<std::string>()));
    }
  }
  return fmt::format("layer {}", index + 1);
}

void readLayers(const RecipeJson& list, int format, Recipe& recipe) {
  if (!list.is_array()) throw InputError("\"layers\" needs a list, not " + describeJson(list));
  if (list.size() > maxLayers) {
    throw InputError(fmt::format("a recipe may have {} layers, not {}", maxLayers, list.size()));
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    complainingAt(layerPlace(list[i], i),
                  [&] { recipe.layers.push_back(readLayer(list[i], format)); });
  }
  for (std::size_t i = 0; i < list.size(); ++i) {
    Layer& layer = recipe.layers[i];
    if (!list[i].contains("id")) layer.settings.set("id", freeLayerId(recipe, layer.type->name));
  }
  checkLayerIds(recipe);
}

double readWholeNumber(const RecipeJson& root, const char* key, Range range) {
  const Parameter parameter = Parameter::integer(key, 0, range, "");
  return std::get<double>(parameter.checked(settingFromJson(parameter, root[key])));
}

void noteHandWrittenKeys(const RecipeJson& list, const Recipe& recipe,
                         std::set<std::string>& keys) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    const RecipeJson& layer = list[i];
    const bool isSpelledOut =
        layer.contains("label") && layer.contains("enabled") && layer.contains("mask");
    if (isSpelledOut) continue;
    for (const auto& item : layer.items()) keys.insert(recipe.layers[i].id() + "." + item.key());
  }
}

int readFormatVersion(const RecipeJson& root) {
  if (!root.contains("skerry")) {
    throw InputError(
        fmt::format("not a Skerry recipe: it lacks \"skerry\": {}", recipeFormatVersion));
  }
  const auto version = static_cast<int>(readWholeNumber(root, "skerry", {1, 1e9}));
  if (version > recipeFormatVersion) {
    throw InputError(fmt::format(
        "the recipe has format version {}, but this Skerry reads up to {}; use a newer Skerry",
        version, recipeFormatVersion));
  }
  return version;
}

std::vector<std::string> formatEntries(const Settings& settings) {
  std::vector<std::string> entries;
  for (const Parameter& parameter : settings.table()) {
    entries.push_back(
        fmt::format("\"{}\": {}", parameter.name, formatSetting(settings[parameter.name])));
  }
  return entries;
}

// `assignment` is "KEY=VALUE".
void assignWithin(Recipe& recipe, std::string_view id, std::string_view assignment) {
  if (id == "world") return assignSetting(recipe.world, assignment);
  if (id == "region") return assignSetting(recipe.region, assignment);
  std::vector<std::string> ids{"world", "region"};
  for (Layer& layer : recipe.layers) {
    ids.push_back(layer.id());
    if (layer.id() != id) continue;
    const std::size_t equals = assignment.find('=');
    const std::string_view key = currentKey(*layer.type, assignment.substr(0, equals));
    // A layer may be called "camera". It then takes every key that it has.
    if (id == "camera" && !layer.settings.has(key) && recipe.camera.has(key)) break;
    return assignSetting(layer.settings, fmt::format("{}{}", key, assignment.substr(equals)));
  }
  if (id == "camera") return assignSetting(recipe.camera, assignment);
  throw InputError(
      fmt::format("no layer has the id {}; use one of {}", inQuotes(id), commaList(ids)));
}

}  // namespace

Recipe parseRecipe(std::string_view json, std::set<std::string>* handWritten) {
  if (json.size() > maxRecipeBytes) {
    throw InputError(fmt::format("a recipe may be {} MiB at most", maxRecipeBytes >> 20));
  }
  const RecipeJson root = parseStrictJson(json);
  complainingAt("the recipe", [&] { expectObject(root); });
  const int format = readFormatVersion(root);

  const std::vector<std::string> keys{"skerry", "seed", "world", "region", "camera", "layers"};
  for (const auto& item : root.items()) {
    if (std::count(keys.begin(), keys.end(), item.key()) > 0) continue;
    throw InputError(fmt::format("unknown key {}; did you mean \"{}\"?", inQuotes(item.key()),
                                 nearestWord(item.key(), keys)));
  }
  if (!root.contains("layers")) throw InputError("the recipe lacks \"layers\"");

  Recipe recipe;
  if (root.contains("seed")) {
    recipe.seed = static_cast<std::uint32_t>(readWholeNumber(root, "seed", {0, UINT32_MAX}));
  }
  if (root.contains("world")) {
    complainingAt("world", [&] { readSettings(root["world"], recipe.world); });
  }
  if (root.contains("region")) {
    complainingAt("region", [&] { readSettings(root["region"], recipe.region); });
  }
  if (root.contains("camera")) {
    complainingAt("camera", [&] { readSettings(root["camera"], recipe.camera); });
  }
  readLayers(root["layers"], format, recipe);
  if (handWritten != nullptr) noteHandWrittenKeys(root["layers"], recipe, *handWritten);
  return recipe;
}

bool hasComments(std::string_view json) {
  return !RecipeJson::accept(json);
}

std::string formatRecipe(const Recipe& recipe) {
  std::vector<std::string> layers;
  for (const Layer& layer : recipe.layers) {
    std::vector<std::string> entries = formatEntries(layer.settings);
    entries.insert(entries.begin() + 1, fmt::format(R"("type": "{}")", layer.type->name));
    layers.push_back(fmt::format("\n    {{\n      {}\n    }}", fmt::join(entries, ",\n      ")));
  }
  const std::string camera =
      recipe.hasCamera()
          ? fmt::format("  \"camera\": {{{}}},\n", commaList(formatEntries(recipe.camera)))
          : "";
  return fmt::format(
      "{{\n  \"skerry\": {},\n  \"seed\": {},\n  \"world\": {{{}}},\n  \"region\": {{{}}},\n"
      "{}  \"layers\": [{}\n  ]\n}}\n",
      recipeFormatVersion, recipe.seed, commaList(formatEntries(recipe.world)),
      commaList(formatEntries(recipe.region)), camera, fmt::join(layers, ","));
}

void applyAssignment(Recipe& recipe, std::string_view assignment, std::string_view what) {
  complainingAt(fmt::format("{} {}", what, inQuotes(assignment)), [&] {
    const std::size_t equals = assignment.find('=');
    const std::size_t dot = assignment.find('.');
    if (equals == std::string_view::npos || dot > equals) {
      throw InputError("needs the form ID.KEY=VALUE, such as world.sea_level=20");
    }
    Recipe changed = recipe;
    assignWithin(changed, assignment.substr(0, dot), assignment.substr(dot + 1));
    checkLayerIds(changed);
    recipe = std::move(changed);
  });
}

}  // namespace skerry
