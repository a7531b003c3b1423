// GeoTIFF (OGC 19-008r4). Its coordinate systems take a few tags, so libtiff is enough.

#include <fmt/format.h>

#include <array>
#include <exception>
#include <map>

#include "engine/core/error.h"
#include "engine/images/tiff_file.h"
#include "engine/images/tiff_tags.h"
#include "formats/image_writer.h"
#include "platform/files.h"

namespace skerry {
namespace {

template <typename Values>
void setArrayTag(TIFF* tiff, ttag_t tag, TIFFDataType type, const Values& values) {
  static char name[] = "GeoTIFF";
  const TIFFFieldInfo field = {tag, TIFF_VARIABLE2, TIFF_VARIABLE2, type, FIELD_CUSTOM, 1, 1, name};
  TIFFMergeFieldInfo(tiff, &field, 1);
  TIFFSetField(tiff, tag, static_cast<std::uint32_t>(values.size()), values.data());
}

void setCoordinateTags(TIFF* tiff, const std::optional<EarthLocation>& earth) {
  constexpr int userDefined = 32767;
  const std::string citation =
      fmt::format("{}{}|", tiffCitation, earth ? ": " + earth->text() : "");
  // By id: the tag that holds the value, if any, its count, and the value or its index there.
  std::map<int, std::array<int, 3>> keys = {
      {geotiff::modelKey, {0, 1, earth ? 1 : userDefined}},  // 1 is a projection
      {1025, {0, 1, 1}},                                     // a pixel is an area
      {geotiff::citationKey, {geotiff::textsTag, static_cast<int>(citation.size()), 0}},
      {3076, {0, 1, 9001}},  // lengths are in metres
  };
  if (earth && earth->utmZone != 0) {
    keys[3072] = {0, 1, (earth->utmZone > 0 ? 32600 : 32700) + std::abs(earth->utmZone)};
  } else if (earth) {
    keys.insert({
        {2048, {0, 1, 4326}},                 // on WGS 84,
        {3072, {0, 1, userDefined}},          // a system
        {3074, {0, 1, userDefined}},          // and a projection of its own:
        {3075, {0, 1, 1}},                    // transverse Mercator,
        {3080, {geotiff::numbersTag, 1, 0}},  // with its longitude,
        {3081, {geotiff::numbersTag, 1, 1}},  // latitude,
        {3082, {geotiff::numbersTag, 1, 2}},  // false easting,
        {3083, {geotiff::numbersTag, 1, 3}},  // false northing
        {3092, {geotiff::numbersTag, 1, 4}},  // and scale
    });
    setArrayTag(tiff, geotiff::numbersTag, TIFF_DOUBLE,
                std::array{earth->origin.x, earth->origin.y, 0.0, 0.0, 1.0});
  }
  // Version 1.0.
  std::vector<std::uint16_t> words = {1, 1, 0, static_cast<std::uint16_t>(keys.size())};
  for (const auto& [id, key] : keys) {
    for (const int word : {id, key[0], key[1], key[2]})
      words.push_back(static_cast<std::uint16_t>(word));
  }
  setArrayTag(tiff, geotiff::keysTag, TIFF_SHORT, words);
  setArrayTag(tiff, geotiff::textsTag, TIFF_ASCII,
              std::span(citation.c_str(), citation.size() + 1));
}

void setPlacementTags(TIFF* tiff, const Placement& placement) {
  // A pixel is an area with its sample in the middle, which every reader takes the same way.
  const Vec2 right = placement.right * placement.step;
  const Vec2 down{right.y, -right.x};
  const Vec2 corner = placement.projectedNorthWest() - (right + down) / 2;
  if (placement.right == Vec2{1, 0}) {
    setArrayTag(tiff, geotiff::pixelScaleTag, TIFF_DOUBLE,
                std::array{placement.step, placement.step, 0.0});
    setArrayTag(tiff, geotiff::tiePointTag, TIFF_DOUBLE,
                std::array{0.0, 0.0, 0.0, corner.x, corner.y, 0.0});
  } else {
    setArrayTag(tiff, geotiff::transformTag, TIFF_DOUBLE,
                std::array{right.x, down.x, 0.0, corner.x,  //
                           right.y, down.y, 0.0, corner.y,  //
                           0.0, 0.0, 0.0, 0.0,              //
                           0.0, 0.0, 0.0, 1.0});
  }
  setCoordinateTags(tiff, placement.earth);
}

bool needsBigTiff(const PixelLayout& layout) {
  constexpr std::size_t classicLimitBytes = 4'000'000'000;
  return layout.rowBytes() * layout.height > classicLimitBytes;
}

class GeoTiffWriter final : public ImageWriter {
 public:
  GeoTiffWriter(AtomicFile& file, const PixelLayout& layout, const Placement& placement)
      : file_(file), tiff_([&](TIFFOpenOptions* options) {
          return open(needsBigTiff(layout) ? "w8" : "w", options);
        }) {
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
  TIFF* open(const char* mode, TIFFOpenOptions* options) {
    const auto write = [](thandle_t handle, void* bytes, tmsize_t count) -> tmsize_t {
      auto& self = *static_cast<GeoTiffWriter*>(handle);
      try {
        self.file_.write(
            {static_cast<const std::uint8_t*>(bytes), static_cast<std::size_t>(count)});
      } catch (const Failure&) {
        self.failure_ = std::current_exception();
        return -1;
      }
      self.size_ = std::max(self.size_, self.file_.position());
      return count;
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
      auto& self = *static_cast<GeoTiffWriter*>(handle);
      if (whence != SEEK_SET) offset += whence == SEEK_END ? self.size_ : self.file_.position();
      self.file_.seek(offset);
      return offset;
    };
    const auto size = [](thandle_t handle) -> toff_t {
      return static_cast<GeoTiffWriter*>(handle)->size_;
    };
    // It reads only to add a second image.
    const auto read = [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; };
    const auto close = [](thandle_t) { return 0; };
    return TIFFClientOpenExt("image", mode, this, read, write, seek, close, size, nullptr, nullptr,
                             options);
  }

  [[noreturn]] void fail() const {
    if (failure_) std::rethrow_exception(failure_);
    throw Failure(fmt::format("cannot write {}: {}", quotedPath(file_.path()), tiff_.error()));
  }

  AtomicFile& file_;
  std::uint64_t size_ = 0;
  std::exception_ptr failure_;
  TiffFile tiff_;
  std::uint32_t nextStrip_ = 0;
};

}  // namespace

std::unique_ptr<ImageWriter> makeGeoTiffWriter(AtomicFile& file, const PixelLayout& layout,
                                               const Placement& placement) {
  return std::make_unique<GeoTiffWriter>(file, layout, placement);
}

}  // namespace skerry
