#include "document/channel_choices.h"

#include <algorithm>

#include "engine/layers/channel_set.h"

namespace skerry {
namespace {

// Only the channels that Skerry knows have units, so the rest are told apart by their size.
bool suitsUse(const Channel& channel, ChannelUse use) {
  // A few octaves of noise with an amplitude of 1 or 2 make a mask.
  constexpr double greatestShare = 5;
  const bool isShare =
      channel.unit.empty() && std::max(-channel.range.low, channel.range.high) <= greatestShare;
  if (use == ChannelUse::Share) return isShare;
  if (use == ChannelUse::Any) return true;
  return channel.unit.empty() ? !isShare : channel.unit == "m" && channel.name != "water_level";
}

}  // namespace

std::vector<std::string> channelChoices(const Layer& layer, const Parameter& key,
                                        std::span<const Channel> above) {
  const auto& usual = std::get<std::string>(key.defaultValue);
  std::vector<std::string> names;
  ChannelUse use = key.name == "mask" ? ChannelUse::Share : key.channelUse;
  if (key.isWritten) {
    if (!usual.empty()) names.push_back(usual);
    // A layer that describes the land would only wipe out another channel.
    if (usual != "height" && !layer.settings.has("blend")) return names;
    if (!layer.type->needs.empty()) use = ChannelUse::Heights;
  }
  for (const Channel& channel : above) {
    const bool isUsable = channel.kind == ChannelKind::Scalar && !isSurfaceChannel(channel.name);
    // A key takes the channel of its own name in that channel's unit.
    const bool suits = channel.name == key.name || suitsUse(channel, use);
    const bool isListed = std::count(names.begin(), names.end(), channel.name) > 0;
    if (isUsable && suits && !isListed) names.push_back(channel.name);
  }
  return names;
}

}  // namespace skerry
