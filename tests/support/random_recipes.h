#pragma once

// Seeded recipes drawn from the registry's parameter tables.

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"
#include "support/registry_cases.h"

namespace skerry {

class RandomRecipes {
 public:
  explicit RandomRecipes(std::uint64_t seed) : random_(seed) {}

  /// One that compiles. Its bakes are small, so that a test can afford many.
  RegistryCase next() {
    RegistryCase entry;
    entry.recipe.seed = static_cast<std::uint32_t>(random_.bits());
    entry.recipe.layers.emplace_back(layerType("noise"));
    changeSome(entry.recipe.world, entry);
    for (std::size_t left = 1 + random_.below(7); left > 0; --left) {
      RegistryCase longer = entry;
      const LayerType& type = layerTypes()[random_.below(layerTypes().size())];
      if (!type.needs.empty())
        append(layerType(type.needs[random_.below(type.needs.size())]), longer);
      append(type, longer);
      if (compiles(longer)) entry = longer;
    }
    return entry;
  }

  /// Of an odd size, at any scale, and often far from the origin.
  Raster raster() {
    const double reach = chance(0.3) ? 9.9e8 : 3000;
    const Vec2 center{random_.uniform(-reach, reach), random_.uniform(-reach, reach)};
    const double extent = logUniform({0.5, 9000});
    const auto width = static_cast<int>(17 + random_.below(40));
    return {center, extent, width, static_cast<int>(2 + random_.below(width))};
  }

 private:
  bool chance(double share) { return random_.uniform() < share; }

  double logUniform(Range range) {
    return range.low * std::pow(range.high / range.low, random_.uniform());
  }

  static bool compiles(const RegistryCase& entry) {
    try {
      const Program color = entry.plan().program("color");
      constexpr double mostSeconds = 0.5;
      return color.steps().size() < 400 && expectedBakeSeconds(color, {9000, 9000}, 200) +
                                                   1000 * expectedSampleSeconds(color, 200) <
                                               mostSeconds;
    } catch (const InputError&) {
      return false;
    }
  }

  void append(const LayerType& type, RegistryCase& entry) {
    Layer layer(type);
    layer.settings.set("id", freeLayerId(entry.recipe, type.name));
    for (const Parameter& parameter : type.parameters) {
      if (parameter.name == "id" || !chance(shareChanged(parameter))) continue;
      layer.settings.set(parameter.name, valueOf(parameter, entry.recipe));
    }
    Settings& settings = layer.settings;
    if (type.name == "islands") {
      settings.set("cells", static_cast<double>(100 + random_.below(500)));
      settings.set("size", std::max(settings.number("size"), 2500.0));
    }
    if (type.name == "watersheds") {
      settings.set("basin_size", logUniform({4000, 30000}));
      settings.set("cell_size", settings.number("basin_size") / logUniform({32, 100}));
    }
    if (type.name == "rivers") settings.set("resolution", 128.0);
    if (type.name == "image") settings.set("path", std::string("lumps.png"));
    entry.recipe.layers.push_back(layer);
  }

  void changeSome(Settings& settings, const RegistryCase& entry) {
    for (const Parameter& parameter : settings.table()) {
      const Settings before = settings;
      if (chance(0.3)) settings.set(parameter.name, valueOf(parameter, entry.recipe));
      if (!compiles(entry)) settings = before;
    }
  }

  static double shareChanged(const Parameter& parameter) {
    if (parameter.name == "enabled" || parameter.name == "output") return 0.15;
    if (parameter.type >= ParameterType::PointList) return 1;
    return parameter.type == ParameterType::Choice ? 0.8 : 0.35;
  }

  // Mostly what a slider offers, but also anything allowed, and the very ends.
  double numberOf(const Parameter& parameter) {
    if (chance(0.1)) return chance(0.5) ? parameter.range.low : parameter.range.high;
    const Range range = chance(0.1) ? parameter.range : parameter.sliderRange;
    // A distance may also be 0, to have it found.
    const Range positive{range.low > 0 ? range.low : 0.01, range.high};
    const double value =
        parameter.logarithmic ? logUniform(positive) : random_.uniform(range.low, range.high);
    return std::clamp(value, parameter.range.low, parameter.range.high);
  }

  Color color() { return Color::fromPacked(static_cast<std::uint32_t>(random_.bits())); }

  template <typename List, typename MakeItem>
  List risingList(MakeItem makeItem) {
    List list;
    double level = random_.uniform(-500, 100);
    for (std::size_t left = 2 + random_.below(6); left > 0; --left) {
      list.push_back(makeItem(level += logUniform({0.01, 500})));
    }
    return list;
  }

  Vec2 nearbyPlace() { return {random_.uniform(-2500, 2500), random_.uniform(-2500, 2500)}; }

  // They may be too few, repeat, and cross.
  PathPoints pathPoints() {
    PathPoints points(random_.below(7));
    for (PathPoint& point : points) {
      point.place = chance(0.2) ? points[0].place : nearbyPlace();
      if (chance(0.2)) point.width = logUniform({0.1, 900});
      if (chance(0.2)) point.elevation = random_.uniform(-300, 900);
    }
    return points;
  }

  Strokes strokes() {
    std::vector<Stroke> all(random_.below(9));
    for (Stroke& stroke : all) {
      stroke = {static_cast<StrokeMode>(random_.below(strokeModeNames.size())),
                logUniform({5, 1500}), random_.uniform()};
      if (stroke.hasElevation()) stroke.elevation = random_.uniform(-100, 400);
      for (std::size_t left = 1 + random_.below(4); left > 0; --left)
        stroke.points.push_back(nearbyPlace());
    }
    return Strokes(std::move(all));
  }

  Setting valueOf(const Parameter& parameter, const Recipe& earlier) {
    const auto choice = [&] { return parameter.choices[random_.below(parameter.choices.size())]; };
    switch (parameter.type) {
      case ParameterType::Boolean:
        return chance(0.5);
      case ParameterType::Integer:
        return std::round(numberOf(parameter));
      case ParameterType::Number:
        return numberOf(parameter);
      case ParameterType::Choice:
        return choice();
      case ParameterType::Channel:
        if (parameter.name == "output") return std::string(chance(0.5) ? "spare" : "other");
        return earlier.layers[random_.below(earlier.layers.size())].settings.text("output");
      case ParameterType::Point:
        return Vec2{random_.uniform(-4000, 4000), random_.uniform(-4000, 4000)};
      case ParameterType::Color:
        return color();
      case ParameterType::CurvePoints:
        return risingList<Curve>([&](double x) { return Vec2{x, random_.uniform(-500, 900)}; });
      case ParameterType::BandList:
        return risingList<Bands>([&](double top) { return Band{choice(), top, color()}; });
      case ParameterType::NumberOrAuto:
        return numberOf(parameter);
      case ParameterType::PointList:
        return pathPoints();
      case ParameterType::StrokeList:
        return strokes();
      case ParameterType::ColorOrAuto:
        return toHex(color());
      case ParameterType::Text:
        if (parameter.name == "material") return std::string(chance(0.5) ? "grass" : "tiles");
        break;
      case ParameterType::Path:
        break;
    }
    return std::string("\"Île\" 山 %s ## // {}\\\n");
  }

  Random random_;
};

}  // namespace skerry
