#include "measure/comparison.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "engine/layers/biome.h"

namespace skerry {
namespace {

bool sameBits(float first, float second) {
  return std::bit_cast<std::uint32_t>(first) == std::bit_cast<std::uint32_t>(second);
}

double sampleError(float first, float second, ChannelKind kind) {
  const double error = std::abs(static_cast<double>(first) - second);
  if (!std::isfinite(error)) return std::numeric_limits<double>::infinity();
  if (kind != ChannelKind::Color) return error;
  const Color a = Color::fromSample(first);
  const Color b = Color::fromSample(second);
  return std::max(
      {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

std::uint8_t toLevel(double fraction) {
  return fraction > 0 ? static_cast<std::uint8_t>(std::lround(std::min(fraction, 1.0) * 255)) : 0;
}

template <typename ColorAt>
Picture paint(std::size_t count, int width, const ColorAt& colorAt) {
  Picture picture = {.width = width, .height = static_cast<int>(count / width)};
  picture.bytes.reserve(count * 3);
  for (std::size_t i = 0; i < count; ++i) {
    const Color color = colorAt(i);
    picture.bytes.insert(picture.bytes.end(), {color.red, color.green, color.blue});
  }
  return picture;
}

}  // namespace

Comparison& Comparison::operator+=(const Comparison& other) {
  samples += other.samples;
  differing += other.differing;
  maxAbsError = std::max(maxAbsError, other.maxAbsError);
  return *this;
}

Comparison compareSamples(std::span<const float> first, std::span<const float> second,
                          ChannelKind kind) {
  Comparison result = {.samples = first.size()};
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (sameBits(first[i], second[i])) continue;
    ++result.differing;
    result.maxAbsError = std::max(result.maxAbsError, sampleError(first[i], second[i], kind));
  }
  return result;
}

Picture differencePicture(std::span<const float> first, std::span<const float> second, int width,
                          ChannelKind kind) {
  const double largest = compareSamples(first, second, kind).maxAbsError;
  return paint(first.size(), width, [&](std::size_t i) {
    if (sameBits(first[i], second[i])) return Color{};
    const double error = sampleError(first[i], second[i], kind);
    return Color{255, toLevel(error == largest ? 1 : error / largest), 0};
  });
}

Picture channelPicture(std::span<const float> samples, int width, const Channel& channel) {
  return paint(samples.size(), width, [&](std::size_t i) {
    if (channel.kind == ChannelKind::Color) return Color::fromSample(samples[i]);
    if (channel.kind == ChannelKind::Biome) {
      const auto id = static_cast<std::size_t>(samples[i]);
      return Color::fromPacked(id < biomes().size() ? biomes()[id].color : 0);
    }
    const Range range = channel.range;
    const std::uint8_t grey = toLevel((samples[i] - range.low) / (range.high - range.low));
    return Color{grey, grey, grey};
  });
}

}  // namespace skerry
