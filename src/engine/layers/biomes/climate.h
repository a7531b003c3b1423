#pragma once

#include "engine/core/settings.h"
#include "engine/layers/channel_set.h"

namespace skerry {

struct ClimateFields {
  Field temperature;
  Field rainfall;
  ClimateSpan span;
};

/// `island_base` if there is one, and otherwise `height`.
Field weatherGuide(const ChannelSet& channels);

/// `settings` are those of a `climate` layer, and `guide` is the height that shelters from the
/// wind.
ClimateFields climateFields(const Settings& settings, std::uint64_t seed, const Field& guide,
                            const ChannelSet& channels);

}  // namespace skerry
