#pragma once

#include <cstdint>

#include "engine/core/settings.h"
#include "engine/layers/channel_set.h"
#include "engine/layers/layer_type.h"

namespace skerry {

class ImageSource;
struct ImageOptions;

/// The most that a height, amplitude or other value in a recipe may be, either way.
inline constexpr Range valueRange{-1e6, 1e6};
inline constexpr Range wavelengthRange{0.01, 1e7};

/// Throws the InputError of a layer that cannot repeat with the world's period.
[[noreturn]] void refusePeriod(std::string_view reason);

/// `after` where `share` is 1 or more, and `before` where it is 0 or less.
Field fadedField(const Field& before, const Field& after, const Field& share);

/// What a layer sees while it adds its work to a plan.
class LayerContext {
 public:
  LayerContext(const Settings& settings, std::uint32_t recipeSeed, ChannelSet& channels,
               ImageSource* images);

  const Settings& settings() const { return settings_; }
  const World& world() const { return channels_.world(); }
  ChannelSet& channels() const { return channels_; }
  /// Throws InputError if it cannot be had.
  const Image& loadImage(const std::string& path, const ImageOptions& options) const;
  /// Tells the user of something that the layer goes ahead with. See Plan::warnings().
  void warn(std::string text) {
    channels_.warnings.push_back({settings_.text("id"), std::move(text)});
  }

  /// From the recipe's seed and the layer's id, with a different one for each `purpose`.
  std::uint64_t seed(std::string_view purpose) const;

  /// The channel that the parameter `key` names, or the layer's output if that is empty. Throws
  /// InputError if no earlier layer writes it.
  const std::string& channelName(std::string_view key) const;
  Field read(std::string_view key) const { return channels_.field(channelName(key)); }

  /// The layer's output channel as it stands, which is 0 if it is new.
  Field current() const { return channels_.field(output()); }
  /// The same, or `island_base` while that is its smooth twin.
  Field smoothedCurrent() const;
  Range currentBounds() const { return channels_.bounds(output()); }
  const std::string& output() const { return settings_.text("output"); }

  /// The layer's `wavelength`. Throws InputError if too many fit in the world's period.
  double wavelength() const;

  /// For something that changes nothing outside a box: it then recurs with the world's period, if
  /// there is one. Throws InputError if the copies would overlap.
  Wrap wrapAround(const Box& metres) const;

  /// Says that the layer puts something this narrow in the box, which samples further apart could
  /// miss.
  void notePlaced(const Box& metres, double widthMetres) const {
    channels_.placedWidths.emplace_back(
        [=](const Box& asked) { return overlaps(asked, metres) ? widthMetres : HUGE_VAL; });
  }

  /// The same for what may be anywhere.
  void notePlaced(double widthMetres) const { notePlaced(beyondTheWorld, widthMetres); }
  /// Says that all of some change happens within this span of a channel's values. If that is a
  /// small part of them, it can raise small islands from level ground.
  void noteThreshold(const std::string& channel, double span) const;

  /// Narrows the layer's mask by a field from 0 to 1.
  void limitTo(const Field& share);

  // These honour the layer's mask. `bounds` must hold the field's values.

  /// `after`, or `before` where the mask is 0.
  Field masked(const Field& before, const Field& after) const;

  /// Combines a new field with the output channel, as the layer's `blend` says. `form` is the
  /// field's own, if it has large forms of a known size.
  void blend(const Field& field, Range bounds, const std::optional<Landform>& form = {}) {
    blend(output(), field, bounds, form);
  }
  void blend(const std::string& channel, const Field& field, Range bounds,
             const std::optional<Landform>& form = {});
  /// Replaces the output channel, which keeps its landform.
  void write(const Field& field, Range bounds) { write(output(), field, bounds); }
  void write(const std::string& channel, const Field& field, Range bounds);
  /// Keeps the greater of a channel and the field.
  void writeGreater(const std::string& channel, const Field& field, Range bounds);

  /// Says what the output channel's large forms are, now that the layer has written it.
  void setLandform(const Landform& form) { channels_.setLandform(output(), form); }

  /// The same, for a layer whose `ground` later erosion must take as it is, without wearing any
  /// noise that went into it. Gullies then run down `guide`, which may be the same field.
  void declareGround(const Field& ground, const Field& guide, const Landform& form);

 private:
  void combine(const std::string& channel, unsigned mode, const Field& field, Range bounds);

  const Settings& settings_;
  std::uint32_t recipeSeed_;
  ChannelSet& channels_;
  ImageSource* images_;
  std::optional<Field> mask_;
};

}  // namespace skerry
