#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "engine/core/turn.h"
#include "engine/recipe/plan.h"
#include "export/export_request.h"
#include "formats/image_writer.h"

namespace skerry {

enum class MapKind {
  Scalar,
  Color,
  Biome,
  Normal,
  Water,     ///< 1 where water lies, and 0 elsewhere
  Material,  ///< one weight
  Splat,     ///< four weights, as RGBA
};

/// What one exported image shows.
struct Map {
  std::string name;
  MapKind kind = MapKind::Scalar;
  /// The channels that it is worked out from. A weight reads every material, or where the recipe
  /// has none, the biome and the slope.
  std::vector<std::string> channels;
  std::string unit;
  /// What integer formats map to full scale.
  Range range = {0, 1};
  /// For weights: all of paintLayersOf(), and the place among them of the first component.
  std::vector<std::string> materials;
  std::size_t firstMaterial = 0;
  NormalConvention normals = NormalConvention::OpenGl;
  /// Normals are given on the sheet.
  Turn turn;
  /// For colours. Terrain3D reads alpha as a change of roughness, which is none at a half.
  bool hasHalfAlpha = false;
};

/// For a recipe that has no materials of its own.
inline constexpr std::array<const char*, 4> biomeMaterials{"material_grass", "material_rock",
                                                           "material_sand", "material_snow"};

/// The plan's `material_*` channels, or else those.
std::vector<std::string> paintLayersOf(const Plan& plan);

/// The material of each of the map's components, without its prefix. Empty unless it has weights.
std::vector<std::string> materialsIn(const Map& map);

/// The map with one of the names in exportMaps(); for `materials`, one for every four weights.
/// Throws InputError, listing the names.
std::vector<Map> findMaps(const Plan& plan, const std::string& name, NormalConvention normals);

/// How the format stores the map. Throws InputError if it cannot.
PixelLayout layoutOf(const Map& map, Format format, int width, int height);

/// The samples that lay outside an integer format's range.
struct Clamping {
  std::uint64_t count = 0;
  float lowest = std::numeric_limits<float>::infinity();
  float highest = -std::numeric_limits<float>::infinity();

  Clamping& operator+=(const Clamping& other);
};

/// Turns `count` samples of each of the map's channels into pixels.
Clamping encodePixels(const Map& map, SampleType type, std::span<const float* const> channels,
                      std::size_t count, std::uint8_t* pixels);

/// JSON that says what the numbers in biome and splat maps mean; empty for other kinds.
std::string legendOf(const Map& map);
/// The kind of map whose legend starts like this, if any.
std::optional<MapKind> kindOfLegend(std::string_view text);

}  // namespace skerry
