#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format.h"

namespace skerry {

enum class Engine { Unreal, Unity, Godot, Blender, Gis };

/// Terrain3D cuts a map into square regions of this many samples, or a power of two more.
inline constexpr int smallestGodotRegion = 64;

struct EngineInfo {
  Engine engine;
  /// As typed after --for.
  std::string name;
  /// As its makers write it.
  std::string title;
  /// What the heights can be written as. The first is the default.
  std::vector<Format> formats;
  /// The usual sides, rising, for a menu. checkEngineSize() may allow more.
  std::vector<int> sides;
  int defaultSide = 0;
  bool squareOnly = false;
};

/// Indexed by Engine.
std::span<const EngineInfo> engines();
const EngineInfo& engineInfo(Engine engine);

/// Ignores case. Throws InputError, listing the engines.
Engine engineNamed(std::string_view name);

/// Throws InputError, naming the nearest valid sizes, if the engine cannot take this one.
void checkEngineSize(Engine engine, int width, int height);

}  // namespace skerry
