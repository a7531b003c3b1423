#include "lab/commands/scene_options.h"

#include <fmt/format.h>

#include "cli/terminal.h"
#include "cli/values.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/assignment.h"
#include "engine/recipe/recipe_json.h"
#include "lab/scene/painter.h"
#include "lab/sketches/sketch_files.h"
#include "platform/gl_context.h"

namespace skerry {

std::vector<Option> withSceneOptions(std::vector<Option> own, const std::string& setHelp) {
  own.insert(own.end(), {{"--seed", "N", "The seed (0)"},
                         {"--set", "KEY=VALUE", setHelp},
                         {"--size", "W", "The width of a PNG or JPEG in pixels"},
                         {"--json", "", "Print the figures as JSON"}});
  return own;
}

std::uint32_t seedOf(const Arguments& arguments) {
  if (!arguments.has("--seed")) return 0;
  return static_cast<std::uint32_t>(integerOf(arguments, "--seed", 0, UINT32_MAX));
}

void applySettings(Settings& settings, const std::vector<std::string>& assignments) {
  for (const std::string& assignment : assignments) {
    try {
      assignSetting(settings, assignment);
    } catch (const InputError& error) {
      throw InputError(fmt::format("--set {}: {}", inQuotes(assignment), error.what()));
    }
  }
  for (const std::string& assignment : assignments) {
    const Parameter& key = settings.parameter(assignment.substr(0, assignment.find('=')));
    if (!settings.applies(key)) printWarning(whyIdle(settings, key));
  }
}

ScenePicture::ScenePicture(const Arguments& arguments, const std::string& key,
                           const std::vector<std::string>& formats)
    : file_(arguments.text(key)) {
  if (arguments.has(key)) checkPictureName(file_, formats);
  if (arguments.has("--size")) {
    widthPixels_ = static_cast<int>(integerOf(arguments, "--size", 16, widestScenePixels));
  }
}

void ScenePicture::save(const Scene& scene) const {
  if (!wanted()) return;
  if (!needsFlattening(scene, file_)) return saveSketch(scene, file_, widthPixels_);
  const std::unique_ptr<GlContext> context = makeHeadlessContext();
  saveSketch(flattened(scene, widthPixels_), file_, widthPixels_);
}

std::string jsonMembers(std::span<const Figure> figures) {
  std::vector<std::string> members;
  for (const Figure& figure : figures) {
    const Setting value = std::visit([](const auto& own) { return Setting(own); }, figure.value);
    members.push_back(fmt::format(R"("{}": {})", figure.name, formatSetting(value)));
  }
  return commaList(members);
}

}  // namespace skerry
