#include "engine/recipe/setting_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

class SettingReader {
 public:
  explicit SettingReader(const Parameter& parameter) : name_(parameter.name) {}

  void expect(bool holds, const RecipeJson& value, std::string_view wanted) const {
    if (holds) return;
    throw InputError(fmt::format("\"{}\" needs {}, not {}", name_, wanted, describeJson(value)));
  }

  double number(const RecipeJson& value) const {
    expect(value.is_number(), value, "a number");
    return value.get<double>();
  }

  std::string text(const RecipeJson& value) const {
    expect(value.is_string(), value, "text in quotes");
    return value.get<std::string>();
  }

  Vec2 point(const RecipeJson& value) const {
    expect(value.is_array() && value.size() == 2, value, "a pair of numbers such as [0, 0]");
    return {number(value[0]), number(value[1])};
  }

  Color color(const RecipeJson& value) const {
    const auto parsed = value.is_string() ? parseHexColor(text(value)) : std::nullopt;
    expect(parsed.has_value(), value, "a colour such as \"#4a7c3f\"");
    return *parsed;
  }

  Curve curve(const RecipeJson& value) const {
    expect(value.is_array(), value, "a list of [x, y] pairs");
    Curve points;
    for (const RecipeJson& item : value) points.push_back(point(item));
    return points;
  }

  Bands bands(const RecipeJson& value) const {
    expect(value.is_array(), value, "a list of bands");
    Bands result;
    for (const RecipeJson& item : value) {
      expect(item.is_object() && item.size() == 3 && item.contains("biome") &&
                 item.contains("top") && item.contains("color"),
             item, R"(bands with just "biome", "top" and "color")");
      result.push_back({text(item["biome"]), number(item["top"]), color(item["color"])});
    }
    return result;
  }

  AutoNumber autoNumber(const RecipeJson& value) const {
    expect(value.is_number() || value == "auto", value, R"(a number or "auto")");
    return {value.is_number() ? std::optional(number(value)) : std::nullopt};
  }

  PathPoints pathPoints(const RecipeJson& value) const {
    expect(value.is_array(), value, "a list of [x, y] pairs");
    PathPoints points;
    for (const RecipeJson& item : value) {
      const bool hasMore = item.is_array() && item.size() == 3 && item[2].is_object();
      expect(hasMore || (item.is_array() && item.size() == 2), item,
             R"(points such as [0, 0] or [0, 0, {"width": 8, "elevation": 50}])");
      PathPoint& added = points.emplace_back(PathPoint{{number(item[0]), number(item[1])}});
      if (!hasMore) continue;
      for (const auto& [key, metres] : item[2].items()) {
        expect(key == "width" || key == "elevation", key, R"("width" or "elevation" in a point)");
        (key == "width" ? added.width : added.elevation) = number(metres);
      }
    }
    return points;
  }

  Stroke stroke(const RecipeJson& value) const {
    expect(value.is_object() && value.contains("points"), value,
           R"(strokes that each have "points")");
    Stroke result;
    for (const auto& [key, item] : value.items()) {
      if (key == "mode") {
        const auto found = std::ranges::find(strokeModeNames, text(item));
        expect(found != strokeModeNames.end(), item,
               fmt::format("a mode among {}", fmt::join(strokeModeNames, ", ")));
        result.mode = static_cast<StrokeMode>(found - strokeModeNames.begin());
      } else if (key == "points") {
        result.points = curve(item);
      } else {
        expect(key == "radius" || key == "strength" || key == "elevation", key,
               R"("mode", "radius", "strength", "elevation" or "points" in a stroke)");
        (key == "radius"     ? result.radius
         : key == "strength" ? result.strength
                             : result.elevation) = number(item);
      }
    }
    expect(result.mode != StrokeMode::Flatten || value.contains("elevation"), value,
           R"(an "elevation" in a stroke that flattens)");
    // It would not be saved.
    if (!result.hasElevation()) result.elevation = Stroke().elevation;
    return result;
  }

  Strokes strokes(const RecipeJson& value) const {
    expect(value.is_array(), value, "a list of strokes");
    std::vector<Stroke> all;
    all.reserve(value.size());
    for (const RecipeJson& item : value) all.push_back(stroke(item));
    return Strokes(std::move(all));
  }

 private:
  std::string_view name_;
};

