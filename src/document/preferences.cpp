#include "document/preferences.h"

#include <fstream>
#include <nlohmann/json.hpp>

#include "platform/atomic_file.h"
#include "platform/files.h"

namespace skerry {
namespace {

constexpr const char* preferencesName = "settings.json";

template <typename Visit, typename Values>
void forEachPreference(Values& preferences, const Visit& visit) {
  visit("window_width", preferences.windowWidth);
  visit("window_height", preferences.windowHeight);
  visit("ui_scale", preferences.uiScale);
  visit("layers_width", preferences.layersWidth);
  visit("inspector_width", preferences.inspectorWidth);
  visit("recent_files", preferences.recentFiles);
}

}  // namespace

void Preferences::noteRecent(const std::filesystem::path& file) {
  const std::string name = tidyPath(file).string();
  std::erase(recentFiles, name);
  recentFiles.insert(recentFiles.begin(), name);
  if (recentFiles.size() > maxRecentFiles) recentFiles.resize(maxRecentFiles);
}

Preferences loadPreferences(const std::filesystem::path& folder) {
  Preferences preferences;
  try {
    const auto json = nlohmann::json::parse(std::ifstream(pathToOpen(folder / preferencesName)));
    forEachPreference(preferences,
                      [&](const char* key, auto& value) { value = json.value(key, value); });
  } catch (const nlohmann::json::exception&) {
    return {};
  }
  return preferences;
}

void savePreferences(const Preferences& preferences, const std::filesystem::path& folder) {
  nlohmann::json json;
  forEachPreference(preferences, [&](const char* key, const auto& value) { json[key] = value; });
  makeFolder(folder);
  saveFile(folder / preferencesName,
           json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

}  // namespace skerry
