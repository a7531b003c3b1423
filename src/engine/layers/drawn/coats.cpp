#include "engine/layers/drawn/coats.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "kernels/blend.h"
#include "kernels/coat.h"

namespace skerry {
namespace {

constexpr std::string_view coatPrefix = "material_";

constexpr std::pair<std::string_view, std::uint32_t> usualColors[] = {
    {"asphalt", 0x55575A}, {"clay", 0xB07B55},   {"cobble", 0x98928A}, {"dirt", 0x8C7050},
    {"field", 0xC2B263},   {"forest", 0x4E733E}, {"grass", 0x7FA253},  {"gravel", 0xA8A294},
    {"ice", 0xCFE4EE},     {"lava", 0xD8481C},   {"meadow", 0x9AB45C}, {"moss", 0x5C7C3C},
    {"mud", 0x66543E},     {"road", 0xC4B497},   {"rock", 0x8E8982},   {"sand", 0xDCCEA0},
    {"scree", 0x9F998F},   {"snow", 0xF3F5F8},   {"soil", 0x94794F},   {"stone", 0x98928A},
};

Field combinedFields(unsigned mode, const Field& first, const Field& second) {
  const kernels::blend::Args args{mode, kernels::blend::maskNone};
  return makeField(
      {.kernel = &kernels::blend::kernel, .args = packArgs(args), .inputs = {first, second}});
}

// Names that differ only in case are one material, since files are named after them.
std::string knownSpelling(const ChannelSet& channels, const std::string& name) {
  for (const Channel& channel : channels.channels()) {
    if (lowerCase(channel.name) == lowerCase(name)) return channel.name;
  }
  return name;
}

bool isSameCoat(const LayerContext& layer) {
  const std::vector<Coat>& coats = layer.channels().coats;
  return !coats.empty() && coats.back().channel == materialChannel(layer.settings()) &&
         coats.back().color == coatColor(layer.settings());
}

}  // namespace

ParameterTable coatParameters(const std::string& material) {
  ParameterTable table{
      Parameter::text("material", "Any name. It is exported as a paint layer of that name.")
          .basic()
          .inSubtitle(),
      Parameter::autoColor("color", "The material's colour. auto suits names such as sand or snow.")
          .basic("Colour")};
  table[0].defaultValue = material;
  return table;
}

std::string materialChannel(const Settings& settings) {
  constexpr std::size_t longest = 48;
  const std::string& material = settings.text("material");
  if (material.empty()) return {};
  std::string name;
  for (const char letter : material.substr(0, longest)) {
    if (letter == ' ' || isIdentifier({&letter, 1})) name += letter == ' ' ? '_' : letter;
  }
  // So that names which lose letters stay apart.
  if (name.size() != material.size())
    name += fmt::format("_{:04x}", hashOf(std::string_view(material)) & 0xFFFF);
  return std::string(coatPrefix) + name;
}

Color coatColor(const Settings& settings) {
  if (const std::optional<Color> given = parseHexColor(settings.text("color"))) return *given;
  const std::string name = lowerCase(settings.text("material"));
  for (const auto& [word, color] : usualColors) {
    if (name.find(word) != std::string::npos) return Color::fromPacked(color);
  }
  // An earthy one of its own.
  Random random(hashOf(std::string_view(name)));
  const auto from = [&](std::size_t least) {
    return static_cast<std::uint8_t>(least + random.below(64));
  };
  return {from(140), from(110), from(70)};
}

Field sameCoatSoFar(const LayerContext& layer) {
  return isSameCoat(layer) ? layer.channels().coats.back().cover : constantField(0);
}

void addCoat(LayerContext& layer, const Field& cover) {
  ChannelSet& channels = layer.channels();
  if (layer.settings().text("material").empty()) return;
  const std::string name = knownSpelling(channels, materialChannel(layer.settings()));
  const bool isOnlyCoats =
      channels.find(name) == nullptr || std::ranges::any_of(channels.coats, [&](const Coat& coat) {
        return coat.channel == name && coat.standIn == channels.field(name).hash();
      });
  if (isSameCoat(layer)) channels.coats.pop_back();
  channels.coats.push_back({name, coatColor(layer.settings()), cover});
  if (!isOnlyCoats) return;
  channels.set(name, fadedField(channels.field(name), constantField(1), cover), {0, 1});
  channels.coats.back().standIn = channels.field(name).hash();
}

void applyCoats(ChannelSet& channels) {
  if (channels.coats.empty()) return;
  std::map<std::string, Field> beneath;
  for (const Channel& channel : channels.channels()) {
    if (channel.name.starts_with(coatPrefix)) beneath[channel.name] = channels.field(channel.name);
  }
  for (const Coat& coat : channels.coats) {
    if (coat.standIn == channels.field(coat.channel).hash()) beneath.erase(coat.channel);
  }
  if (beneath.empty()) beneath["material_ground"] = constantField(1);

  std::map<std::string, Field> weights;
  const auto add = [&](const std::string& name, const Field& weight) {
    const auto [entry, isNew] = weights.emplace(name, weight);
    if (!isNew) entry->second = combinedFields(kernels::blend::blendAdd, entry->second, weight);
  };
  Field uncovered = constantField(1);
  for (auto coat = channels.coats.rbegin(); coat != channels.coats.rend(); ++coat) {
    const Field left = fadedField(uncovered, constantField(0), coat->cover);
    add(coat->channel, combinedFields(kernels::blend::blendSubtract, uncovered, left));
    uncovered = left;
  }
  for (const auto& [name, weight] : beneath)
    add(name, combinedFields(kernels::blend::blendMultiply, weight, uncovered));
  for (const auto& [name, weight] : weights) channels.set(name, weight, {0, 1});

  for (const Coat& coat : channels.coats) {
    channels.set("color",
                 makeField({.kernel = &kernels::coat::kernel,
                            .args = packArgs(kernels::coat::Args{coat.color.packed()}),
                            .inputs = {channels.field("color"), coat.cover,
                                       channels.field("height"), channels.field("water_level")}}));
  }
}

Field outsideClearing(const ChannelSet& channels, const Field& chance) {
  return channels.clearing ? fadedField(chance, constantField(0), *channels.clearing) : chance;
}

}  // namespace skerry
