#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/image.h"
#include "engine/layers/image_landform.h"

namespace skerry {
namespace {

constexpr std::int64_t maxImagePixels = std::int64_t{16385} * 16385;
constexpr float largestPixel = 1e9F;

// An image's table while it is being filled in. Column and row 0 are the image's first.
class PixelCanvas {
 public:
  PixelCanvas(Words& words, const Image& image) : words_(words), image_(image) {}

  float get(int i, int j) const { return std::bit_cast<float>(words_[indexOf(i, j)]); }
  void set(int i, int j, double value) {
    words_[indexOf(i, j)] = std::bit_cast<std::uint32_t>(uniformReal(value));
  }
  void markVoid(int i, int j) {
    const std::size_t index = indexOf(i, j);
    words_[image_.voidBitsStart() + index / 32] |= 1U << index % 32;
    words_[index] = std::bit_cast<std::uint32_t>(NAN);
  }

  // The bicubic reaches two pixels from one that has data. Each round fills the voids that touch
  // a value with the mean of their neighbours, so the edge of the data does not ring.
  void fillVoids() {
    for (int round = 0; round < 2; ++round) {
      std::vector<std::tuple<int, int, double>> filled;
      forEachVoid([&](int i, int j) {
        if (const auto mean = meanAround(i, j)) filled.emplace_back(i, j, *mean);
      });
      for (const auto& [i, j, mean] : filled) set(i, j, mean);
    }
    forEachVoid([&](int i, int j) { set(i, j, 0); });
  }

  // Straight on, so that a plane stays a plane up to its edge. The outermost border only ever has
  // a weight of 0.
  void extendBorder() {
    const int east = image_.width() - 1;
    const int south = image_.height() - 1;
    for (int j = 0; j <= south; ++j) {
      set(-1, j, 2.0 * get(0, j) - get(1, j));
      set(east + 1, j, 2.0 * get(east, j) - get(east - 1, j));
    }
    for (int i = -1; i <= east + 1; ++i) {
      set(i, -1, 2.0 * get(i, 0) - get(i, std::min(south, 1)));
      set(i, south + 1, 2.0 * get(i, south) - get(i, south - 1));
    }
  }

 private:
  std::size_t indexOf(int i, int j) const { return std::size_t{image_.stride()} * (j + 1) + i + 1; }

  template <typename Visit>
  void forEachVoid(const Visit& visit) const {
    for (int j = 0; j < image_.height(); ++j) {
      for (int i = 0; i < image_.width(); ++i) {
        if (std::isnan(get(i, j))) visit(i, j);
      }
    }
  }

  std::optional<double> meanAround(int column, int row) const {
    double sum = 0;
    int count = 0;
    for (int j = std::max(row - 1, 0); j <= std::min(row + 1, image_.height() - 1); ++j) {
      for (int i = std::max(column - 1, 0); i <= std::min(column + 1, image_.width() - 1); ++i) {
        if (std::isnan(get(i, j))) continue;
        sum += get(i, j);
        ++count;
      }
    }
    return count == 0 ? std::nullopt : std::optional(sum / count);
  }

  Words& words_;
  const Image& image_;
};

}  // namespace

void checkImageSize(std::int64_t width, std::int64_t height) {
  if (width < 2 || height < 1) {
    throw InputError(fmt::format("an image needs at least 2x1 pixels, not {}x{}", width, height));
  }
  if (width > maxImagePixels / height) {
    throw InputError(
        fmt::format("an image may have as many pixels as 16385x16385, not {}x{}", width, height));
  }
}

Image::Image(int width, int height, std::span<const float> values, ImageUnit unit)
    : width_(width), height_(height), unit_(unit), range_{largestPixel, -largestPixel} {
  checkImageSize(width, height);
  landform_ = landformOfPixels(width, height, values);
  Words words(voidBitsStart() + voidBitsStart() / 32 + 1);
  PixelCanvas canvas(words, *this);
  bool hasVoids = false;
  for (int j = 0; j < height; ++j) {
    for (int i = 0; i < width; ++i) {
      const double value = values[static_cast<std::size_t>(j) * width + i];
      if (std::abs(value) <= largestPixel) {
        canvas.set(i, j, value);
        range_ = {std::min(range_.low, value), std::max(range_.high, value)};
      } else {
        canvas.markVoid(i, j);
        hasVoids = true;
      }
    }
  }
  if (range_.low > range_.high) range_ = {};
  if (hasVoids) canvas.fillVoids();
  canvas.extendBorder();
  hash_ = hashOf(width, std::span<const std::uint32_t>(words));
  table_ = std::make_shared<const Words>(std::move(words));
}

}  // namespace skerry
