#pragma once

// A recipe for every layer type and every choice in the registry, so that a new one is tested
// without anyone listing it.

#include <cmath>
#include <ostream>

#include "engine/layers/image.h"
#include "engine/recipe/presets.h"
#include "support/sampling.h"

namespace skerry {

/// Gives the same lumpy picture, with a patch of no data, for any path.
class LumpyImages final : public ImageSource {
 public:
  std::shared_ptr<const Image> load(const std::string& /*path*/,
                                    const ImageOptions& /*options*/) override {
    std::vector<float> values(std::size_t{40} * 30);
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = i % 40 < 6 && i < 300 ? NAN : static_cast<float>(i * i % 97) / 97;
    }
    return std::make_shared<const Image>(40, 30, values, ImageUnit::Fraction);
  }
};

struct RegistryCase {
  std::string name;
  /// The layer under test is the last.
  Recipe recipe;

  Plan plan() const {
    LumpyImages images;
    return Plan(recipe, &images);
  }

  friend std::ostream& operator<<(std::ostream& out, const RegistryCase& entry) {
    return out << entry.name;
  }
};

/// It passes through the trial rasters near the origin.
inline void drawSomething(Layer& layer) {
  const Drawing drawing = layer.type->footprint.drawing;
  if (drawing == Drawing::Strokes) {
    std::vector<Stroke> strokes;
    for (int mode = 0; mode < std::ssize(strokeModeNames); ++mode) {
      const Vec2 from{200.0 * mode, -1100};
      strokes.push_back(
          {static_cast<StrokeMode>(mode), 400, 0.8, 10, {from, from + Vec2{90, 900}}});
    }
    layer.settings.set("strokes", Strokes(strokes));
  } else if (drawing != Drawing::None) {
    layer.settings.set(
        "points", PathPoints{{{-900, -700}}, {{500, -1000}, 300}, {{1200, -800}}, {{200, 700}}});
  }
}

/// The layer over hills, with small bakes, and with values at which it does something. If it needs
/// another, it follows one of type `needed`.
inline Recipe recipeAround(const LayerType& type, const std::string& needed = "islands") {
  Recipe recipe = recipeOfLayers(R"(
      {"id": "fade", "type": "noise", "output": "fade", "amplitude": 2, "wavelength": 2500},
      {"id": "hills", "type": "noise", "wavelength": 3000, "amplitude": 300, "octaves": 2})");
  if (!type.needs.empty()) {
    recipe.layers[1].settings.set("amplitude", 20.0);
    recipe.layers.emplace_back(layerType(needed));
  }
  recipe.layers.emplace_back(type);
  const std::pair<const char*, Setting> lively[] = {
      {"layout", std::string("endless")},
      {"cells", type.name == "caves" ? 48.0 : 600.0},
      {"resolution", 160.0},
      {"basin_size", 8192.0},
      {"cell_size", 32.0},
      {"path", std::string("lumps.png")},
      {"value", 3.25},
      {"to_high", 333.0},
      {"octaves", 3.0},
      {"widen_thin_biomes", 0.5},
      {"corner_smoothing", 0.5},
      {"points", Curve{{-200, -50}, {0, 10}, {90, 40}, {250, 400}}}};
  for (Layer& layer : std::span(recipe.layers).subspan(2)) {
    for (const auto& [key, value] : lively) {
      const bool isDrawn = layer.type->footprint.drawing != Drawing::None;
      if (layer.settings.has(key) && !isDrawn) layer.settings.set(key, value);
    }
    drawSomething(layer);
    // The hills are gentle.
    if (layer.type->name == "crags") layer.settings.set("slope", 8.0);
    if (layer.type->name == "scree") layer.settings.set("angle", 15.0);
  }
  return recipe;
}

/// If the last layer is a mask, gives it something to find.
inline void addWhatAMaskSelectsBy(Recipe& recipe) {
  if (recipe.layers.back().type->name != "mask") return;
  const Settings mask = recipe.layers.back().settings;
  const auto add = [&](const Layer& layer) {
    recipe.layers.insert(recipe.layers.end() - 1, layer);
  };
  const std::string& by = mask.text("by");
  if (by == "flow" || by == "sediment") add(recipeAround(layerType("watersheds")).layers.back());
  if (by == "water") {
    Layer lake = recipeAround(layerType("area")).layers.back();
    lake.settings.set("kind", std::string("lake"));
    add(lake);
  }
  if (by == "biome") {
    Layer bands(layerType("biomes"));
    bands.settings.set("model", std::string("height_bands"));
    bands.settings.set("bands", Bands{{"sand", 50}, {mask.text("biome"), 100}});
    add(bands);
  }
}

/// With a period that whatever the recipe places fits in.
inline Recipe withPeriod(Recipe recipe, double metres = 8700.3) {
  recipe.world.set("period", metres);
  for (Layer& layer : recipe.layers) {
    if (layer.settings.has("layout")) layer.settings.set("layout", std::string("single"));
    if (layer.type->name != "path") continue;
    // The banks of a wider river would reach its own copy.
    PathPoints points = layer.settings.get<PathPoints>("points");
    points[1].width = 60;
    layer.settings.set("points", points);
  }
  return recipe;
}

