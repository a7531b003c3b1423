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
      // A row is written only once the next has read it.
      std::vector<std::pair<int, double>> waiting;
      for (int j = 0; j <= image_.height(); ++j) {
        std::vector<std::pair<int, double>> filled;
        for (int i = 0; j < image_.height() && i < image_.width(); ++i) {
          if (!std::isnan(get(i, j))) continue;
          if (const auto mean = meanAround(i, j)) filled.emplace_back(i, *mean);
        }
        for (const auto& [i, mean] : waiting) set(i, j - 1, mean);
        waiting = std::move(filled);
      }
    }
    for (int j = 0; j < image_.height(); ++j) {
      for (int i = 0; i < image_.width(); ++i) {
        if (std::isnan(get(i, j))) set(i, j, 0);
      }
    }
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

ImagePixels copiedPixels(int width, int height, std::span<const float> values, ImageUnit unit,
                         bool smoothsSteps) {
  ImagePixels pixels(width, height, unit);
  for (int j = 0; j < height; ++j) {
    for (int i = 0; i < width; ++i)
      pixels.set(i, j, values[static_cast<std::size_t>(j) * width + i]);
  }
  if (smoothsSteps) smoothPixelSteps(pixels);
  return pixels;
}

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

ImagePixels::ImagePixels(std::int64_t width, std::int64_t height, ImageUnit unit)
    : width_(static_cast<int>(width)), height_(static_cast<int>(height)), unit_(unit) {
  checkImageSize(width, height);
  const std::size_t floats = std::size_t{stride()} * (height_ + 3);
  words_.resize(floats + floats / 32 + 1);
}

PixelCensus ImagePixels::census() const {
  float least = INFINITY;
  float most = -INFINITY;
  std::size_t voids = 0;
  for (int j = 0; j < height_; ++j) {
    for (int i = 0; i < width_; ++i) {
      const float value = get(i, j);
      if (pixelHasData(value)) {
        least = std::min(least, value);
        most = std::max(most, value);
      } else {
        ++voids;
      }
    }
  }
  return {least <= most ? Range{least, most} : Range{}, voids};
}

Image::Image(int width, int height, std::span<const float> values, ImageUnit unit,
             bool smoothsSteps)
    : Image(copiedPixels(width, height, values, unit, smoothsSteps)) {}

Image::Image(ImagePixels pixels, ImageFacts facts)
    : width_(pixels.width()),
      height_(pixels.height()),
      unit_(pixels.unit()),
      census_(pixels.census()),
      facts_(std::move(facts)),
      landform_(landformOfPixels(pixels)) {
  Words words = std::move(pixels.words_);
  PixelCanvas canvas(words, *this);
  for (int j = 0; j < height_; ++j) {
    for (int i = 0; i < width_; ++i) {
      const float value = canvas.get(i, j);
      pixelHasData(value) ? canvas.set(i, j, value) : canvas.markVoid(i, j);
    }
  }
  if (census_.voids > 0) canvas.fillVoids();
  canvas.extendBorder();
  hash_ = hashOf(width_, std::span<const std::uint32_t>(words));
  table_ = std::make_shared<const Words>(std::move(words));
}

}  // namespace skerry
