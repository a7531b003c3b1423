#pragma once

#include <cstddef>
#include <span>

#include "engine/core/color.h"
#include "engine/layers/channel.h"
#include "formats/picture.h"

namespace skerry {

struct Comparison {
  std::size_t samples = 0;
  /// Samples whose bits differ, so 0 and -0 count.
  std::size_t differing = 0;
  /// In the channel's unit; for colours, in 8-bit levels. Infinite if one side is not a number.
  double maxAbsError = 0;

  /// Takes in the comparison of other samples.
  Comparison& operator+=(const Comparison& other);
};

/// The spans must be equally long.
Comparison compareSamples(std::span<const float> first, std::span<const float> second,
                          ChannelKind kind = ChannelKind::Scalar);

/// RGB: black where the bits are equal, and from red for the least difference to yellow for the
/// largest one, so that a single wrong bit shows.
Picture differencePicture(std::span<const float> first, std::span<const float> second, int width,
                          ChannelKind kind = ChannelKind::Scalar);

/// RGB: colours as they are, biomes in their legend's colours, and the rest in greys over the
/// channel's range.
Picture channelPicture(std::span<const float> samples, int width, const Channel& channel);

}  // namespace skerry
