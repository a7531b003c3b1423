#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/vec2.h"
#include "formats/earth_location.h"
#include "platform/atomic_file.h"

namespace skerry {

static_assert(std::endian::native == std::endian::little,
              "the writers assume little-endian memory");

/// Each value is the size of one sample in bytes.
enum class SampleType { Byte = 1, Word = 2, Float = 4 };

struct PixelLayout {
  int width = 0;
  int height = 0;
  int components = 1;
  SampleType type = SampleType::Byte;

  std::size_t pixelBytes() const { return components * static_cast<std::size_t>(type); }
  std::size_t rowBytes() const { return width * pixelBytes(); }
};

/// Consecutive rows of an image on their way to a file.
struct Strip {
  int firstRow = 0;
  int rowCount = 0;
  /// Interleaved components, north row first.
  std::vector<std::uint8_t> pixels;
  /// The row before the first; zeros at the top of the image.
  std::vector<std::uint8_t> rowAbove;

  // Left by ImageWriter::pack() for ImageWriter::write().
  std::vector<std::uint8_t> packed;
  std::uint32_t checksum = 0;
};

/// Streams one image, so that memory does not grow with its height. Methods throw Failure.
class ImageWriter {
 public:
  virtual ~ImageWriter() = default;

  /// The work that strips can do side by side, on any threads and in any order.
  virtual void pack(Strip& /*strip*/) const {}
  /// Takes the packed strips one at a time, from north to south.
  virtual void write(const Strip& strip) = 0;
  virtual void finish() {}
};

/// How many rows every strip of an image but the last has. Files depend on it, so it must not
/// depend on the machine.
inline int stripRows(int width) {
  constexpr int stripSamples = 1 << 20;
  return std::clamp(stripSamples / width, 1, 64);
}

/// Where a grid's samples lie in the world, in metres.
struct Placement {
  Vec2 northWest;
  double step = 0;
  /// The way that its rows run.
  Vec2 right{1, 0};
  std::optional<EarthLocation> earth;

  /// In the coordinates of that place's projection, if there is one.
  Vec2 projectedNorthWest() const { return earth ? northWest + earth->offsetMetres() : northWest; }
};

using ByteSink = std::function<void(std::span<const std::uint8_t>)>;

/// The iTXt keyword under which a PNG holds its recipe.
inline constexpr std::string_view pngRecipeKeyword = "skerry";

/// Bytes or words. `recipeJson` may be empty.
std::unique_ptr<ImageWriter> makePngWriter(ByteSink sink, const PixelLayout& layout,
                                           std::string_view recipeJson);

/// No header. Unity wants `southFirst`.
std::unique_ptr<ImageWriter> makeRawWriter(AtomicFile& file, const PixelLayout& layout,
                                           bool southFirst);

/// One component, of bytes or floats.
std::unique_ptr<ImageWriter> makeAscWriter(AtomicFile& file, const PixelLayout& layout,
                                           const Placement& placement);

/// Floats. One component is written as Y, or if `greyAsRgb` as R, G and B alike.
std::unique_ptr<ImageWriter> makeExrWriter(AtomicFile& file, const PixelLayout& layout,
                                           bool greyAsRgb, int threads);

/// Bytes or floats, in metres: on the Earth if it has a place there, or else in local coordinates.
std::unique_ptr<ImageWriter> makeGeoTiffWriter(AtomicFile& file, const PixelLayout& layout,
                                               const Placement& placement);

}  // namespace skerry
