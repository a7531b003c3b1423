#include "engine/images/tiff_band.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "engine/core/error.h"
#include "engine/layers/image_pixels.h"

namespace skerry {
namespace {

using SampleReader = double (*)(const std::uint8_t*);

template <typename T>
double readSample(const std::uint8_t* bytes) {
  T value = {};
  std::memcpy(&value, bytes, sizeof value);
  return static_cast<double>(value);
}

// IEEE 754 binary16: a sign, 5 bits of exponent and 10 of fraction.
double readHalfSample(const std::uint8_t* bytes) {
  const auto bits = static_cast<int>(readSample<std::uint16_t>(bytes));
  const int exponent = bits >> 10 & 31;
  if (exponent == 31) return NAN;
  const int significand = (bits & 1023) + (exponent > 0 ? 1024 : 0);
  const double size = std::ldexp(significand, std::max(exponent, 1) - 25);
  return bits >> 15 != 0 ? -size : size;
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
      {SAMPLEFORMAT_IEEEFP, 16, readHalfSample},
      {SAMPLEFORMAT_IEEEFP, 32, readSample<float>},
      {SAMPLEFORMAT_IEEEFP, 64, readSample<double>},
  };
  for (const auto& reader : readers) {
    if (reader.format == format && reader.bits == bits) return reader.read;
  }
  throw InputError(fmt::format(
      "its {}-bit samples are not supported: use integers of 8, 16 or 32 bits, or floats", bits));
}

}  // namespace

TiffBand::TiffBand(const TiffFile& file, int band)
    : file_(file),
      width_(static_cast<int>(file.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH))),
      height_(static_cast<int>(file.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH))) {
  const int bits = file.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  const int format = file.tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  const int bands = file.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
  if (file.tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR) {
    throw InputError("it holds a YCbCr photograph, not heights");
  }
  if (bits == 1 && bands == 1) return;
  readSample_ = sampleReader(format, bits);
  const double count = std::ldexp(1.0, bits);
  if (format == SAMPLEFORMAT_UINT) levels_ = {0, count - 1};
  if (format == SAMPLEFORMAT_INT) levels_ = {-count / 2, count / 2 - 1};
  pixelBytes_ = bits / 8;
  if (file.tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG) {
    firstByte_ = band * pixelBytes_;
    pixelBytes_ *= bands;
  } else {
    plane_ = static_cast<std::uint16_t>(band);
  }
}

void TiffBand::read(const Take& take) const {
  TIFFIsTiled(file_.get()) != 0 ? readTiles(take) : readStrips(take);
}

// By rows, because one strip may hold the whole image.
void TiffBand::readStrips(const Take& take) const {
  TIFF* tiff = file_.get();
  std::vector<std::uint8_t> bytes(
      std::max<std::size_t>(TIFFScanlineSize(tiff), width_ * pixelBytes_));
  std::vector<double> samples(width_);
  for (int row = 0; row < height_; ++row) {
    const bool isAbsent = TIFFGetStrileByteCount(tiff, TIFFComputeStrip(tiff, row, plane_)) == 0;
    if (!isAbsent && TIFFReadScanline(tiff, bytes.data(), row, plane_) < 0) {
      throw InputError("it is not a sound TIFF: " + file_.error());
    }
    unpack(isAbsent ? nullptr : bytes.data(), samples);
    take(0, row, samples);
  }
}

void TiffBand::readTiles(const Take& take) const {
  TIFF* tiff = file_.get();
  checkImageSize(file_.tag<std::uint32_t>(TIFFTAG_TILEWIDTH),
                 file_.tag<std::uint32_t>(TIFFTAG_TILELENGTH));
  const auto across = static_cast<int>(file_.tag<std::uint32_t>(TIFFTAG_TILEWIDTH));
  const auto down = static_cast<int>(file_.tag<std::uint32_t>(TIFFTAG_TILELENGTH));
  const std::size_t rowBytes = std::max<std::size_t>(TIFFTileRowSize(tiff), across * pixelBytes_);
  std::vector<std::uint8_t> bytes(rowBytes * down);
  for (int top = 0; top < height_; top += down) {
    for (int left = 0; left < width_; left += across) {
      const std::uint32_t tile = TIFFComputeTile(tiff, left, top, 0, plane_);
      const bool isAbsent = TIFFGetStrileByteCount(tiff, tile) == 0;
      if (!isAbsent && TIFFReadEncodedTile(tiff, tile, bytes.data(), std::ssize(bytes)) < 0) {
        throw InputError("it is not a sound TIFF: " + file_.error());
      }
      std::vector<double> samples(std::min(across, width_ - left));
      for (int j = 0; j < std::min(down, height_ - top); ++j) {
        unpack(isAbsent ? nullptr : &bytes[j * rowBytes], samples);
        take(left, top + j, samples);
      }
    }
  }
}

void TiffBand::unpack(const std::uint8_t* bytes, std::span<double> samples) const {
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (bytes == nullptr) {
      samples[i] = NAN;
    } else if (readSample_ == nullptr) {
      samples[i] = bytes[i / 8] >> (7 - i % 8) & 1;
    } else {
      samples[i] = readSample_(bytes + firstByte_ + i * pixelBytes_);
    }
  }
}

}  // namespace skerry
