#include "engine/layers/channel_set.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/layers/biomes/height_bands.h"
#include "engine/layers/drawn/coats.h"
#include "kernels/surface.h"

namespace skerry {
namespace {

// In the order of the surface kernel's outputs.
constexpr std::array surfaceChannels{"slope", "normal_x", "normal_y", "normal_z"};

std::vector<Channel> builtInChannels(const World& world) {
  const Range heights{world.heightMin, world.heightMax};
  return {
      {"height", "m", heights},
      {"water_level", "m", heights},
      {"island_base", "m", heights},
      {"biome", "", {0, 255}, ChannelKind::Biome},
      {"color", "", {0, 0xFFFFFF}, ChannelKind::Color},
      {"slope", "degrees", {0, 90}},
      {"normal_x", "", {-1, 1}},
      {"normal_y", "", {-1, 1}},
      {"normal_z", "", {-1, 1}},
      {"ridge", "", {-1, 1}},
      {"temperature", "°C", {-50, 50}},
      {"rainfall", "cm/year", {0, 500}},
  };
}

}  // namespace

Field slopeField(const Field& height, double stepMetres) {
  const Coordinate reach = toCoordinate(stepMetres / 2);
  const kernels::surface::Args args{static_cast<float>(1 / toMetres(2 * reach))};
  return makeField({.kernel = &kernels::surface::kernel,
                    .args = packArgs(args),
                    .inputs = {tap(height, {-reach, 0}), tap(height, {reach, 0}),
                               tap(height, {0, -reach}), tap(height, {0, reach})},
                    .outputCount = surfaceChannels.size()});
}

bool isSurfaceChannel(std::string_view name) {
  return std::find(surfaceChannels.begin(), surfaceChannels.end(), name) != surfaceChannels.end();
}

std::string builtInName(std::string_view name) {
  std::string lower = lowerCase(name);
  const std::vector<Channel> known = builtInChannels({});
  const auto matches = [&](const Channel& channel) { return channel.name == lower; };
  const bool isBuiltIn = lower == "river" || lower == "inland" || lower == "normal" ||
                         std::any_of(known.begin(), known.end(), matches);
  return isBuiltIn ? lower : "";
}

ChannelKind channelKind(std::string_view name) {
  if (name == "biome") return ChannelKind::Biome;
  return name == "color" ? ChannelKind::Color : ChannelKind::Scalar;
}

ChannelSet::ChannelSet(const World& world) : world_(world) {
  set("height", constantField(0));
  set("water_level", constantField(world.seaLevel), {world.seaLevel, world.seaLevel});
}

const Channel* ChannelSet::find(std::string_view name) const {
  const std::size_t index = indexOf(name);
  return index < channels_.size() ? &channels_[index] : nullptr;
}

Field ChannelSet::field(std::string_view name) const {
  if (find(name) != nullptr) return fields_[indexOf(name)];
  if (channelKind(name) == ChannelKind::Scalar) return constantField(0);
  const BiomeFields bands = defaultHeightBands(world_, field("height"), field("water_level"));
  return name == "biome" ? bands.biome : bands.color;
}

Range ChannelSet::bounds(std::string_view name) const {
  return find(name) != nullptr ? bounds_[indexOf(name)] : Range{};
}

Landform ChannelSet::landform(const std::string& name) const {
  const auto found = landforms_.find(name);
  return found != landforms_.end() ? found->second : Landform{0, bounds(name)};
}

void ChannelSet::set(const std::string& name, Field field, Range bounds) {
  const std::size_t index = indexOf(name);
  const std::size_t size = std::max(channels_.size(), index + 1);
  channels_.resize(size);
  fields_.resize(size);
  bounds_.resize(size);
  channels_[index] = describe(name, bounds);
  fields_[index] = std::move(field);
  bounds_[index] = bounds;
}

void ChannelSet::setScale(const std::string& name, std::string unit, Range range) {
  channels_.at(indexOf(name)) = {name, std::move(unit), range};
}

bool ChannelSet::isMuted(std::string_view name) const {
  return std::find(muted_.begin(), muted_.end(), name) != muted_.end();
}

void ChannelSet::finish() {
  for (const std::string& name : muted_) {
    // Material weights that did not sum to 1 would mislead an export.
    if (find(name) == nullptr && !name.starts_with("material_")) set(name, field(name));
  }
  for (const char* name : {"biome", "color"}) set(name, field(name));
  applyCoats(*this);
  for (Scatter& scatter : scatters) scatter.chance = outsideClearing(*this, scatter.chance);
  const Field surface = slopeField(field("height"), world_.slopeStep);
  for (int k = 0; k < std::ssize(surfaceChannels); ++k) set(surfaceChannels[k], surface.sibling(k));
}

std::size_t ChannelSet::indexOf(std::string_view name) const {
  return std::find_if(channels_.begin(), channels_.end(),
                      [&](const Channel& channel) { return channel.name == name; }) -
         channels_.begin();
}

Channel ChannelSet::describe(const std::string& name, Range bounds) const {
  for (const Channel& channel : builtInChannels(world_)) {
    if (channel.name == name) return channel;
  }
  return {name, "", {std::min(bounds.low, 0.0), std::max(bounds.high, 1.0)}};
}

}  // namespace skerry
