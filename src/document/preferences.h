#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace skerry {

/// What the explorer remembers between runs. None of it affects a terrain.
struct Preferences {
  static constexpr std::size_t maxRecentFiles = 10;

  /// In pixels; 0 until the window has been closed once.
  int windowWidth = 0;
  int windowHeight = 0;
  /// 0 follows the monitor.
  double uiScale = 0;
  /// At a scale of 1.
  float layersWidth = 236;
  float inspectorWidth = 324;
  /// Newest first.
  std::vector<std::string> recentFiles;

  void noteRecent(const std::filesystem::path& file);
  bool operator==(const Preferences&) const = default;
};

/// Defaults stand in for a missing or damaged file.
Preferences loadPreferences(const std::filesystem::path& folder);
/// Throws Failure.
void savePreferences(const Preferences& preferences, const std::filesystem::path& folder);

}  // namespace skerry
