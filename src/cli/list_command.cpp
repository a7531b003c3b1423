#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/migration.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

using ListJson = nlohmann::ordered_json;
using Sketches = std::span<const ListedSketch>;

bool hasRange(const Parameter& parameter) {
  return parameter.range.low < parameter.range.high;
}

// Empty unless the table is a layer type's, and the key was renamed.
std::string formerName(const ParameterTable& table, const Parameter& parameter) {
  for (const LayerType& type : layerTypes()) {
    if (&layerKeys(type) == &table) return std::string(formerKey(type, parameter.name));
  }
  return "";
}

ListJson parametersJson(const ParameterTable& table) {
  ListJson list = ListJson::array();
  for (const Parameter& parameter : table) {
    ListJson entry = {{"name", parameter.name},
                      {"type", typeName(parameter.type)},
                      {"default", ListJson::parse(formatSetting(parameter.defaultValue))}};
    if (hasRange(parameter)) {
      // Through text, so that whole numbers have no fraction.
      entry["min"] = ListJson::parse(fmt::format("{}", parameter.range.low));
      entry["max"] = ListJson::parse(fmt::format("{}", parameter.range.high));
    }
    if (!parameter.choices.empty()) entry["choices"] = parameter.choices;
    if (!parameter.unit.empty()) entry["unit"] = parameter.unit;
    if (!parameter.conditionKey.empty()) {
      entry["when"] = {{"key", parameter.conditionKey}, {"values", parameter.conditionValues}};
    }
    if (const std::string former = formerName(table, parameter); !former.empty()) {
      entry["formerly"] = former;
    }
    entry["help"] = parameter.help;
    list.push_back(std::move(entry));
  }
  return list;
}

void printListAsJson(Sketches sketches) {
  ListJson list = {{"presets", presetNames()}};
  for (const LayerType& type : layerTypes()) {
    list["layers"].push_back({{"name", type.name},
                              {"summary", type.summary},
                              {"parameters", parametersJson(layerKeys(type))}});
  }
  list["sketches"] = ListJson::array();
  for (const ListedSketch& sketch : sketches) {
    list["sketches"].push_back({{"name", sketch.name},
                                {"summary", sketch.summary},
                                {"parameters", parametersJson(*sketch.parameters)}});
  }
  list["world"] = parametersJson(worldParameters());
  list["region"] = parametersJson(regionParameters());
  list["camera"] = parametersJson(cameraParameters());
  fmt::print("{}\n", list.dump(2));
}

void printParameters(const ParameterTable& table) {
  for (const Parameter& parameter : table) {
    std::string allowed = typeName(parameter.type);
    std::string usual = "; " + formatSetting(parameter.defaultValue) + " by default";
    if (parameter.type == ParameterType::Choice) {
      allowed = commaList(parameter.choices);
    } else if (std::holds_alternative<double>(parameter.defaultValue) ||
               parameter.type == ParameterType::NumberOrAuto) {
      allowed = fmt::format("{} to {}{}{}", parameter.range.low, parameter.range.high,
                            parameter.unit.empty() ? "" : " ", parameter.unit);
    } else if (parameter.type == ParameterType::BandList) {
      usual.clear();
    }
    fmt::print("  {:<20} {}\n  {:<20} {}{}\n", parameter.name, parameter.help, "", allowed, usual);
  }
}

void printOverview(Sketches sketches) {
  fmt::print("Presets:\n");
  for (const std::string& name : presetNames()) {
    fmt::print("  {:<16} {}\n", name, presetSummary(name));
  }
  fmt::print("\nLayer types:\n");
  for (const LayerType& type : layerTypes()) fmt::print("  {:<16} {}\n", type.name, type.summary);
  if (!sketches.empty()) fmt::print("\nSketches:\n");
  for (const ListedSketch& sketch : sketches)
    fmt::print("  {:<16} {}\n", sketch.name, sketch.summary);
  fmt::print(
      "\nFor the keys of a type or sketch, run: skerry list NAME (or world, region or camera)\n");
}

const ParameterTable& tableOfTopic(const std::string& topic, Sketches sketches) {
  std::vector<std::pair<std::string, const ParameterTable*>> topics{
      {"world", &worldParameters()},
      {"region", &regionParameters()},
      {"camera", &cameraParameters()}};
  for (const LayerType& type : layerTypes()) topics.emplace_back(type.name, &layerKeys(type));
  for (const ListedSketch& sketch : sketches) topics.emplace_back(sketch.name, sketch.parameters);
  std::vector<std::string> names;
  for (const auto& [name, table] : topics) {
    if (name == topic) return *table;
    names.push_back(name);
  }
  throw InputError(fmt::format("unknown layer type or sketch {}; did you mean \"{}\"?",
                               inQuotes(topic), nearestWord(topic, names)));
}

int runList(const Arguments& arguments, Sketches sketches) {
  const std::string topic = lowerCase(arguments.text("TYPE"));
  if (topic.empty()) {
    arguments.has("--json") ? printListAsJson(sketches) : printOverview(sketches);
    return 0;
  }
  const ParameterTable& table = tableOfTopic(topic, sketches);
  if (arguments.has("--json")) {
    fmt::print("{}\n", parametersJson(table).dump(2));
  } else {
    printParameters(table);
    for (const ListedSketch& sketch : sketches) {
      if (sketch.name != topic || sketch.parameters == &table) continue;
      fmt::print("\nThose are the layer's. The sketch has these:\n");
      printParameters(*sketch.parameters);
    }
  }
  return 0;
}

}  // namespace

Command listCommand(std::vector<ListedSketch> sketches) {
  return {.name = "list",
          .summary = "List the presets, layer types and sketches, or the keys of one",
          .options = {{"TYPE", "TYPE", "A layer type, a sketch, world, region or camera"},
                      {"--json", "", "Print JSON, with every key's type, default and range"}},
          .examples = {"skerry list", "skerry list noise", "skerry list --json"},
          .run = [sketches = std::move(sketches)](const Arguments& arguments) {
            return runList(arguments, sketches);
          }};
}

}  // namespace skerry
