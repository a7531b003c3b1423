#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace skerry {

/// 8-bit sRGB.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Color&) const = default;

  /// From 0xRRGGBB.
  static constexpr Color fromPacked(std::uint32_t packed) {
    return {static_cast<std::uint8_t>(packed >> 16), static_cast<std::uint8_t>(packed >> 8),
            static_cast<std::uint8_t>(packed)};
  }

  /// The `color` channel holds 0xRRGGBB as a whole number, which a float does exactly.
  static constexpr Color fromSample(float sample) {
    return fromPacked(static_cast<std::uint32_t>(sample));
  }

  constexpr std::uint32_t packed() const { return red * 65536U + green * 256U + blue; }
};

/// As "#rrggbb".
std::string toHex(Color color);

/// Reads "#rrggbb", with or without the hash.
std::optional<Color> parseHexColor(std::string_view text);

}  // namespace skerry
