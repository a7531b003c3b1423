#include "engine/recipe/setting_json.h"

#include <fmt/format.h>

#include <array>
#include <clocale>
#include <cstring>
#include <set>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

// A recipe needs five levels.
constexpr int deepestNesting = 16;
// The parser's time grows with the square of a list's or an object's length.
constexpr int mostEntries = 1000;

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
  template <typename Item>
  std::string operator()(const std::vector<Item>& items) const {
    std::vector<std::string> parts;
    parts.reserve(items.size());
    for (const Item& item : items) parts.push_back((*this)(item));
    return fmt::format("[{}]", commaList(parts));
  }
};

#ifndef _WIN32
// The parser copes with a game's locale, unless its decimal point has several bytes, as Pashto's
// does. Only then is the thread's locale swapped, since localeconv() has one buffer for all
// threads.
class NarrowDecimalPoint {
 public:
  NarrowDecimalPoint() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    if (std::strlen(std::localeconv()->decimal_point) > 1) before_ = uselocale(plain);
  }
  NarrowDecimalPoint(const NarrowDecimalPoint&) = delete;
  NarrowDecimalPoint& operator=(const NarrowDecimalPoint&) = delete;
  ~NarrowDecimalPoint() { uselocale(before_); }

 private:
  locale_t before_ = nullptr;
};
#endif

// What people usually did when the parser complains like this.
const char* likelySlip(const std::string& complaint) {
  const std::pair<const char*, const char*> slips[] = {
      {"object key - unexpected number", " (a decimal needs a point, not a comma)"},
      {"object key - unexpected '}'", " (remove the comma before it)"},
      {"value - unexpected ']'", " (remove the comma before it)"},
      {"object - unexpected string", " (is a comma missing before it?)"},
      {"array - unexpected '{'", " (is a comma missing before it?)"},
      {"object key - invalid literal", " (a key needs straight double quotes)"},
      {"after backslash", " (write a path with / or \\\\)"},
      {"ill-formed UTF-8", " (save the file as UTF-8)"},
      {"line 1, column 1: syntax error while parsing value - invalid literal",
       " (a recipe starts with {, and is saved as UTF-8)"}};
  for (const auto& [symptom, advice] : slips) {
    if (complaint.find(symptom) != std::string::npos) return advice;
  }
  return "";
}

}  // namespace

RecipeJson parseStrictJson(std::string_view text) {
#ifndef _WIN32
  const NarrowDecimalPoint whileParsing;
#endif
  std::vector<std::set<std::string>> openObjects;
  std::array<int, deepestNesting + 2> entryCounts = {};
  std::size_t layerNumber = 0;
  const auto watch = [&](int depth, RecipeJson::parse_event_t event, const RecipeJson& parsed) {
    using Event = RecipeJson::parse_event_t;
    if (depth > deepestNesting) {
      throw InputError(fmt::format("the JSON is nested more than {} levels deep", deepestNesting));
    }
    if (event == Event::object_start || event == Event::array_start || event == Event::value) {
      entryCounts[depth + 1] = 0;
      if (++entryCounts[depth] > mostEntries) {
        throw InputError(fmt::format("a list or object has more than {} entries", mostEntries));
      }
    }
    if (event == Event::object_start) openObjects.emplace_back();
    if (event == Event::object_start && depth == 2) ++layerNumber;
    if (event == Event::object_end) openObjects.pop_back();
    if (event == Event::key && !openObjects.back().insert(parsed.get<std::string>()).second) {
      throw InputError(fmt::format("{}duplicate key {}",
                                   depth > 2 ? fmt::format("layer {}: ", layerNumber) : "",
                                   inQuotes(parsed.get<std::string>())));
    }
    return true;
  };
  try {
    return RecipeJson::parse(text, watch, true, true);
  } catch (const RecipeJson::exception& error) {
    // Past its tag, the library's message gives the line, the column and what it expected.
    std::string message = error.what();
    message.erase(0, message.find("] ") + 2);
    if (const auto echo = message.find("; last read"); echo != std::string::npos)
      message.erase(echo);
    throw InputError("not valid JSON: " + message.substr(0, 200) + likelySlip(message));
  }
}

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
    default:
      return read.text(value);
  }
}

std::string formatSetting(const Setting& value) {
  return std::visit(SettingWriter{}, value);
}

}  // namespace skerry
