#include "export/engine.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {
namespace {

// The valid sides next below and above this one, or the side itself if it is valid.
std::vector<int> nearestSides(const EngineInfo& info, int side) {
  if (info.engine == Engine::Blender || info.engine == Engine::Gis) return {side};
  if (info.engine == Engine::Godot) {
    const int below = side / smallestGodotRegion * smallestGodotRegion;
    if (below == side) return {side};
    if (below == 0) return {smallestGodotRegion};
    return {below, below + smallestGodotRegion};
  }
  const auto above = std::lower_bound(info.sides.begin(), info.sides.end(), side);
  if (above == info.sides.end()) return {info.sides.back()};
  if (*above == side || above == info.sides.begin()) return {*above};
  return {*(above - 1), *above};
}

}  // namespace

std::span<const EngineInfo> engines() {
  using enum Format;
  static const EngineInfo table[] = {
      {.engine = Engine::Unreal,
       .name = "unreal",
       .title = "Unreal Landscape",
       .formats = {Png, R16},
       .sides = {127, 253, 505, 1009, 2017, 4033, 8129},
       .defaultSide = 1009,
       .squareOnly = true},
      {.engine = Engine::Unity,
       .name = "unity",
       .title = "Unity Terrain",
       .formats = {R16},
       .sides = {33, 65, 129, 257, 513, 1025, 2049, 4097},
       .defaultSide = 1025,
       .squareOnly = true},
      {.engine = Engine::Godot,
       .name = "godot",
       .title = "Godot Terrain3D",
       .formats = {Exr, R16},
       .sides = {256, 512, 1024, 2048, 4096, 8192},
       .defaultSide = 1024},
      {.engine = Engine::Blender,
       .name = "blender",
       .title = "Blender",
       .formats = {Glb, Obj, Exr, Png},
       .sides = {257, 513, 1025, 2049, 4097},
       .defaultSide = 1025},
      {.engine = Engine::Gis,
       .name = "gis",
       .title = "GIS",
       .formats = {Tiff, Png},
       .sides = {513, 1025, 2049, 4097, 8193},
       .defaultSide = 1025},
  };
  return table;
}

const EngineInfo& engineInfo(Engine engine) {
  return engines()[static_cast<std::size_t>(engine)];
}

Engine engineNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const EngineInfo& info : engines()) {
    if (info.name == lowerCase(name)) return info.engine;
    names.push_back(info.name);
  }
  throw InputError(
      fmt::format("unknown engine {}: use one of {}", inQuotes(name), commaList(names)));
}

void checkEngineSize(Engine engine, int width, int height) {
  const EngineInfo& info = engineInfo(engine);
  for (const int side : {width, height}) {
    const std::vector<int> nearest = nearestSides(info, side);
    if (nearest.front() == side) continue;
    throw InputError(fmt::format("{} cannot take a side of {} samples: the nearest valid {} {}",
                                 info.title, side, nearest.size() == 1 ? "size is" : "sizes are",
                                 fmt::join(nearest, " and ")));
  }
  if (info.squareOnly && width != height) {
    throw InputError(fmt::format("{} needs a square, not {}x{}: use {} or {}, or several tiles",
                                 info.title, width, height, width, height));
  }
}

}  // namespace skerry
