#include "engine/images/color_heights.h"

#include <fmt/format.h>

#include <algorithm>

namespace skerry {

ImageUnit ColorHeights::unit() const {
  const bool isMetres = values_ == ImageValues::Metres || values_ == ImageValues::Terrarium ||
                        values_ == ImageValues::Mapbox;
  return isMetres ? ImageUnit::Metres : ImageUnit::Fraction;
}

float ColorHeights::valueOf(std::span<const std::uint16_t> pixel) {
  const bool hasAlpha = pixel.size() % 2 == 0;
  if (hasAlpha && pixel.back() == 0) return NAN;
  double luma = pixel[0];
  if (pixel.size() >= 3) {
    const int red = pixel[0];
    const int green = pixel[1];
    const int blue = pixel[2];
    tint_ = std::max({tint_, std::abs(red - green), std::abs(blue - green)});
    leastRed_ = std::min(leastRed_, red);
    mostRed_ = std::max(mostRed_, red);
    const int packed = (red >> 8) << 16 | (green >> 8) << 8 | blue >> 8;
    if (values_ == ImageValues::Terrarium) return static_cast<float>(packed / 256.0 - 32768);
    if (values_ == ImageValues::Mapbox) return static_cast<float>((packed - 100'000) / 10.0);
    // The weights of BT.709 as whole numbers, which leave a grey exactly as it is.
    luma = (2126 * red + 7152 * green + 722 * blue) / 1e4;
  }
  return static_cast<float>(values_ == ImageValues::Metres ? luma * white_ / 65535 : luma / 65535);
}

void ColorHeights::report(DecodedImage& image, bool mayBePacked) const {
  // The reds that heights from -11,000 to 9000 m have.
  const int least = leastRed_ >> 8;
  const int most = mostRed_ >> 8;
  const bool fitsTerrarium = least >= 85 && most <= 163;
  const bool fitsMapbox = most <= 2;
  if (values_ == ImageValues::Terrarium || values_ == ImageValues::Mapbox) {
    if (values_ == ImageValues::Terrarium ? fitsTerrarium : fitsMapbox) return;
    image.facts.warnings.emplace_back(
        R"(gives heights that the Earth does not have; its "values" may be of another kind)");
    return;
  }

  image.isEightBit = white_ <= 255;
  // Compression leaves a grey JPEG a little tinted.
  const bool hasColor = tint_ > (mayBePacked ? 0 : 4 * 257);
  if (!hasColor || values_ == ImageValues::Range) return;
  std::string advice = R"(if that is meant, set "values" to "range")";
  // A grey picture with a tint has its red close to its green everywhere.
  if (mayBePacked && tint_ > 32 * 257 && (fitsTerrarium || fitsMapbox)) {
    image.likelyValues = fitsMapbox ? ImageValues::Mapbox : ImageValues::Terrarium;
    advice = fmt::format(R"(if its colours hold heights, set "values" to "{}")",
                         fitsMapbox ? "mapbox" : "terrarium");
  }
  image.facts.warnings.push_back("has colour, and only its brightness is read; " + advice);
}

}  // namespace skerry
