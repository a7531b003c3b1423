#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/graph/cpu_backend.h"
#include "engine/graph/program.h"
#include "engine/layers/channel.h"
#include "engine/layers/channel_set.h"
#include "engine/layers/overlay.h"
#include "engine/recipe/recipe.h"

namespace skerry {

class ImageSource;

/// Kernel runs for each sample, before those for slope and normals.
inline constexpr std::size_t maxPlanSteps = 4096;

/// A recipe compiled to named fields. It is immutable, so threads may share it, and cheap to make:
/// bakes wait until something is sampled.
class Plan {
 public:
  /// Throws InputError, naming the layer, if the recipe does not make sense as a whole.
  /// `images` is used only during this call.
  explicit Plan(const Recipe& recipe, ImageSource* images = nullptr);

  const World& world() const { return channels_.world(); }

  /// `height` first. Every plan also has `water_level`, `biome`, `color`, `slope`, `normal_x`,
  /// `normal_y` and `normal_z` (east, north and up).
  const std::vector<Channel>& channels() const { return channels_.channels(); }

  /// Throws InputError, listing the channels, if there is no such one.
  const Channel& channel(std::string_view name) const;

  Field field(std::string_view name) const;

  /// `occlusion` and `curvature`. They cost too much to be among channels(), but every plan gives
  /// them by name, unless a layer has taken that.
  static std::span<const Channel> horizonChannels();

  /// Computes these channels, in this order, sharing the work that they have in common.
  Program program(std::span<const std::string> names) const;
  Program program(std::string_view name) const;

  /// One for each enabled `scatter` layer. See ScatterSampler.
  const std::vector<Scatter>& scatters() const { return channels_.scatters; }

  /// One for each enabled road and river that was drawn.
  const std::vector<DrawnLine>& lines() const { return channels_.lines; }

  /// The rivers, roads, lakes and drawn areas of every enabled layer. It bakes as needed.
  Features features(const FeatureQuery& query, const CpuBackend& cpu) const {
    return featuresOf(channels_.features, query, cpu);
  }

  /// What the layers' files say and the layers do not apply, and what they may have misread.
  const std::vector<FileWarning>& warnings() const { return channels_.warnings; }
  /// The same as lines that name their layers.
  std::vector<std::string> warningLines() const;

  /// Makes the bakes that sampling inside the box will need.
  void prepare(const Box& metres, const CpuBackend& cpu, double detailMetres = 0) const;

  /// No height anywhere lies outside these.
  Range heightBounds() const { return channels_.bounds("height"); }
  /// The width of the narrowest thing in the box that samples further apart could miss.
  double narrowestWithin(const Box& metres) const;

  /// Whether an enabled layer has marks of this OverlayKind.
  bool hasOverlay(std::string_view kind) const;
  /// Those of every such layer. See OverlaySource.
  Overlay overlay(std::string_view kind, const Box& metres, double detailMetres,
                  const CpuBackend& cpu) const;

 private:
  ChannelSet channels_;
};

}  // namespace skerry
