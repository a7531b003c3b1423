#include "export/map.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/layers/biome.h"
#include "export/export.h"

namespace skerry {
namespace {

constexpr std::string_view materialPrefix = "material_";
constexpr std::size_t materialsPerSplat = 4;

std::vector<std::string> materialChannels(const Plan& plan) {
  std::vector<std::string> names;
  for (const Channel& channel : plan.channels()) {
    if (channel.name.starts_with(materialPrefix)) names.push_back(channel.name);
  }
  return names;
}

Map channelMap(const Channel& channel) {
  Map map = {channel.name, MapKind::Scalar, {channel.name}, channel.unit, channel.range};
  if (channel.kind == ChannelKind::Color) map.kind = MapKind::Color;
  if (channel.kind == ChannelKind::Biome) map.kind = MapKind::Biome;
  return map;
}

// Empty unless the name is that of one material, or "materials".
std::vector<Map> weightMaps(const Plan& plan, const std::string& name) {
  Map map{.name = name, .channels = materialChannels(plan), .materials = paintLayersOf(plan)};
  if (map.channels.empty()) map.channels = {"biome", "slope"};
  map.kind = name == "materials" ? MapKind::Splat : MapKind::Material;
  if (const auto own = std::ranges::find(plan.channels(), name, &Channel::name);
      own != plan.channels().end()) {
    if (map.kind == MapKind::Splat) return {};
    map.range = own->range;
  }
  std::vector<Map> maps;
  for (; map.firstMaterial < map.materials.size(); ++map.firstMaterial) {
    if (map.kind == MapKind::Splat ? map.firstMaterial % materialsPerSplat == 0
                                   : map.materials[map.firstMaterial] == name)
      maps.push_back(map);
  }
  return maps;
}

int componentsOf(const Map& map) {
  if (map.kind == MapKind::Splat || map.hasHalfAlpha) return 4;
  return map.kind == MapKind::Color || map.kind == MapKind::Normal ? 3 : 1;
}

SampleType sampleTypeOf(MapKind kind, Format format) {
  switch (format) {
    case Format::Png:
      return kind == MapKind::Scalar ? SampleType::Word : SampleType::Byte;
    case Format::Tiff:
    case Format::Asc:
      return kind == MapKind::Scalar || kind == MapKind::Normal ? SampleType::Float
                                                                : SampleType::Byte;
    case Format::R16:
      return SampleType::Word;
    default:
      return SampleType::Float;
  }
}

}  // namespace

std::vector<std::string> paintLayersOf(const Plan& plan) {
  std::vector<std::string> names = materialChannels(plan);
  if (names.empty()) names.assign(biomeMaterials.begin(), biomeMaterials.end());
  return names;
}

std::vector<std::string> materialsIn(const Map& map) {
  const std::size_t end = map.firstMaterial + (map.kind == MapKind::Splat ? materialsPerSplat : 1);
  std::vector<std::string> names;
  for (std::size_t k = map.firstMaterial; k < std::min(end, map.materials.size()); ++k)
    names.push_back(map.materials[k].substr(materialPrefix.size()));
  return names;
}

std::vector<std::string> exportMaps(const Plan& plan) {
  std::vector<std::string> names = {"height", "color", "normal",   "slope",
                                    "water",  "biome", "materials"};
  for (const std::string& material : paintLayersOf(plan)) names.push_back(material);
  for (const Channel& channel : plan.channels()) {
    if (std::count(names.begin(), names.end(), channel.name) == 0) names.push_back(channel.name);
  }
  for (const Channel& channel : Plan::horizonChannels()) {
    if (std::count(names.begin(), names.end(), channel.name) == 0) names.push_back(channel.name);
  }
  return names;
}

std::vector<Map> findMaps(const Plan& plan, const std::string& name, NormalConvention normals) {
  if (std::vector<Map> weights = weightMaps(plan, name); !weights.empty()) return weights;
  for (const Channel& channel : plan.channels()) {
    if (channel.name == name) return {channelMap(channel)};
  }
  for (const Channel& channel : Plan::horizonChannels()) {
    if (channel.name == name) return {channelMap(channel)};
  }
  if (name == "normal") {
    return {{.name = name,
             .kind = MapKind::Normal,
             .channels = {"normal_x", "normal_y", "normal_z"},
             .range = {-1, 1},
             .normals = normals}};
  }
  if (name == "water") return {{name, MapKind::Water, {"height", "water_level"}}};
  throw InputError(fmt::format("this recipe has no map {}: use one of {}", inQuotes(name),
                               commaList(exportMaps(plan))));
}

PixelLayout layoutOf(const Map& map, Format format, int width, int height) {
  const int components = componentsOf(map);
  const bool isSplat = map.kind == MapKind::Splat;
  const bool isRaw = format == Format::R16 || format == Format::R32 || format == Format::Asc;
  if (isSplat ? format != Format::Png : isRaw && components > 1) {
    throw InputError(fmt::format("the {} map has {} components, which .{} cannot hold: use {}",
                                 map.name, components, formatInfo(format).extension,
                                 isSplat ? ".png, or one material's map" : ".png, .tif or .exr"));
  }
  return {width, height, components, sampleTypeOf(map.kind, format)};
}

std::string legendOf(const Map& map) {
  nlohmann::ordered_json legend;
  if (map.kind == MapKind::Biome) {
    for (std::size_t id = 0; id < biomes().size(); ++id) {
      const std::string color = toHex(Color::fromPacked(biomes()[id].color));
      legend["biomes"].push_back({{"id", id}, {"name", biomes()[id].name}, {"color", color}});
    }
  } else if (map.kind == MapKind::Splat) {
    for (std::size_t k = 0; k < map.materials.size(); ++k) {
      legend["materials"].push_back({{"name", map.materials[k].substr(materialPrefix.size())},
                                     {"image", k / materialsPerSplat + 1},
                                     {"component", std::string(1, "RGBA"[k % materialsPerSplat])}});
    }
  }
  return legend.is_null() ? "" : legend.dump(2) + "\n";
}

std::optional<MapKind> kindOfLegend(std::string_view text) {
  if (text.starts_with("{\n  \"biomes\": [\n    {\n      \"id\": 0,")) return MapKind::Biome;
  const bool hasComponents = text.find(R"("component": "R")") != std::string_view::npos;
  if (text.starts_with("{\n  \"materials\": [") && hasComponents) return MapKind::Splat;
  return {};
}

}  // namespace skerry
