#include <fmt/format.h>
#include <half.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

#include "engine/core/error.h"
#include "formats/image_reader.h"
#include "formats/tiff_file.h"

namespace skerry {
namespace {

using SampleReader = double (*)(const std::uint8_t*);

template <typename T>
double readSample(const std::uint8_t* bytes) {
  T value = {};
  std::memcpy(static_cast<void*>(&value), bytes, sizeof value);
  return static_cast<double>(value);
}

SampleReader sampleReader(int format, int bits) {
  static constexpr struct {
    int format;
    int bits;
    SampleReader read;
  } readers[] = {
      {SAMPLEFORMAT_UINT, 8, readSample<std::uint8_t>},
      {SAMPLEFORMAT_UINT, 16, readSample<std::uint16_t>},
      {SAMPLEFORMAT_UINT, 32, readSample<std::uint32_t>},
      {SAMPLEFORMAT_INT, 8, readSample<std::int8_t>},
      {SAMPLEFORMAT_INT, 16, readSample<std::int16_t>},
      {SAMPLEFORMAT_INT, 32, readSample<std::int32_t>},
      {SAMPLEFORMAT_IEEEFP, 16, readSample<Imath::half>},
      {SAMPLEFORMAT_IEEEFP, 32, readSample<float>},
      {SAMPLEFORMAT_IEEEFP, 64, readSample<double>},
  };
  for (const auto& reader : readers) {
    if (reader.format == format && reader.bits == bits) return reader.read;
  }
  throw InputError(fmt::format(
      "its {}-bit samples are not supported: use integers of 8, 16 or 32 bits, or floats", bits));
}

template <typename T>
T tagOf(TIFF* tiff, ttag_t tag) {
  T value = 0;
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

// GDAL keeps the number as text. Releases of libtiff that do not know the tag pass its length too.
double noDataValue(TIFF* tiff) {
  const TIFFField* field = TIFFFindField(tiff, TIFFTAG_GDAL_NODATA, TIFF_ASCII);
  const char* text = nullptr;
  std::uint32_t length = 0;
  if (field != nullptr && TIFFFieldPassCount(field) != 0) {
    TIFFGetField(tiff, TIFFTAG_GDAL_NODATA, &length, &text);
  } else if (field != nullptr && TIFFGetField(tiff, TIFFTAG_GDAL_NODATA, &text) == 1) {
    length = static_cast<std::uint32_t>(std::strlen(text));
  }
  double value = NAN;
  if (text != nullptr) std::from_chars(text, text + length, value);
  return value;
}

// Strips are read as tiles that span the image.
class TiffBlocks {
 public:
  explicit TiffBlocks(const TiffFile& file) : file_(file), tiff_(file.get()) {
    const int bits = tagOf<std::uint16_t>(tiff_, TIFFTAG_BITSPERSAMPLE);
    read_ = sampleReader(tagOf<std::uint16_t>(tiff_, TIFFTAG_SAMPLEFORMAT), bits);
    const bool interleaved =
        tagOf<std::uint16_t>(tiff_, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    pixelBytes_ = bits / 8;
    if (interleaved) pixelBytes_ *= tagOf<std::uint16_t>(tiff_, TIFFTAG_SAMPLESPERPIXEL);
    width_ = tagOf<std::uint32_t>(tiff_, isTiled_ ? TIFFTAG_TILEWIDTH : TIFFTAG_IMAGEWIDTH);
    height_ = isTiled_ ? tagOf<std::uint32_t>(tiff_, TIFFTAG_TILELENGTH)
                       : std::min(tagOf<std::uint32_t>(tiff_, TIFFTAG_ROWSPERSTRIP),
                                  tagOf<std::uint32_t>(tiff_, TIFFTAG_IMAGELENGTH));
    if (tagOf<std::uint16_t>(tiff_, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR) {
      throw InputError("it holds a YCbCr photograph, not heights");
    }
  }

  void readInto(DecodedImage& image) {
    checkImageSize(static_cast<std::int64_t>(width_), static_cast<std::int64_t>(height_));
    buffer_.resize(width_ * height_ * pixelBytes_);
    std::uint32_t block = 0;
    for (std::size_t top = 0; top < static_cast<std::size_t>(image.height); top += height_) {
      for (std::size_t left = 0; left < static_cast<std::size_t>(image.width); left += width_) {
        readBlock(block++, left, top, image);
      }
    }
  }

 private:
  void readBlock(std::uint32_t block, std::size_t left, std::size_t top, DecodedImage& image) {
    // A sparse file leaves out the blocks that have no data.
    const bool isAbsent = TIFFGetStrileByteCount(tiff_, block) == 0;
    const auto decode = isTiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    if (!isAbsent && decode(tiff_, block, buffer_.data(), std::ssize(buffer_)) < 0) {
      throw InputError("it is not a sound TIFF: " + file_.error());
    }
    for (std::size_t j = 0; j < std::min(height_, image.height - top); ++j) {
      for (std::size_t i = 0; i < std::min(width_, image.width - left); ++i) {
        const auto value = static_cast<float>(read_(&buffer_[(j * width_ + i) * pixelBytes_]));
        image.values[(top + j) * image.width + left + i] =
            isAbsent || value == noData_ ? NAN : value;
      }
    }
  }

  const TiffFile& file_;
  TIFF* tiff_;
  bool isTiled_ = TIFFIsTiled(tiff_) != 0;
  float noData_ = static_cast<float>(noDataValue(tiff_));
  SampleReader read_ = nullptr;
  std::size_t pixelBytes_ = 0;
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::vector<std::uint8_t> buffer_;
};

}  // namespace

DecodedImage readTiff(const std::filesystem::path& file) {
  const TiffFile tiff(file, "rm");
  if (tiff.get() == nullptr) throw InputError("it is not a sound TIFF: " + tiff.error());
  DecodedImage image(tagOf<std::uint32_t>(tiff.get(), TIFFTAG_IMAGEWIDTH),
                     tagOf<std::uint32_t>(tiff.get(), TIFFTAG_IMAGELENGTH), ImageUnit::Metres);
  TiffBlocks(tiff).readInto(image);
  return image;
}

}  // namespace skerry
