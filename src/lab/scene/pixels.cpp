#include "lab/scene/pixels.h"

#include <algorithm>
#include <array>

namespace skerry {
namespace {

std::uint8_t levelByte(double level) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(level, 0.0, 255.0)));
}

}  // namespace

Color mixed(Color from, Color to, double share) {
  const double kept = std::clamp(share, 0.0, 1.0);
  const auto between = [&](double a, double b) { return levelByte(a + (b - a) * kept); };
  return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue)};
}

Color shaded(Color color, double brightness) {
  return {levelByte(color.red * brightness), levelByte(color.green * brightness),
          levelByte(color.blue * brightness)};
}

Color heatColor(double share) {
  constexpr std::array<std::uint32_t, 5> stops{0x090b12, 0x24356b, 0x2c8a9c, 0x8fd6a0, 0xfbf6c8};
  const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  return mixed(Color::fromPacked(stops[below]), Color::fromPacked(stops[below + 1]),
               place - static_cast<double>(below));
}

Picture greyPicture(std::span<const float> values, int width, Range range) {
  Picture picture{width, static_cast<int>(values.size()) / width, 1};
  const double scale = 255 / std::max(range.high - range.low, 1e-30);
  for (const float value : values) picture.bytes.push_back(levelByte((value - range.low) * scale));
  return picture;
}

}  // namespace skerry
