#include "engine/recipe/recipe.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/layers/layer_context.h"
#include "engine/recipe/assignment.h"
#include "engine/recipe/migration.h"

namespace skerry {

const ParameterTable& worldParameters() {
  static const ParameterTable table{
      Parameter::number("height_min", -500, valueRange, "m",
                        "The height of black in 16-bit exports.")
          .slider(-4000, 0)
          .basic("Lowest height"),
      Parameter::number("height_max", 1500, valueRange, "m",
                        "The height of white in 16-bit exports.")
          .slider(0, 9000)
          .basic("Highest height"),
      Parameter::number("sea_level", 0, valueRange, "m", "Ground below this is under water.")
          .slider(-500, 500)
          .basic(),
      Parameter::distance("slope_step", 2, {0.01, 1e4},
                          "The distance over which slope and normals are measured.")
          .slider(0.1, 100),
      Parameter::number(
          "period", 0, {0, 1e8}, "m",
          "The world repeats after this far, east and north, with no seam. At 0 it never does.")
          .slider(0, 32768)
          .zeroIs("Never repeats"),
      Parameter::text("location",
                      "Where the origin lies on the Earth, for GIS exports: a latitude and a "
                      "longitude, as \"46.56, 8.56\", or \"UTM 32N 466000 5156000\". It leaves the "
                      "terrain alone."),
  };
  return table;
}

const ParameterTable& regionParameters() {
  static const ParameterTable table{
      Parameter::point("center", {}, "The middle of the region to export."),
      Parameter::distance("extent", 8192, {0.001, 2e9}, "The region's width from west to east.")
          .slider(64, 262144),
      Parameter::number("rotation", 0, {-360, 360}, "degrees",
                        "The way that the top of an export faces, clockwise from north.")
          .slider(-180, 180),
  };
  return table;
}

const ParameterTable& cameraParameters() {
  using P = Parameter;
  static const ParameterTable table{
      P::point("center", {}, "The place looked at, or with an eye_height the place stood on."),
      P::number("distance", 0, {0, 4e6}, "m", "From the eye to the center. 0 frames the region."),
      P::number("heading", 0, {-360, 360}, "degrees", "The way it faces, clockwise from north."),
      P::number("pitch", -30, {-90, 89}, "degrees",
                "Negative looks down, as an orbit always does."),
      P::number("eye_height", 0, {0, 4e6}, "m",
                "0 orbits the center. Above 0, the eye stands this high over it."),
      P::number("field_of_view", 45, {10, 120}, "degrees", "From top to bottom."),
      P::number("sun_direction", 255, {0, 360}, "degrees", "Clockwise from north."),
      P::number("sun_height", 24, {0, 90}, "degrees", "Above the horizon."),
      P::number("haze", 0.3, {0, 1}, "", "From clear air to mist."),
  };
  return table;
}

const ParameterTable& layerKeys(const LayerType& type) {
  static const auto tables = [] {
    std::map<const LayerType*, ParameterTable> all;
    for (const LayerType& each : layerTypes()) {
      ParameterTable& table = all[&each] = each.parameters;
      const auto place = std::find_if(table.begin(), table.end(),
                                      [](const Parameter& key) { return key.name == "enabled"; });
      table.insert(place, Parameter::text("folder",
                                          "Groups neighbouring layers in the explorer's list. "
                                          "It leaves the terrain alone."));
    }
    return all;
  }();
  const auto found = tables.find(&type);
  return found != tables.end() ? found->second : type.parameters;
}

Layer::Layer(const LayerType& ofType) : type(&ofType), settings(layerKeys(ofType)) {}

World worldOf(const Recipe& recipe) {
  const double period = recipe.world.number("period");
  const World world{recipe.world.number("height_min"), recipe.world.number("height_max"),
                    recipe.world.number("sea_level"), recipe.world.number("slope_step"),
                    toCoordinate(period)};
  if (period > 0 && period < 1) {
    throw InputError(fmt::format(R"(world: "period" must be 0 or at least 1 m, not {})", period));
  }
  if (world.heightMax <= world.heightMin) {
    throw InputError(fmt::format("world: \"height_max\" ({}) must be above \"height_min\" ({})",
                                 world.heightMax, world.heightMin));
  }
  return world;
}

void checkLayerIds(const Recipe& recipe) {
  if (recipe.layers.size() > maxLayers) {
    throw InputError(
        fmt::format("a recipe may have {} layers, not {}", maxLayers, recipe.layers.size()));
  }
  std::set<std::string> seen;
  for (const Layer& layer : recipe.layers) {
    const auto refuse = [&](const char* reason) {
      throw InputError(fmt::format("layer {}: the id {} {}", &layer - recipe.layers.data() + 1,
                                   inQuotes(layer.id()), reason));
    };
    if (!isIdentifier(layer.id())) {
      refuse("must be 1 to 64 letters, digits, _ or -; free text goes in \"label\"");
    }
    if (layer.id() == "world" || layer.id() == "region") refuse("is reserved");
    if (!seen.insert(layer.id()).second) refuse("is a duplicate: an earlier layer has it");
  }
}

void checkDrawingLimits(const Recipe& recipe) {
  std::size_t strokes = 0;
  std::size_t points = 0;
  for (const Layer& layer : recipe.layers) {
    for (const Parameter& key : layer.settings.table()) {
      if (key.type == ParameterType::PointList)
        points += layer.settings.get<PathPoints>(key.name).size();
      if (key.type != ParameterType::StrokeList) continue;
      strokes += layer.settings.get<Strokes>(key.name).size();
      points += layer.settings.get<Strokes>(key.name).pointCount();
    }
  }
  if (strokes > maxStrokes)
    throw InputError(fmt::format("a recipe may have {} strokes, not {}", maxStrokes, strokes));
  if (points > maxDrawnPoints) {
    throw InputError(
        fmt::format("a recipe may have {} drawn points, not {}", maxDrawnPoints, points));
  }
}

std::string freeLayerId(const Recipe& recipe, const std::string& wanted) {
  std::string id = wanted;
  const auto hasId = [&](const Layer& layer) { return layer.id() == id; };
  for (int number = 2; std::any_of(recipe.layers.begin(), recipe.layers.end(), hasId); ++number) {
    id = fmt::format("{}_{}", wanted, number);
  }
  return id;
}

std::vector<std::string> idleKeyWarnings(const Recipe& recipe, const std::set<std::string>& keys) {
  std::vector<std::string> warnings;
  for (const Layer& layer : recipe.layers) {
    const Settings& settings = layer.settings;
    const auto isIdle = [&](const Parameter& key) {
      const auto isGiven = [&](std::string_view name) {
        return keys.contains(fmt::format("{}.{}", layer.id(), name));
      };
      return !settings.applies(key) &&
             (isGiven(key.name) || isGiven(formerKey(*layer.type, key.name)));
    };
    const ParameterTable& table = settings.table();
    const auto idle = std::find_if(table.begin(), table.end(), isIdle);
    if (!layer.enabled() || idle == table.end()) continue;
    warnings.push_back(fmt::format(R"(layer {} ("{}"): {})", &layer - recipe.layers.data() + 1,
                                   layer.id(), whyIdle(settings, *idle)));
  }
  return warnings;
}

bool isServed(const Layer& layer, std::span<const Layer> earlier) {
  const auto provides = [&](const Layer& other) { return layer.type->isServedBy(*other.type); };
  return layer.type->needs.empty() || std::ranges::any_of(earlier, provides);
}

std::vector<LayerFile> filesOf(const Recipe& recipe) {
  std::vector<LayerFile> files;
  for (const Layer& layer : recipe.layers) {
    for (const Parameter& key : layer.settings.table()) {
      if (key.type != ParameterType::Path || layer.settings.text(key.name).empty()) continue;
      files.push_back({layer.id(), layer.settings.text(key.name)});
    }
  }
  return files;
}

std::vector<std::string> periodWarnings(const Recipe& recipe) {
  const double period = recipe.world.number("period");
  std::vector<std::string> warnings;
  for (const Layer& layer : recipe.layers) {
    if (period == 0 || !layer.enabled() || layer.type->wavelengthKey.empty()) continue;
    const double wavelength = layer.settings.number(layer.type->wavelengthKey);
    if (wavelength <= 1.5 * period) continue;
    warnings.push_back(fmt::format(
        R"(layer {} ("{}"): its wavelength of {} m is squeezed into the period of {} m)",
        &layer - recipe.layers.data() + 1, layer.id(), wavelength, period));
  }
  return warnings;
}

}  // namespace skerry
