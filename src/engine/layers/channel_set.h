#pragma once

#include <map>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "engine/graph/field.h"
#include "engine/layers/channel.h"
#include "engine/layers/erosion/ground_parts.h"
#include "engine/layers/features.h"
#include "engine/layers/landform.h"
#include "engine/layers/overlay.h"
#include "engine/layers/scatter/scatter.h"

namespace skerry {

class GroundSurvey;
class Image;
class IslandSet;
struct Landscape;

/// Between which values climate noise moves.
struct ClimateSpan {
  Range temperature;
  Range rainfall;
};

/// What an `islands` or `image` layer leaves for `rivers`.
struct PlacedLand {
  std::string channel;
  /// Either this is set, or the image and what follows it.
  std::shared_ptr<const IslandSet> islands;
  std::shared_ptr<const Image> image;
  Box box;
  /// What a difference of 1 between pixels stands for.
  double metresPerValue = 1;
  bool isFeathered = false;
  bool drained = false;
};

/// What a `watersheds` layer leaves for the layers after it.
struct ErodedLand {
  std::shared_ptr<const Landscape> landscape;
  std::string channel;
  /// That channel before, and after but without the mask.
  Field input;
  Field eroded;
  /// 1 where more relief may be added without damming any water, and 0 along streams.
  Field hillside;
  bool drained = false;
};

/// See LandForm.
struct DetailBase {
  Field guide;
  Field soft;
  double slopeMetres = 0;
  /// The hash of the ground as the last such layer left it.
  std::uint64_t result = 0;
};

/// A material that lies over whatever the biomes put there.
struct Coat {
  std::string channel;
  Color color;
  /// From 0 to 1.
  Field cover;
  /// If nothing but coats has written the channel, the hash of the field that they left there for
  /// later layers to read.
  std::uint64_t standIn = 0;
};

/// A road or a river that was drawn.
struct DrawnLine {
  std::string layerId;
  bool isRoad = false;
  /// Its result is a Corridor.
  std::shared_ptr<const GroundSurvey> survey;
};

/// What a layer found doubtful in its file.
struct FileWarning {
  std::string layerId;
  std::string text;
};

/// The named fields that the layers so far have made.
class ChannelSet {
 public:
  /// Holds `height`, at 0, and `water_level`, at sea level.
  explicit ChannelSet(const World& world);

  const World& world() const { return world_; }
  const std::vector<Channel>& channels() const { return channels_; }

  /// Null if there is no such channel.
  const Channel* find(std::string_view name) const;

  /// A channel that nothing has written is 0, except that `biome` and `color` then come from the
  /// default height bands.
  Field field(std::string_view name) const;

  /// Channels that Skerry knows have a fixed unit and range. The range of any other is the hull of
  /// 0 to 1 and `bounds`, which must hold the field's values.
  void set(const std::string& name, Field field, Range bounds = {});

  /// Gives a channel a unit and a range of its own, until it is next set.
  void setScale(const std::string& name, std::string unit, Range range);

  /// The `sediment` of a `watersheds` layer, or else 0: a channel that only has its name is none.
  Field sediment() const { return watersheds ? field("sediment") : constantField(0); }

  /// Notes a channel that a disabled layer would have written. It reads as 0.
  void mute(const std::string& name) { muted_.push_back(name); }
  bool isMuted(std::string_view name) const;

  /// Holds the values of a channel.
  Range bounds(std::string_view name) const;

  /// The large forms of a channel. It has none until they are set.
  Landform landform(const std::string& name) const;
  void setLandform(const std::string& name, const Landform& form) { landforms_[name] = form; }

  /// Adds the coats, and the channels that follow from the final height.
  void finish();

  /// Those of every `islands` and `image` layer so far.
  std::vector<PlacedLand> lands;
  /// That of the last `watersheds` layer.
  std::optional<ErodedLand> watersheds;
  std::vector<OverlaySource> overlays;
  std::vector<FeatureSource> features;
  /// The images that layers have loaded, so that whoever lent them can lend them again.
  std::vector<std::shared_ptr<const Image>> images;
  std::vector<FileWarning> warnings;
  /// One for each `scatter` layer so far.
  std::vector<Scatter> scatters;
  /// The last lies on top. See addCoat().
  std::vector<Coat> coats;
  /// 1 where nothing may be scattered. Empty if there is no such place.
  std::optional<Field> clearing;
  std::vector<DrawnLine> lines;
  /// See Plan::narrowestWithin().
  std::vector<std::function<double(const Box&)>> placedWidths;
  std::optional<DetailBase> detailBase;
  /// Those that such layers have written.
  std::set<std::string> detailChannels;
  /// The weight of forest, if `biomes` has had that follow the land.
  std::optional<Field> woods;
  GroundParts groundParts;
  /// Whether each layer that wrote `height` wrote `island_base` too, which is then its smooth twin.
  bool heightIsOnlyIslands = true;
  /// That of the last `climate` layer.
  std::optional<ClimateSpan> climate;

 private:
  std::size_t indexOf(std::string_view name) const;
  Channel describe(const std::string& name, Range bounds) const;

  World world_;
  std::vector<Channel> channels_;
  std::vector<Field> fields_;
  std::vector<Range> bounds_;
  std::map<std::string, Landform> landforms_;
  std::vector<std::string> muted_;
};

/// Degrees, measured over a step around each position. Outputs 1 to 3 are the unit normal.
Field slopeField(const Field& height, double stepMetres);

/// Whether the channel is worked out from the final height, so that layers cannot use it.
bool isSurfaceChannel(std::string_view name);

/// The channel or map of Skerry's own that has this name in any case, or an empty string.
std::string builtInName(std::string_view name);

/// Scalar, except for `biome` and `color`.
ChannelKind channelKind(std::string_view name);

}  // namespace skerry
