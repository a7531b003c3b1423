#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "engine/layers/image_options.h"
#include "engine/layers/image_pixels.h"
#include "engine/layers/landform.h"

namespace skerry {

/// Decoded pixels, laid out for the image kernel. Immutable.
class Image {
 public:
  explicit Image(ImagePixels pixels, ImageFacts facts = {});
  /// `values` has the north row first.
  Image(int width, int height, std::span<const float> values, ImageUnit unit,
        bool smoothsSteps = false);

  int width() const { return width_; }
  int height() const { return height_; }
  ImageUnit unit() const { return unit_; }
  /// Of the pixels that have data.
  Range range() const { return census_.range; }
  /// How many have none.
  std::size_t voids() const { return census_.voids; }
  const ImageFacts& facts() const { return facts_; }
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
  PixelCensus census_;
  ImageFacts facts_;
  Landform landform_;
  std::uint64_t hash_ = 0;
  std::shared_ptr<const Words> table_;
};

/// Where image layers get their pixels. The engine itself reads no files.
class ImageSource {
 public:
  virtual ~ImageSource() = default;

  /// `path` is as the recipe has it. Throws InputError.
  virtual std::shared_ptr<const Image> load(const std::string& path,
                                            const ImageOptions& options) = 0;
};

/// The warning, after its file's name, of a layer whose `low` and `high` are set in vain.
inline constexpr const char* idleImageRange =
    R"(is read as metres, so "low" and "high" do nothing; to use them, set "values" to "range")";

}  // namespace skerry
