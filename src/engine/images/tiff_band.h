#pragma once

#include <functional>
#include <span>

#include "engine/core/parameter.h"
#include "engine/images/tiff_file.h"

namespace skerry {

/// One band of the TIFF's current image, in strips or tiles. Throws InputError.
class TiffBand {
 public:
  TiffBand(const TiffFile& file, int band);

  /// The least and the greatest sample of its type, or 0 and 1 for floats.
  Range levels() const { return levels_; }

  /// Hands over every sample, a part of a row at a time. Those that a sparse file leaves out are
  /// not numbers.
  using Take = std::function<void(int column, int row, std::span<const double> samples)>;
  void read(const Take& take) const;

 private:
  void readStrips(const Take& take) const;
  void readTiles(const Take& take) const;
  /// `bytes` is null for samples that are left out.
  void unpack(const std::uint8_t* bytes, std::span<double> samples) const;

  const TiffFile& file_;
  int width_;
  int height_;
  /// Null for single bits.
  double (*readSample_)(const std::uint8_t*) = nullptr;
  Range levels_{0, 1};
  std::uint16_t plane_ = 0;
  std::size_t firstByte_ = 0;
  std::size_t pixelBytes_ = 0;
};

}  // namespace skerry
