#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/images/decoded_image.h"
#include "engine/images/tiff_band.h"
#include "engine/images/tiff_tags.h"

namespace skerry {
namespace {

constexpr const char* originalAdvice = R"(; set "values" to "auto")";

// A value is a sample times the scale, plus the offset.
struct TiffScaling {
  double scale = 1;
  double offset = 0;
};

TiffScaling scalingToMetres(const TiffTags& tags, ImageValues values, ImageFacts& facts) {
  const bool isScaled = tags.scale != 1 || tags.offset != 0;
  const bool isOriginal = values == ImageValues::Original;
  if (isScaled && (isOriginal || values == ImageValues::Range)) {
    facts.warnings.push_back(
        fmt::format("has a scale of {:.6g} and an offset of {:.6g}, which are not applied{}",
                    tags.scale, tags.offset, originalAdvice));
  }
  if (values == ImageValues::Range) return {};
  if (values == ImageValues::Metres) return {tags.scale, tags.offset};

  const std::optional<double> unit = tags.unit.empty() ? 1 : metresInUnit(tags.unit);
  if (!unit || (isOriginal && unit != 1)) {
    facts.heightWarnings.push_back(fmt::format("has the unit {}, but is read as metres{}",
                                               inQuotes(tags.unit), unit ? originalAdvice : ""));
  } else if (tags.unit.empty() && tags.verticalSystem != 0) {
    facts.heightWarnings.push_back(fmt::format(
        "has heights in the system EPSG:{}, whose unit is taken as the metre; skerry import looks "
        "it up",
        tags.verticalSystem));
  }
  if (isOriginal) return {};
  return {tags.scale * unit.value_or(1), tags.offset * unit.value_or(1)};
}

void noteTiffGrid(const TiffTags& tags, ImageFacts& facts) {
  if (!tags.grid) return;
  const TiffGrid& grid = *tags.grid;
  const std::size_t earlier = facts.warnings.size();
  if (tags.isInDegrees) {
    facts.warnings.emplace_back("is laid out in degrees, whose size on the ground is not applied");
  } else {
    warnOfOblongPixels(length(grid.right), length(grid.down), facts);
    if (facts.warnings.size() == earlier) facts.pixelSize = length(grid.right);
  }
  const std::optional<ImageTurn> turn = grid.turn();
  if (!turn) facts.warnings.emplace_back("has a sheared grid, which is not applied");
  if (turn && turn != ImageTurn{}) facts.turn = *turn;
  if (facts.warnings.size() > earlier) facts.warnings.back() += "; skerry import converts it";
}

// The index of its alpha band, or 0 if it has none.
int alphaBandOf(const TiffFile& tiff) {
  std::uint16_t count = 0;
  const std::uint16_t* kinds = nullptr;
  TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
  if (count == 0 || kinds[count - 1] == EXTRASAMPLE_UNSPECIFIED) return 0;
  return tiff.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) - 1;
}

void noteTiffColors(const TiffFile& tiff, ImageFacts& facts) {
  const int bands =
      tiff.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) - (alphaBandOf(tiff) > 0 ? 1 : 0);
  if (bands > 1) {
    facts.warnings.push_back(fmt::format("has {} bands, and only the first is read", bands));
  }
  std::uint16_t kind = PHOTOMETRIC_MINISBLACK;
  TIFFGetField(tiff.get(), TIFFTAG_PHOTOMETRIC, &kind);
  if (kind == PHOTOMETRIC_PALETTE)
    facts.warnings.emplace_back("has a palette, which is not applied");
  if (kind == PHOTOMETRIC_MINISWHITE) {
    facts.warnings.emplace_back("shows 0 as white, which is not applied");
  }
}

// GDAL's masks: an alpha band, a later image in the file, or a file beside it.
void applyTiffMask(const TiffFile& tiff, EncodedFile* sideMask, ImageValues values,
                   DecodedImage& image) {
  ImagePixels& pixels = image.pixels;
  const auto fits = [&](const TiffFile& mask) {
    return std::cmp_equal(mask.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH), pixels.width()) &&
           std::cmp_equal(mask.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH), pixels.height());
  };
  const auto apply = [&](const TiffFile& mask, int band) {
    if (values == ImageValues::Original) {
      image.facts.warnings.push_back(
          fmt::format("has a mask, which is not applied{}", originalAdvice));
      return;
    }
    TiffBand(mask, band).read([&](int column, int row, std::span<const double> samples) {
      for (const double sample : samples) {
        if (!(sample > 0)) pixels.set(column, row, NAN);
        ++column;
      }
    });
  };
  if (const int alpha = alphaBandOf(tiff); alpha > 0) return apply(tiff, alpha);
  while (TIFFReadDirectory(tiff.get()) == 1) {
    if (tiff.tag<std::uint32_t>(TIFFTAG_SUBFILETYPE) == FILETYPE_MASK && fits(tiff))
      return apply(tiff, 0);
  }
  if (sideMask == nullptr) return;
  const TiffFile beside(*sideMask);
  if (beside.get() != nullptr && fits(beside)) apply(beside, 0);
}

}  // namespace

DecodedImage decodeTiff(EncodedFile& file, ImageValues values, EncodedFile* sideMask) {
  const TiffFile tiff(file);
  const TiffTags tags = readTiffTags(tiff);
  const bool isRange = values == ImageValues::Range;
  DecodedImage image(static_cast<std::int64_t>(tags.width), static_cast<std::int64_t>(tags.height),
                     isRange ? ImageUnit::Fraction : ImageUnit::Metres);
  const TiffBand band(tiff, 0);
  const TiffScaling scaling = scalingToMetres(tags, values, image.facts);
  const Range levels = isRange ? band.levels() : Range{0, 1};
  const auto noData = static_cast<float>(tags.noData);
  band.read([&](int column, int row, std::span<const double> samples) {
    for (const double sample : samples) {
      const double value =
          (sample * scaling.scale + scaling.offset - levels.low) / (levels.high - levels.low);
      image.pixels.set(column++, row,
                       static_cast<float>(sample) == noData ? NAN : static_cast<float>(value));
    }
  });

  image.isEightBit = band.levels().high - band.levels().low == 255;
  image.facts.turn = turnOfOrientation(tiff.tag<std::uint16_t>(TIFFTAG_ORIENTATION));
  noteTiffGrid(tags, image.facts);
  noteTiffColors(tiff, image.facts);
  applyTiffMask(tiff, sideMask, values, image);
  return image;
}

}  // namespace skerry
