#pragma once

#include "engine/layers/layer_context.h"
#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// The land that a `rivers` layer on this channel drains, or null if there is none.
///
/// That is the last in the channel, or else the last of all, islands before images. An image that
/// is stamped on wider land of the same channel stands for that land.
PlacedLand* landToDrain(std::vector<PlacedLand>& lands, const std::string& channel,
                        bool takesImages);

/// Where the bakes of a `rivers` layer lie.
struct DrainedLand {
  std::shared_ptr<const RegionLayout> regions;
  Wrap wrap;
  /// With an image, `box` is the part that is drained.
  PlacedLand placed;
  /// Where the ground ends in a cliff, and so the rivers must.
  std::optional<Box> limit;

  /// Empty for islands. It reads some of the pixels.
  std::optional<DrainageFrame> map() const;
  /// Of what the regions do not say.
  std::uint64_t hash() const;
};

DrainedLand drainedLand(const PlacedLand& placed, const RiverOptions& options,
                        const LayerContext& layer);

}  // namespace skerry
