#pragma once

#include <filesystem>
#include <string>

#include "engine/recipe/recipe.h"
#include "ui/session/bench.h"

namespace skerry {

enum class ExplorerBackend { Cpu, Scalar, Gpu };

struct ExplorerOptions {
  /// With `--seed` and `--set` applied.
  Recipe recipe;
  /// The file that the recipe came from, JSON or an exported PNG; empty for a preset.
  std::filesystem::path recipePath;
  /// The preset that the recipe came from; empty for a file.
  std::string presetName;
  /// "map", "3d", "compare", or the name of a bench.
  std::string view = "map";
  /// Empty in a build that has none.
  BenchMaker makeBenches;
  ExplorerBackend backend = ExplorerBackend::Cpu;
  /// If set, the window is saved here once it has settled, and then closes.
  std::filesystem::path screenshotPath;
  /// In pixels; 0 keeps the size that the window last had.
  int windowWidth = 0;
  int windowHeight = 0;
  /// The size of text and controls, where 1 is 100%; 0 follows the settings and the monitor.
  double uiScale = 0;
};

/// Opens the window, and returns the exit status once it has closed. Throws Failure, saying why, if
/// there is no display or no OpenGL 3.3.
int runExplorer(const ExplorerOptions& options);

}  // namespace skerry
