#include "formats/image_reader.h"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/images/tiff_file.h"
#include "engine/recipe/recipe_json.h"
#include "formats/exported_map.h"
#include "formats/image_writer.h"
#include "formats/side_files.h"
#include "platform/files.h"

namespace skerry {
namespace {

class FileOnDisk final : public EncodedFile {
 public:
  explicit FileOnDisk(const std::filesystem::path& file)
      : stream_(pathToOpen(file), std::ios::binary) {
    if (!stream_) throw InputError(std::generic_category().message(errno));
    const FileFacts facts = factsOf(file);
    if (facts.kind != FileKind::File) throw InputError("it is not an ordinary file");
    size_ = facts.size;
  }

  std::uint64_t size() const override { return size_; }
  std::size_t read(std::uint64_t offset, std::span<char> bytes) override {
    // Seeking empties the stream's buffer.
    if (offset != next_) {
      stream_.clear();
      stream_.seekg(static_cast<std::streamoff>(offset));
    }
    stream_.read(bytes.data(), std::ssize(bytes));
    next_ = offset + stream_.gcount();
    return stream_.gcount();
  }

 private:
  std::ifstream stream_;
  std::uint64_t size_ = 0;
  std::uint64_t next_ = 0;
};

ImageKind kindOfFile(const std::filesystem::path& file) {
  return imageKindOf(file.extension().string());
}

DecodedImage decodeImage(const std::filesystem::path& file, const ImageOptions& options) {
  if (!isImageName(file)) {
    throw InputError(
        "its name must end in .png, .jpg, .tif, .exr, .r16, .r32 or .raw; skerry import converts "
        "other elevation data");
  }
  const ImageKind kind = kindOfFile(file);
  checkImageValues(kind, options.values);
  if (kind == ImageKind::Tiff) return readTiff(file, options.values);
  if (kind == ImageKind::Exr) return readExr(file, options.values);
  if (kind == ImageKind::Jpeg) return readJpeg(file, options.values);
  FileOnDisk bytes(file);
  return kind == ImageKind::Png ? decodePng(bytes, options.values)
                                : decodeRaw(bytes, kind, options);
}

// For numbers that are taken as metres only because of the kind of file that they are in.
void doubtMetres(DecodedImage& image, Range range) {
  constexpr Range earthMetres{-11'000, 9000};
  if (range.low == range.high) return;
  std::string advice;
  if (range.low < earthMetres.low || range.low == -9999) {
    advice = "if the lowest marks pixels with no data, skerry import fills them";
  } else if (image.isEightBit || range.high > earthMetres.high ||
             (range.low >= 0 && range.high <= 1)) {
    advice = R"(if they run from "low" to "high", set "values" to "range")";
    image.likelyValues = ImageValues::Range;
  } else {
    return;
  }
  image.facts.heightWarnings.push_back(
      fmt::format("has values from {:.6g} to {:.6g}, which are taken as metres; {}", range.low,
                  range.high, advice));
}

void doubtValues(DecodedImage& image, const ImageOptions& options) {
  const Range range = image.pixels.census().range;
  if (image.pixels.unit() == ImageUnit::Metres) {
    if (options.trustsFile()) doubtMetres(image, range);
  } else if (range.low < 0 || range.high > 1) {
    image.facts.warnings.push_back(
        fmt::format(R"(has values from {:.6g} to {:.6g}, and a "range" cuts them off at 0 and 1)",
                    range.low, range.high));
  }
  const bool isPacked =
      image.likelyValues == ImageValues::Terrarium || image.likelyValues == ImageValues::Mapbox;
  if (image.isEightBit && !isPacked && !options.smoothsSteps) {
    image.facts.heightWarnings.emplace_back(
        R"(has only 256 levels, which turn slopes into stairs; set "smooth_steps" to true)");
  }
}

}  // namespace

const std::vector<std::string>& imageExtensions() {
  static const std::vector<std::string> endings = {".png", ".jpg", ".jpeg", ".tif", ".tiff",
                                                   ".exr", ".r16", ".r32",  ".raw"};
  return endings;
}

bool isImageName(const std::filesystem::path& file) {
  return kindOfFile(file) != ImageKind::Unknown;
}

bool isRawName(const std::filesystem::path& file) {
  return kindOfFile(file) == ImageKind::RawLevels || kindOfFile(file) == ImageKind::RawFloats;
}

bool isTiffName(const std::filesystem::path& file) {
  return kindOfFile(file) == ImageKind::Tiff;
}

bool holdsMetresByKind(const std::filesystem::path& file, const ImageOptions& options) {
  return holdsMetresByKind(kindOfFile(file), options);
}

DecodedImage readImage(const std::filesystem::path& file, const ImageOptions& options) {
  DecodedImage image = decodeImage(file, options);
  ImageFacts& facts = image.facts;
  if (const std::optional<ExportedMap> exported = findExportedMap(file)) {
    facts.pixelSize = exported->ground.extentMetres / (image.pixels.width() - 1);
    if (!image.isEightBit) facts.heights = exported->ground.heights;
    facts.turn = exported->ground.turn;
  } else if (const auto side = describingSideFile(file)) {
    facts.warnings.push_back(fmt::format("is described by {}, which is not applied",
                                         inQuotes(side->filename().string())));
  }
  doubtValues(image, options);
  if (options.smoothsSteps) smoothPixelSteps(image.pixels);
  return image;
}

DecodedImage readTiff(const std::filesystem::path& file, ImageValues values) {
  FileOnDisk bytes(file);
  std::optional<FileOnDisk> mask;
  const std::filesystem::path beside = file.string() + ".msk";
  if (isOrdinaryFile(beside)) mask.emplace(beside);
  return decodeTiff(bytes, values, mask ? &*mask : nullptr);
}

TiffTags readTiffTags(const std::filesystem::path& file) {
  FileOnDisk bytes(file);
  return readTiffTags(TiffFile(bytes));
}

std::optional<std::string> readPngRecipe(const std::filesystem::path& file) {
  FileOnDisk bytes(file);
  return decodePngText(bytes, pngRecipeKeyword, maxRecipeBytes);
}

}  // namespace skerry
