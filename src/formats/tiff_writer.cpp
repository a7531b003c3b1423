// GeoTIFF (OGC 19-008r4). A local coordinate system takes three tags, so libtiff is enough.

#include <fmt/format.h>

#include <array>

#include "engine/core/error.h"
#include "formats/image_writer.h"
#include "formats/tiff_file.h"
#include "platform/files.h"

namespace skerry {
namespace {

constexpr ttag_t pixelScaleTag = 33550;
constexpr ttag_t tiePointTag = 33922;
constexpr ttag_t geoKeysTag = 34735;

template <typename T, std::size_t Count>
void setArrayTag(TIFF* tiff, ttag_t tag, TIFFDataType type, const std::array<T, Count>& values) {
  static char name[] = "GeoTIFF";
  const TIFFFieldInfo field = {tag, TIFF_VARIABLE, TIFF_VARIABLE, type, FIELD_CUSTOM, 1, 1, name};
  TIFFMergeFieldInfo(tiff, &field, 1);
  TIFFSetField(tiff, tag, static_cast<int>(Count), values.data());
}

void setPlacementTags(TIFF* tiff, const Placement& placement) {
  // A pixel is an area with its sample in the middle, which every reader takes the same way.
  const Vec2 corner = placement.northWest + Vec2{-placement.step, placement.step} / 2;
  setArrayTag(tiff, pixelScaleTag, TIFF_DOUBLE, std::array{placement.step, placement.step, 0.0});
  setArrayTag(tiff, tiePointTag, TIFF_DOUBLE, std::array{0.0, 0.0, 0.0, corner.x, corner.y, 0.0});
  constexpr std::array<std::uint16_t, 16> keys = {
      1,    1, 0, 3,      // version 1.0, with three keys
      1024, 0, 1, 32767,  // the model is user-defined
      1025, 0, 1, 1,      // a pixel is an area
      3076, 0, 1, 9001,   // lengths are in metres
  };
  setArrayTag(tiff, geoKeysTag, TIFF_SHORT, keys);
}

bool needsBigTiff(const PixelLayout& layout) {
  constexpr std::size_t classicLimitBytes = 4'000'000'000;
  return layout.rowBytes() * layout.height > classicLimitBytes;
}

class GeoTiffWriter final : public ImageWriter {
 public:
  GeoTiffWriter(AtomicFile& file, const PixelLayout& layout, const Placement& placement)
      : file_(file), tiff_(file.draftPath(), needsBigTiff(layout) ? "w8" : "w") {
    TIFF* tiff = tiff_.get();
    if (tiff == nullptr) fail();
    const bool isFloat = layout.type == SampleType::Float;
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, layout.width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, layout.height);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, layout.components);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, isFloat ? 32 : 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC,
                 layout.components == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, stripRows(layout.width));
    setPlacementTags(tiff, placement);
  }

  void write(const Strip& strip) override {
    // libtiff only reads the buffer of a raw strip.
    auto* pixels = const_cast<std::uint8_t*>(strip.pixels.data());
    const auto size = static_cast<tmsize_t>(strip.pixels.size());
    if (TIFFWriteRawStrip(tiff_.get(), nextStrip_++, pixels, size) < 0) fail();
  }

  void finish() override {
    if (TIFFFlush(tiff_.get()) != 1) fail();
  }

 private:
  [[noreturn]] void fail() const {
    throw Failure(fmt::format("cannot write {}: {}", quotedPath(file_.path()), tiff_.error()));
  }

  const AtomicFile& file_;
  TiffFile tiff_;
  std::uint32_t nextStrip_ = 0;
};

}  // namespace

std::unique_ptr<ImageWriter> makeGeoTiffWriter(AtomicFile& file, const PixelLayout& layout,
                                               const Placement& placement) {
  return std::make_unique<GeoTiffWriter>(file, layout, placement);
}

}  // namespace skerry