// Shortest digits that read back exactly, and whole numbers without a point.
std::string formatJsonNumber(double value) {
  return fmt::format("{}", value + 0.0);
}

std::string formatJsonText(const std::string& text) {
  return RecipeJson(text).dump(-1, ' ', false, RecipeJson::error_handler_t::replace);
}

struct SettingWriter {
  std::string operator()(bool value) const { return value ? "true" : "false"; }
  std::string operator()(double value) const { return formatJsonNumber(value); }
  std::string operator()(const std::string& value) const { return formatJsonText(value); }
  std::string operator()(Color value) const { return formatJsonText(toHex(value)); }
  std::string operator()(Vec2 value) const {
    return fmt::format("[{}, {}]", formatJsonNumber(value.x), formatJsonNumber(value.y));
  }
  std::string operator()(const Band& band) const {
    return fmt::format(R"({{"biome": {}, "top": {}, "color": {}}})", formatJsonText(band.biome),
                       formatJsonNumber(band.top), (*this)(band.color));
  }
  std::string operator()(AutoNumber value) const {
    return value.given ? formatJsonNumber(*value.given) : R"("auto")";
  }
  std::string operator()(const PathPoint& point) const {
    std::vector<std::string> own;
    if (point.width) own.push_back(R"("width": )" + formatJsonNumber(*point.width));
    if (point.elevation) own.push_back(R"("elevation": )" + formatJsonNumber(*point.elevation));
    return fmt::format("[{}, {}{}]", formatJsonNumber(point.place.x),
                       formatJsonNumber(point.place.y),
                       own.empty() ? "" : ", {" + commaList(own) + "}");
  }
  std::string operator()(const Stroke& stroke) const {
    return fmt::format(
        R"({{"mode": "{}", "radius": {}, "strength": {}{}, "points": {}}})",
        strokeModeNames[static_cast<int>(stroke.mode)], formatJsonNumber(stroke.radius),
        formatJsonNumber(stroke.strength),
        stroke.hasElevation() ? R"(, "elevation": )" + formatJsonNumber(stroke.elevation) : "",
        (*this)(stroke.points));
  }
  std::string operator()(const PathPoints& points) const { return oneToALine(points); }
  std::string operator()(const Strokes& strokes) const { return oneToALine(strokes); }

  // Indented for a layer's key, so that an edit makes a short difference.
  template <typename List>
  std::string oneToALine(const List& items) const {
    std::string text = "[";
    for (std::size_t i = 0; i < items.size(); ++i)
      text += (i == 0 ? "\n        " : ",\n        ") + (*this)(items[i]);
    return text + (text.size() > 1 ? "\n      ]" : "]");
  }
  template <typename Item>
  std::string operator()(const std::vector<Item>& items) const {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const Item& item : items) parts.push_back((*this)(item));
    return fmt::format("[{}]", commaList(parts));
  }
};

}  // namespace

std::string describeJson(const RecipeJson& value) {
  if (value.is_string()) return "the text " + inQuotes(value.get<std::string>());
  if (value.is_array()) return fmt::format("a list of {}", value.size());
  if (!value.is_object()) return value.dump();
  std::vector<std::string> keys;
  for (const auto& item : value.items()) {
    if (keys.size() < 5) keys.push_back(inQuotes(item.key()));
  }
  return keys.empty() ? "an empty object" : "an object with " + commaList(keys);
}

Setting settingFromJson(const Parameter& parameter, const RecipeJson& value) {
  const SettingReader read(parameter);
  switch (parameter.type) {
    case ParameterType::Boolean:
      read.expect(value.is_boolean(), value, "true or false");
      return value.get<bool>();
    case ParameterType::Integer:
    case ParameterType::Number:
      return read.number(value);
    case ParameterType::Point:
      return read.point(value);
    case ParameterType::Color:
      return read.color(value);
    case ParameterType::CurvePoints:
      return read.curve(value);
    case ParameterType::BandList:
      return read.bands(value);
    case ParameterType::NumberOrAuto:
      return read.autoNumber(value);
    case ParameterType::PointList:
      return read.pathPoints(value);
    case ParameterType::StrokeList:
      return read.strokes(value);
    default:
      return read.text(value);
  }
}

std::string formatSetting(const Setting& value) {
  return std::visit(SettingWriter{}, value);
}

}  // namespace skerry
