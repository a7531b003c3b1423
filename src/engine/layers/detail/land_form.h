#pragma once

#include "engine/layers/fractal.h"
#include "engine/layers/layer_context.h"

namespace skerry {

/// What the layers that add rock, scree, snow and shores see of the land. All of them share it.
class LandForm {
 public:
  explicit LandForm(LayerContext& layer);

  /// The land's large forms, which are cheap to sample.
  const Field& guide() const { return base_.guide; }
  /// The ground before any of those layers added to it.
  const Field& soft() const { return base_.soft; }
  /// About the length of a slope. Sizes that are "auto" follow it.
  double slopeMetres() const { return base_.slopeMetres; }

  /// The layer's key, or else that share of a slope's length.
  double sizeOf(std::string_view key, double share) const;

  /// Runs a kernel that includes lib/detail.glsl, and writes its first output to the layer's. The
  /// noise has this wavelength.
  Field apply(const Kernel& kernel, Words args, double noiseMetres, const std::vector<Field>& own,
              int outputCount, Range change) const;

  /// Within ±1.
  Field noise(std::string_view purpose, double wavelengthMetres, int octaves) const;

  /// What such layers have left in `outcrop`, `scree`, `snow` or `strata`.
  Field found(const std::string& channel) const;
  void record(const std::string& channel, const Field& field) const;

 private:
  LayerContext& layer_;
  DetailBase base_;
};

/// 0 unless one of those layers has written it: a channel that only has its name is none.
Field detailChannel(const ChannelSet& channels, const std::string& name);

/// Rise over run.
double slopeOfDegrees(double degrees);

}  // namespace skerry
