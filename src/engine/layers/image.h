#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "engine/core/parameter.h"
#include "engine/graph/field.h"
#include "engine/layers/landform.h"

namespace skerry {

enum class ImageUnit {
  Fraction,  ///< 0 for black and 1 for white, which a layer maps to its `low` and `high`
  Metres,
};

/// Throws InputError unless an Image can have this size. Readers ask before they allocate.
void checkImageSize(std::int64_t width, std::int64_t height);

/// Decoded pixels, laid out for the image kernel. Immutable.
class Image {
 public:
  /// `values` has the north row first. One that is not a number, or is beyond ±1e9, is no data.
  Image(int width, int height, std::span<const float> values, ImageUnit unit);

  int width() const { return width_; }
  int height() const { return height_; }
  ImageUnit unit() const { return unit_; }
  /// Of the pixels that have data.
  Range range() const { return range_; }
  /// With the size of its features in pixels.
  const Landform& landform() const { return landform_; }
  std::uint64_t hash() const { return hash_; }

  /// Floats in rows of stride(), with one more pixel to the north and west and two more to the
  /// south and east. Those, and no-data pixels near data, hold plausible values to interpolate
  /// with. From voidBitsStart() follows one bit for each float, set for no data.
  const std::shared_ptr<const Words>& table() const { return table_; }
  std::uint32_t stride() const { return width_ + 3; }
  std::uint32_t voidBitsStart() const { return stride() * (height_ + 3); }

 private:
  int width_;
  int height_;
  ImageUnit unit_;
  Range range_;
  Landform landform_;
  std::uint64_t hash_ = 0;
  std::shared_ptr<const Words> table_;
};

/// Where image layers get their pixels. The engine itself reads no files.
class ImageSource {
 public:
  virtual ~ImageSource() = default;

  /// `path` is as the recipe has it. `rawWidth` is the width of a file without a header, or 0 if
  /// that is square. Throws InputError.
  virtual std::shared_ptr<const Image> load(const std::string& path, int rawWidth) = 0;
};

}  // namespace skerry
