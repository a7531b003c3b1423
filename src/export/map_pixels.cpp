// From samples in their own units to the numbers that a file stores.

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

#include "engine/core/color.h"
#include "engine/layers/biome.h"
#include "export/map.h"

namespace skerry {
namespace {

// `value` must lie within the range.
template <typename T>
T quantise(double value, Range range) {
  constexpr double fullScale = std::numeric_limits<T>::max();
  const double roundedUpByHalf = (value - range.low) / (range.high - range.low) * fullScale + 0.5;
  return static_cast<T>(static_cast<std::int32_t>(roundedUpByHalf));
}

template <typename T>
T storedValue(float value, Range range) {
  if constexpr (std::is_floating_point_v<T>) {
    return value;
  } else {
    return quantise<T>(std::clamp<double>(value, range.low, range.high), range);
  }
}

template <typename T>
Clamping encodeScalars(std::span<const float> values, Range range, T* out) {
  Clamping clamping;
  if constexpr (std::is_floating_point_v<T>) {
    std::copy(values.begin(), values.end(), out);
  } else {
    // Rows that need no clamping, as most do not, take two loops that the compiler vectorises.
    const auto low = static_cast<float>(range.low);
    const auto high = static_cast<float>(range.high);
    int inside = 1;
    for (const float value : values) inside &= (value > low ? 1 : 0) & (value < high ? 1 : 0);
    if (inside == 1) {
      for (const float value : values) *out++ = quantise<T>(value, range);
      return clamping;
    }
    for (const float value : values) {
      if (value < range.low || value > range.high) clamping += {1, value, value};
      *out++ = storedValue<T>(value, range);
    }
  }
  return clamping;
}

// Float formats hold linear light (IEC 61966-2-1).
float linearFromSrgb(std::uint8_t level) {
  static const std::array<float, 256> table = [] {
    std::array<float, 256> result = {};
    for (int i = 0; i < 256; ++i) {
      const double encoded = i / 255.0;
      result[i] = static_cast<float>(encoded <= 0.04045 ? encoded / 12.92
                                                        : std::pow((encoded + 0.055) / 1.055, 2.4));
    }
    return result;
  }();
  return table[level];
}

template <typename T>
void encodeColors(std::span<const float> samples, bool hasHalfAlpha, T* out) {
  for (const float sample : samples) {
    const Color color = Color::fromSample(sample);
    for (const std::uint8_t level : {color.red, color.green, color.blue}) {
      if constexpr (std::is_floating_point_v<T>) {
        *out++ = linearFromSrgb(level);
      } else {
        *out++ = level;
      }
    }
    if (hasHalfAlpha) *out++ = storedValue<T>(0.5F, {0, 1});
  }
}

// Rounding the running total, rather than each weight, makes the bytes sum to exactly 255.
void encodeWeights(const Map& map, std::span<const float* const> weights, std::size_t count,
                   std::uint8_t* out) {
  const std::size_t end = map.firstMaterial + (map.kind == MapKind::Splat ? 4 : 1);
  for (std::size_t i = 0; i < count; ++i) {
    double total = 0;
    for (const float* weight : weights) total += std::max(weight[i], 0.0F);
    const Range range = {0, std::max(total, 1.0)};
    double running = 0;
    std::uint8_t given = 0;
    for (std::size_t k = 0; k < end; ++k) {
      if (k < weights.size()) running += std::max(weights[k][i], 0.0F);
      const auto reached = quantise<std::uint8_t>(running, range);
      if (k >= map.firstMaterial) *out++ = static_cast<std::uint8_t>(reached - given);
      given = reached;
    }
  }
}

// In biomeMaterials.
std::size_t materialOf(Biome biome) {
  switch (biome) {
    case Biome::BareRock:
    case Biome::Rock:
    case Biome::Mountain:
      return 1;
    case Biome::Ocean:
    case Biome::Lake:
    case Biome::River:
    case Biome::Water:
    case Biome::Beach:
    case Biome::Sand:
    case Biome::SubtropicalDesert:
      return 2;
    case Biome::Snow:
      return 3;
    default:
      return 0;
  }
}

// One plane for each of biomeMaterials. Rock shows through on steep ground.
std::vector<float> weightsByBiome(const float* biomeIds, const float* slopes, std::size_t count) {
  std::vector<float> weights(biomeMaterials.size() * count);
  for (std::size_t i = 0; i < count; ++i) {
    const auto bare = static_cast<float>(exact::smoothStep(36, 48, slopes[i]));
    weights[materialOf(Biome::Rock) * count + i] = bare;
    weights[materialOf(static_cast<Biome>(static_cast<unsigned>(biomeIds[i]))) * count + i] +=
        1 - bare;
  }
  return weights;
}

template <typename T>
Clamping encodeAs(const Map& map, std::span<const float* const> channels, std::size_t count,
                  T* out) {
  switch (map.kind) {
    case MapKind::Material:
    case MapKind::Splat:
      if constexpr (std::is_same_v<T, std::uint8_t>) {
        encodeWeights(map, channels, count, out);
        break;
      }
      [[fallthrough]];
    case MapKind::Scalar:
      return encodeScalars({channels[map.firstMaterial], count}, map.range, out);
    case MapKind::Color:
      encodeColors({channels[0], count}, map.hasHalfAlpha, out);
      break;
    case MapKind::Biome:
      for (std::size_t i = 0; i < count; ++i) out[i] = static_cast<T>(channels[0][i]);
      break;
    case MapKind::Water:
      for (std::size_t i = 0; i < count; ++i) {
        out[i] = storedValue<T>(channels[1][i] > channels[0][i] ? 1 : 0, map.range);
      }
      break;
    case MapKind::Normal: {
      const float green = map.normals == NormalConvention::OpenGl ? 1 : -1;
      for (std::size_t i = 0; i < count; ++i) {
        Vec2 lean{channels[0][i], channels[1][i]};
        if (!map.turn.isNone()) lean = map.turn.directionOnSheet(lean);
        for (const float part :
             {static_cast<float>(lean.x), green * static_cast<float>(lean.y), channels[2][i]}) {
          *out++ = storedValue<T>(part, map.range);
        }
      }
    }
  }
  return {};
}

}  // namespace

Clamping& Clamping::operator+=(const Clamping& other) {
  count += other.count;
  lowest = std::min(lowest, other.lowest);
  highest = std::max(highest, other.highest);
  return *this;
}

Clamping encodePixels(const Map& map, SampleType type, std::span<const float* const> channels,
                      std::size_t count, std::uint8_t* pixels) {
  std::vector<float> weights;
  std::array<const float*, biomeMaterials.size()> planes{};
  if (!map.materials.empty() && map.materials != map.channels) {
    weights = weightsByBiome(channels[0], channels[1], count);
    for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = &weights[k * count];
    channels = planes;
  }
  if (type == SampleType::Byte) return encodeAs(map, channels, count, pixels);
  if (type == SampleType::Float) {
    return encodeAs(map, channels, count, reinterpret_cast<float*>(pixels));
  }
  return encodeAs(map, channels, count, reinterpret_cast<std::uint16_t*>(pixels));
}

}  // namespace skerry
