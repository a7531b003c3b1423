#include "engine/layers/layer_context.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "engine/layers/bases/lattice_frame.h"
#include "engine/layers/image.h"
#include "kernels/blend.h"

namespace skerry {
namespace {

namespace blending = kernels::blend;

Range blendedBounds(unsigned mode, Range before, Range field) {
  switch (mode) {
    case blending::blendAdd:
      return {before.low + field.low, before.high + field.high};
    case blending::blendSubtract:
      return {before.low - field.high, before.high - field.low};
    case blending::blendMultiply: {
      const auto [low, high] = std::minmax({before.low * field.low, before.low * field.high,
                                            before.high * field.low, before.high * field.high});
      // The kernel clamps at 1e9.
      return {std::max(low, -1e9), std::min(high, 1e9)};
    }
    case blending::blendMin:
      return {std::min(before.low, field.low), std::min(before.high, field.high)};
    case blending::blendMax:
      return {std::max(before.low, field.low), std::max(before.high, field.high)};
    default:
      return field;
  }
}

Landform blendedLandform(unsigned mode, bool isMasked, const Landform& before, Landform field) {
  if (mode == blending::blendSubtract) field.heights = {-field.heights.high, -field.heights.low};
  if (mode == blending::blendAdd || mode == blending::blendSubtract) {
    // Under a mask, a constant raises only some of the ground.
    if (isMasked && field.featureMetres == 0) {
      field.heights = {std::min(field.heights.low, 0.0), std::max(field.heights.high, 0.0)};
    }
    return summedLandform(before, field);
  }
  const bool keepsBefore = mode != blending::blendReplace || isMasked;
  Landform after{(keepsBefore && dominates(before, field) ? before : field).featureMetres,
                 blendedBounds(mode, before.heights, field.heights)};
  if (isMasked && before.featureMetres > 0) {
    after.heights = {std::min(before.heights.low, after.heights.low),
                     std::max(before.heights.high, after.heights.high)};
  }
  return after;
}

}  // namespace

void refusePeriod(std::string_view reason) {
  throw InputError(fmt::format("cannot repeat with world.period: {}", reason));
}

Field fadedField(const Field& before, const Field& after, const Field& share) {
  const blending::Args args{blending::blendReplace, blending::maskFades};
  return makeField(
      {.kernel = &blending::kernel, .args = packArgs(args), .inputs = {before, after, share}});
}

LayerContext::LayerContext(const Settings& settings, std::uint32_t recipeSeed, ChannelSet& channels,
                           ImageSource* images)
    : settings_(settings), recipeSeed_(recipeSeed), channels_(channels), images_(images) {
  if (!settings.text("mask").empty()) mask_ = read("mask");
}

const Image& LayerContext::loadImage(const std::string& path, const ImageOptions& options) const {
  if (images_ != nullptr) return *channels_.images.emplace_back(images_->load(path, options));
  throw InputError(
      "an image layer needs its pixels: use skerry_world_create_with_options, with read_file");
}

std::uint64_t LayerContext::seed(std::string_view purpose) const {
  return hashOf(recipeSeed_, std::string_view(settings_.text("id")), purpose);
}

const std::string& LayerContext::channelName(std::string_view key) const {
  const std::string& name = settings_.text(key);
  if (name.empty()) return output();
  if (channels_.find(name) != nullptr || channels_.isMuted(name)) return name;
  if (isSurfaceChannel(name)) {
    throw InputError(fmt::format(
        "\"{}\" cannot be \"{}\", which follows from the final height; use a mask layer", key,
        name));
  }
  std::vector<std::string> names;
  for (const Channel& channel : channels_.channels()) names.push_back(channel.name);
  throw InputError(
      fmt::format("\"{}\" is the channel \"{}\", which no earlier layer writes; "
                  "so far there are {}",
                  key, name, commaList(names)));
}

double LayerContext::wavelength() const {
  const double metres = settings_.number("wavelength");
  if (!fitsPeriod(world().period, metres))
    refusePeriod(R"(over 67 million of its "wavelength" would fit)");
  return metres;
}

Wrap LayerContext::wrapAround(const Box& metres) const {
  const Coordinate period = world().period;
  if (period == 0) return {};
  const double across = std::max(metres.high.x - metres.low.x, metres.high.y - metres.low.y);
  if (toCoordinate(across) > period) {
    refusePeriod(
        fmt::format("it spans {:.6g} m, so its copies would overlap at a period of {:.6g} m",
                    across, toMetres(period)));
  }
  const Vec2 center = (metres.low + metres.high) / 2;
  return {period, {toCoordinate(center.x), toCoordinate(center.y)}};
}

void LayerContext::noteThreshold(const std::string& channel, double span) const {
  const Landform form = channels_.landform(channel);
  const double relief = form.heights.high - form.heights.low;
  if (span < relief / 8) notePlaced(std::max(form.featureMetres * span / relief / 2, 1.0));
}

void LayerContext::limitTo(const Field& share) {
  if (!mask_) {
    mask_ = share;
    return;
  }
  const blending::Args args{blending::blendMultiply, blending::maskNone};
  mask_ =
      makeField({.kernel = &blending::kernel, .args = packArgs(args), .inputs = {*mask_, share}});
}

Field LayerContext::masked(const Field& before, const Field& after) const {
  return mask_ ? fadedField(before, after, *mask_) : after;
}

void LayerContext::blend(const std::string& channel, const Field& field, Range bounds,
                         const std::optional<Landform>& form) {
  const unsigned mode = settings_.choiceIndex("blend");
  channels_.setLandform(channel,
                        blendedLandform(mode, mask_.has_value(), channels_.landform(channel),
                                        form.value_or(Landform{0, bounds})));
  combine(channel, mode, field, bounds);
}

void LayerContext::write(const std::string& channel, const Field& field, Range bounds) {
  combine(channel, blending::blendReplace, field, bounds);
}

void LayerContext::writeGreater(const std::string& channel, const Field& field, Range bounds) {
  combine(channel, blending::blendMax, field, bounds);
}

void LayerContext::declareGround(const Field& ground, const Field& guide, const Landform& form) {
  channels_.groundParts.addFinished(ground, guide);
  setLandform(form);
}

Field LayerContext::smoothedCurrent() const {
  const bool hasTwin = output() == "height" && channels_.heightIsOnlyIslands;
  return hasTwin ? channels_.field("island_base") : current();
}

void LayerContext::combine(const std::string& channel, unsigned mode, const Field& field,
                           Range bounds) {
  if (channel == "height") channels_.heightIsOnlyIslands = false;
  const Range before = channels_.bounds(channel);
  Range after = blendedBounds(mode, before, bounds);
  const Field old = channels_.field(channel);
  const bool addsToNothing = mode == blending::blendAdd && old.hash() == constantField(0).hash();
  if (!mask_ && (mode == blending::blendReplace || addsToNothing)) {
    channels_.set(channel, field, after);
    return;
  }

  blending::Args args{mode, blending::maskNone};
  std::vector<Field> inputs{old, field};
  if (mask_) {
    // Biome ids are still ids in a channel of another name.
    const std::string& role =
        channel == output() ? std::get<std::string>(settings_.parameter("output").defaultValue)
                            : channel;
    const bool fades = channelKind(role) == ChannelKind::Scalar;
    args.masking = fades ? blending::maskFades : blending::maskSwitches;
    inputs.push_back(*mask_);
    after = {std::min(before.low, after.low), std::max(before.high, after.high)};
  }
  channels_.set(channel,
                makeField({.kernel = &blending::kernel, .args = packArgs(args), .inputs = inputs}),
                after);
}

}  // namespace skerry
