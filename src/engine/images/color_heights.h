#pragma once

#include <cstdint>
#include <span>

#include "engine/images/decoded_image.h"

namespace skerry {

/// Turns the pixels of a picture into values, and notices if they have colour.
class ColorHeights {
 public:
  /// `white` is the file's own highest level, such as 255.
  ColorHeights(ImageValues values, int white) : values_(values), white_(white) {}

  ImageUnit unit() const;

  /// Of grey or red, green and blue, and then any alpha, each widened to 16 bits.
  float valueOf(std::span<const std::uint16_t> pixel);

  /// Adds what the pixels showed.
  void report(DecodedImage& image, bool mayBePacked) const;

 private:
  ImageValues values_;
  int white_;
  /// The most by which a pixel's red or blue differs from its green.
  int tint_ = 0;
  int leastRed_ = 65535;
  int mostRed_ = 0;
};

}  // namespace skerry
