#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format.h"

namespace skerry {

enum class Engine { Unreal, Unity, Godot, Blender, Gis };

struct EngineInfo {
  Engine engine;
  /// As typed after --for.
  std::string name;
  /// As its makers write it.
  std::string title;
  /// What the heights can be written as. The first is the default.
  std::vector<Format> formats;
  /// The usual sides, rising, for a menu. layoutFor() may allow more.
  std::vector<int> sides;
  int defaultSide = 0;
  bool squareOnly = false;
};

/// Indexed by Engine.
std::span<const EngineInfo> engines();
const EngineInfo& engineInfo(Engine engine);

/// Ignores case. Throws InputError, listing the engines.
Engine engineNamed(std::string_view name);

}  // namespace skerry
