#include "engine/recipe/presets.h"

#include <algorithm>

#include "engine/core/embedded.h"
#include "engine/core/text.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {

// assets/presets/NAME.json. The first line of each is a comment that sums it up.
std::span<const EmbeddedFile> presetFiles();

namespace {

std::string_view presetText(std::string_view name) {
  for (const EmbeddedFile& file : presetFiles()) {
    if (file.path == lowerCase(name) + ".json") return file.content;
  }
  return {};
}

}  // namespace

std::vector<std::string> presetNames() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : presetFiles()) {
    names.emplace_back(file.path.substr(0, file.path.find('.')));
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::optional<Recipe> findPreset(std::string_view name) {
  const std::string_view text = presetText(name);
  if (text.empty()) return {};
  return parseRecipe(text);
}

bool isClassicPreset(std::string_view name) {
  return presetText(name).find(R"("skerry": 1,)") != std::string_view::npos;
}

std::string presetSummary(std::string_view name) {
  const std::string_view text = presetText(name);
  return std::string(text.substr(0, text.find_first_of("\r\n")).substr(std::size("//")));
}

}  // namespace skerry