/// Also makes the choice that the parameter depends on.
inline void setApplying(Settings& settings, const Parameter& parameter, const Setting& value) {
  if (!parameter.conditionKey.empty()) {
    settings.set(parameter.conditionKey, parameter.conditionValues[0]);
  }
  settings.set(parameter.name, value);
}

inline std::vector<RegistryCase> registryCases() {
  std::vector<RegistryCase> cases;
  for (const LayerType& type : layerTypes()) {
    const Recipe plain = recipeAround(type);
    const auto addVariant = [&](const char* key, const std::string& name, const Setting& value) {
      Recipe recipe = plain;
      Settings& settings = recipe.layers.back().settings;
      setApplying(settings, settings.parameter(key), value);
      addWhatAMaskSelectsBy(recipe);
      if (recipe != plain) cases.push_back({fmt::format("{}_{}_{}", type.name, key, name), recipe});
    };
    cases.push_back({type.name, plain});
    cases.push_back({type.name + "_wrapped", withPeriod(plain)});
    for (const std::string& needed : type.needs) {
      const Recipe recipe = recipeAround(type, needed);
      if (recipe == plain) continue;
      cases.push_back({fmt::format("{}_after_{}", type.name, needed), recipe});
      cases.push_back({cases.back().name + "_wrapped", withPeriod(recipe)});
    }
    addVariant("mask", "on", std::string("fade"));
    for (const Parameter& parameter : type.parameters) {
      const char* key = parameter.name.c_str();
      if (parameter.type == ParameterType::Boolean && parameter.name != "enabled") {
        addVariant(key, "flipped", !std::get<bool>(parameter.defaultValue));
      }
      // Blending is the same step whichever layer asks for it.
      if (parameter.type != ParameterType::Choice) continue;
      if (parameter.name == "blend" && type.name != "noise") continue;
      // So is selecting a biome, whichever it is.
      if (parameter.name == "biome") continue;
      for (const std::string& choice : parameter.choices) addVariant(key, choice, choice);
    }
  }

  // Each basis again, with more octaves than one group, and by the paths that avoid doubling.
  const Recipe noise = recipeAround(layerType("noise"));
  for (const std::string& basis : noise.layers.back().settings.parameter("basis").choices) {
    const auto deep = [&](const char* name, std::initializer_list<const char*> assignments) {
      Recipe recipe = noise;
      applyAssignment(recipe, "noise.basis=" + basis);
      applyAssignment(recipe, "noise.octaves=11");
      for (const char* assignment : assignments) applyAssignment(recipe, assignment);
      cases.push_back({fmt::format("deep_{}_{}", basis, name), recipe});
    };
    deep("ridged", {"noise.fractal=ridged"});
    deep("warped", {"noise.warp=400"});
    deep("uneven", {"noise.lacunarity=1.9", "noise.slice_z=-7e8"});
    deep("wrapped", {"world.period=8700.3", "noise.warp=400", "noise.complement=partner"});
    deep("derived", {"noise.octave_rotation=31", "noise.damping=3", "noise.fractal=billow",
                     "noise.grain=channel"});
  }
  for (const std::string& name : presetNames()) {
    cases.push_back({"preset_" + name, *findPreset(name)});
    // Finer levels run the same kernel, and take most of the time to bake. One preset keeps them.
    for (Layer& layer : cases.back().recipe.layers) {
      if (!layer.settings.has("basin_size") || name == "harbor") continue;
      layer.settings.set("cell_size", layer.settings.number("basin_size") / 128);
    }
  }
  return cases;
}

/// Odd sizes: a coarse and a fine one across the origin, one in each far corner of the world, and
/// one on which taps share their work.
inline std::vector<Raster> trialRasters() {
  return {Raster({-310.5, 120.25}, 9000, 67, 41), Raster({700, -900}, 1300, 131, 35),
          Raster({1e9 - 4500, -1e9 + 4500}, 9000, 37, 21), Raster({-1e9 + 5, 1e9 - 5}, 10, 19, 18),
          Raster({700, -900}, 20, 21, 9)};
}

/// Every channel of the plan, one after another.
inline std::vector<float> allChannels(const Plan& plan, const Samples& samples,
                                      const Backend& backend, double detailMetres = 0) {
  std::vector<std::string> names;
  std::vector<float> values(plan.channels().size() * samples.count());
  std::vector<float*> outputs;
  for (const Channel& channel : plan.channels()) {
    outputs.push_back(values.data() + names.size() * samples.count());
    names.push_back(channel.name);
  }
  backend.run(plan.program(names), samples, outputs, detailMetres);
  return values;
}

/// A raster's samples as a grid and as points.
struct RasterSamples {
  explicit RasterSamples(const Raster& raster)
      : columns(raster.columns(0, raster.width())), rows(raster.rows(0, raster.height())) {
    for (const Coordinate row : rows) {
      x.insert(x.end(), columns.begin(), columns.end());
      y.insert(y.end(), columns.size(), row);
    }
  }
  Samples grid() const { return Samples::grid(columns, rows); }
  Samples points() const { return Samples::points(x, y); }

  std::vector<Coordinate> columns;
  std::vector<Coordinate> rows;
  std::vector<Coordinate> x;
  std::vector<Coordinate> y;
};

}  // namespace skerry
