#include "document/layer_subtitle.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "document/derived_controls.h"
#include "document/layer_edits.h"
#include "engine/core/text.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

/// Empty if there is nothing to say.
std::string briefValue(const Parameter& key, const Setting& value) {
  if (const auto* number = std::get_if<double>(&value)) {
    if (*number == 0 && !key.zeroCaption.empty()) return {};
    if (key.range == Range{0, 1}) return formatQuantity(std::round(*number * 100), "%");
    if (key.unit == "m" && std::abs(*number) >= 2000)
      return formatDecimal(*number / 1000, 1) + " km";
    return formatQuantity(*number, key.unit);
  }
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? key.name : "";
  if (const auto* curve = std::get_if<Curve>(&value))
    return fmt::format("{} points", curve->size());
  if (const auto* points = std::get_if<PathPoints>(&value))
    return points->size() == 1 ? "1 point" : fmt::format("{} points", points->size());
  if (const auto* strokes = std::get_if<Strokes>(&value))
    return strokes->size() == 1 ? "1 stroke" : formatCount(strokes->size()) + " strokes";
  const auto* text = std::get_if<std::string>(&value);
  if (!text) return {};
  if (key.type == ParameterType::Path) {
    return text->empty() ? "no file yet" : std::filesystem::path(*text).filename().string();
  }
  return key.type == ParameterType::Choice ? lowerCase(displayName(*text)) : *text;
}

/// Those that the type names, or else, if `guesses`, its first choice and its first length.
std::vector<const Parameter*> subtitleKeys(const Settings& settings, bool guesses) {
  const ParameterTable& table = settings.table();
  guesses = guesses && std::all_of(table.begin(), table.end(),
                                   [](const Parameter& key) { return key.subtitle.empty(); });
  std::vector<const Parameter*> keys;
  for (const Parameter& key : table) {
    if (!settings.applies(key)) continue;
    const bool isMain =
        key.group.empty() && key.name != "blend" &&
        (key.type == ParameterType::Choice ? keys.empty() : key.logarithmic && keys.size() < 2);
    if (guesses ? isMain : !key.subtitle.empty()) keys.push_back(&key);
  }
  return keys;
}

}  // namespace

std::string layerSubtitle(const Recipe& recipe, const Layer& layer) {
  const Settings& settings = layer.settings;
  std::vector<std::string> phrases;
  const auto add = [&](const Parameter& key, const Setting& value) {
    const std::string brief = briefValue(key, value);
    if (brief.empty()) return;
    phrases.push_back(key.subtitle.empty() ? brief
                                           : fmt::format(fmt::runtime(key.subtitle), brief));
  };
  if (const auto derived = derivedControl(recipe, layer.id())) {
    add(derived->parameter, derived->value);
  }
  for (const Parameter* key : subtitleKeys(settings, phrases.empty()))
    add(*key, settings[key->name]);
  if (!settings.text("mask").empty()) phrases.push_back("in " + settings.text("mask"));

  std::string text = commaList(phrases);
  const std::string type = displayName(layer.type->name);
  // "Island" says "Islands", and "Noise 2" says "Noise".
  const std::string title = layerTitle(layer);
  const bool titleSaysType = title.starts_with(type) || title + "s" == type;
  if (text.empty() || !titleSaysType) text = text.empty() ? type : type + " · " + text;
  // Later layers pick a mask or a copy by this name.
  const std::string& output = settings.text("output");
  const bool isWorthNaming = settings.has("blend")
                                 ? output != "height"
                                 : settings["output"] != settings.parameter("output").defaultValue;
  if (isWorthNaming && output != layer.id()) text += " → " + output;
  return text;
}

}  // namespace skerry
