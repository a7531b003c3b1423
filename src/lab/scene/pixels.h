#pragma once

// Making pictures for scenes.

#include <span>

#include "engine/core/color.h"
#include "engine/core/parameter.h"
#include "formats/picture.h"

namespace skerry {

/// `share` is clamped to [0, 1].
Color mixed(Color from, Color to, double share);
/// Darker below 1, and lighter above.
Color shaded(Color color, double brightness);
/// From near black at 0, through blue and teal, to pale yellow at 1.
Color heatColor(double share);

/// RGB, from `colorAt(column, row)`.
template <typename ColorAt>
Picture pictureOf(int width, int height, ColorAt colorAt) {
  Picture picture{width, height, 3};
  picture.bytes.reserve(std::size_t{3} * width * height);
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const Color color = colorAt(column, row);
      picture.bytes.insert(picture.bytes.end(), {color.red, color.green, color.blue});
    }
  }
  return picture;
}

/// The low end of the range is black, and the high end white.
Picture greyPicture(std::span<const float> values, int width, Range range = {-1, 1});

}  // namespace skerry
