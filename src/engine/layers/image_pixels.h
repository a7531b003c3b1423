#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "engine/core/parameter.h"
#include "engine/graph/field.h"

namespace skerry {

enum class ImageUnit {
  Fraction,  ///< 0 for black and 1 for white, which a layer maps to its `low` and `high`
  Metres,
};

/// Throws InputError unless an Image can have this size.
void checkImageSize(std::int64_t width, std::int64_t height);

inline bool pixelHasData(float value) {
  return std::abs(value) <= 1e9F;
}

struct PixelCensus {
  /// Of the pixels that have data; 0 to 0 if none has.
  Range range;
  std::size_t voids = 0;
};

/// One float for each pixel, north row first. One that is not a number, or is beyond ±1e9, is no
/// data. They lie where an Image's table wants them, so that it takes them over without a copy.
class ImagePixels {
 public:
  /// All 0. Throws InputError, before it allocates, if an Image could not have this size.
  ImagePixels(std::int64_t width, std::int64_t height, ImageUnit unit);

  int width() const { return width_; }
  int height() const { return height_; }
  ImageUnit unit() const { return unit_; }

  float get(int column, int row) const {
    return std::bit_cast<float>(words_[indexOf(column, row)]);
  }
  void set(int column, int row, float value) {
    words_[indexOf(column, row)] = std::bit_cast<std::uint32_t>(value);
  }

  /// For a decoder that writes floats itself. Rows are stride() floats apart.
  void* firstPixel() { return &words_[indexOf(0, 0)]; }
  std::uint32_t stride() const { return width_ + 3; }

  PixelCensus census() const;

 private:
  friend class Image;

  std::size_t indexOf(int column, int row) const {
    return std::size_t{stride()} * (row + 1) + column + 1;
  }

  int width_;
  int height_;
  ImageUnit unit_;
  Words words_;
};

/// Turns the stairs that rounding to whole levels left back into slopes. No pixel moves by as much
/// as half a level, so peaks and cliffs stay.
void smoothPixelSteps(ImagePixels& pixels);

}  // namespace skerry
