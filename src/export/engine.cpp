#include "export/engine.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {

std::span<const EngineInfo> engines() {
  using enum Format;
  static const EngineInfo table[] = {
      {.engine = Engine::Unreal,
       .name = "unreal",
       .title = "Unreal Landscape",
       .formats = {Png, R16},
       .sides = {127, 253, 505, 1009, 2017, 4033, 8129, 8161},
       .defaultSide = 1009},
      {.engine = Engine::Unity,
       .name = "unity",
       .title = "Unity Terrain",
       .formats = {R16},
       .sides = {33, 65, 129, 257, 513, 1025, 2049, 4097},
       .defaultSide = 1025,
       .squareOnly = true},
      {.engine = Engine::Godot,
       .name = "godot",
       .title = "Godot",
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
       .formats = {Tiff, Png, Asc},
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

}  // namespace skerry
