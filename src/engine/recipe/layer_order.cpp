#include "engine/recipe/layer_order.h"

#include <fmt/format.h>

#include <algorithm>

namespace skerry {
namespace {

// Empty unless it is enabled, and has a stage at which it changes the height.
std::optional<Stage> shapingStage(const Layer& layer) {
  if (!layer.enabled() || !layer.type->stage || layer.settings.text("output") != "height")
    return {};
  const Stage stage = layer.type->stage(layer.settings);
  return stage == Stage::Mask || stage == Stage::Paint ? std::nullopt : std::optional(stage);
}

bool writesChannel(const Layer& layer, const std::string& channel) {
  std::vector<std::string> names = layer.type->alsoWrites;
  if (layer.type->writesWith) {
    for (const std::string& name : layer.type->writesWith(layer.settings)) names.push_back(name);
  }
  for (const Parameter& key : layer.settings.table()) {
    if (key.isWritten) names.push_back(layer.settings.text(key.name));
  }
  const bool onlySelects = layer.type->footprint.drawing != Drawing::None && !shapingStage(layer);
  return !channel.empty() && !(onlySelects && channel == "height") &&
         std::ranges::count(names, channel) > 0;
}

}  // namespace

std::vector<std::size_t> runningOrder(const Recipe& recipe) {
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    const Layer& layer = recipe.layers[i];
    const std::optional<Stage> stage = shapingStage(layer);
    const bool goesFirst = stage && (layer.type->footprint.drawing != Drawing::None ||
                                     stage == Stage::Detail || stage == Stage::Coast);
    auto place = order.end();
    for (auto at = order.end(); goesFirst && at != order.begin();) {
      const Layer& above = recipe.layers[*--at];
      if (writesChannel(above, "height") || writesChannel(above, layer.settings.text("mask")))
        break;
      if (above.type->reads != Reading::Land || above.type->name == "climate") place = at;
    }
    order.insert(place, i);
  }
  return order;
}

std::string layerWarning(const Recipe& recipe, std::size_t index) {
  const Layer& layer = recipe.layers[index];
  if (!layer.enabled()) return {};
  if (const std::string why = layer.type->whyEmpty ? layer.type->whyEmpty(layer.settings) : "";
      !why.empty()) {
    return "does nothing: " + why;
  }
  const std::optional<Stage> stage = shapingStage(layer);
  if (stage < Stage::Lake) return {};
  if (stage == Stage::Lake) {
    const std::optional<double> level = layer.settings.get<AutoNumber>("elevation").given;
    if (level && *level < recipe.world.number("sea_level"))
      return "lies at sea level, since no water can lie lower";
  }
  for (const Layer& later : std::span(recipe.layers).subspan(index + 1)) {
    const std::optional<Stage> other = shapingStage(later);
    const bool spoils =
        other == Stage::Erosion || other == Stage::Rivers ||
        (stage == Stage::Road && other && other < Stage::Road && other != Stage::Detail);
    if (spoils) return fmt::format(R"(may be broken up by "{}": move it below that)", later.id());
  }
  return {};
}

std::vector<std::string> layerWarnings(const Recipe& recipe) {
  std::vector<std::string> warnings;
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    if (const std::string warning = layerWarning(recipe, i); !warning.empty())
      warnings.push_back(
          fmt::format(R"(layer {} ("{}") {})", i + 1, recipe.layers[i].id(), warning));
  }
  return warnings;
}

}  // namespace skerry
