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

Map channelMap(const Plan& plan, const Channel& channel) {
  Map map = {channel.name, MapKind::Scalar, {channel.name}, channel.unit, channel.range};
  if (channel.kind == ChannelKind::Color) map.kind = MapKind::Color;
  if (channel.kind == ChannelKind::Biome) map.kind = MapKind::Biome;
  if (channel.name.starts_with(materialPrefix)) {
    map.kind = MapKind::Material;
    map.channels = materialChannels(plan);
    map.firstMaterial =
        std::find(map.channels.begin(), map.channels.end(), channel.name) - map.channels.begin();
  }
  return map;
}

std::vector<Map> splatMaps(const std::vector<std::string>& materials) {
  std::vector<Map> maps;
  for (std::size_t first = 0; first < materials.size(); first += materialsPerSplat) {
    maps.push_back({.name = "materials",
                    .kind = MapKind::Splat,
                    .channels = materials,
                    .firstMaterial = first});
  }
  return maps;
}

int componentsOf(MapKind kind) {
  if (kind == MapKind::Splat) return materialsPerSplat;
  return kind == MapKind::Color || kind == MapKind::Normal ? 3 : 1;
}

SampleType sampleTypeOf(MapKind kind, Format format) {
  switch (format) {
    case Format::Png:
      return kind == MapKind::Scalar ? SampleType::Word : SampleType::Byte;
    case Format::Tiff:
      return kind == MapKind::Scalar || kind == MapKind::Normal ? SampleType::Float
                                                                : SampleType::Byte;
    case Format::R16:
      return SampleType::Word;
    default:
      return SampleType::Float;
  }
}

}  // namespace

std::vector<std::string> materialChannels(const Plan& plan) {
  std::vector<std::string> names;
  for (const Channel& channel : plan.channels()) {
    if (channel.name.starts_with(materialPrefix)) names.push_back(channel.name);
  }
  return names;
}

std::vector<std::string> exportMaps(const Plan& plan) {
  std::vector<std::string> names = {"height", "color", "normal", "slope", "water", "biome"};
  if (!materialChannels(plan).empty()) names.emplace_back("materials");
  for (const Channel& channel : plan.channels()) {
    if (std::count(names.begin(), names.end(), channel.name) == 0) names.push_back(channel.name);
  }
  for (const Channel& channel : Plan::horizonChannels()) {
    if (std::count(names.begin(), names.end(), channel.name) == 0) names.push_back(channel.name);
  }
  return names;
}

std::vector<Map> findMaps(const Plan& plan, const std::string& name, NormalConvention normals) {
  for (const Channel& channel : plan.channels()) {
    if (channel.name == name) return {channelMap(plan, channel)};
  }
  for (const Channel& channel : Plan::horizonChannels()) {
    if (channel.name == name) return {channelMap(plan, channel)};
  }
  if (name == "normal") {
    return {{.name = name,
             .kind = MapKind::Normal,
             .channels = {"normal_x", "normal_y", "normal_z"},
             .range = {-1, 1},
             .normals = normals}};
  }
  if (name == "water") return {{name, MapKind::Water, {"height", "water_level"}}};
  const std::vector<std::string> materials = materialChannels(plan);
  if (name == "materials" && !materials.empty()) return splatMaps(materials);
  throw InputError(fmt::format("this recipe has no map {}: use one of {}", inQuotes(name),
                               commaList(exportMaps(plan))));
}

PixelLayout layoutOf(const Map& map, Format format, int width, int height) {
  const int components = componentsOf(map.kind);
  const bool isSplat = map.kind == MapKind::Splat;
  const bool isRaw = format == Format::R16 || format == Format::R32;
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
    for (std::size_t k = 0; k < map.channels.size(); ++k) {
      legend["materials"].push_back({{"name", map.channels[k].substr(materialPrefix.size())},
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
