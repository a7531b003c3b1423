#include "formats/image_files.h"

#include <fmt/core.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {

DecodedImage readImage(const std::filesystem::path& file, int rawWidth) {
  const std::string extension = lowerCase(file.extension().string());
  if (extension == ".png") return readPng(file);
  if (extension == ".tif" || extension == ".tiff") return readTiff(file);
  if (extension == ".exr") return readExr(file);
  if (extension == ".r16" || extension == ".raw") return readRaw(file, Format::R16, rawWidth);
  if (extension == ".r32") return readRaw(file, Format::R32, rawWidth);
  throw InputError("its name must end in .png, .r16, .r32, .tif or .exr");
}

DecodedImage::DecodedImage(std::int64_t columns, std::int64_t rows, ImageUnit meaning)
    : width(static_cast<int>(columns)), height(static_cast<int>(rows)), unit(meaning) {
  checkImageSize(columns, rows);
  values.resize(columns * rows);
}

void ImageFiles::beginRecipe(std::filesystem::path folder) {
  folder_ = std::move(folder);
  for (auto& entry : entries_) entry.second.isUsed = false;
}

void ImageFiles::endRecipe() {
  std::erase_if(entries_, [](const auto& entry) { return !entry.second.isUsed; });
}

std::shared_ptr<const Image> ImageFiles::load(const std::string& path, int rawWidth) {
  const std::filesystem::path file = folder_ / path;
  const auto refusal = [&](const std::string& cause) {
    return InputError(fmt::format("cannot read {}: {}", quotedPath(file), cause));
  };
  try {
    Entry& entry = entries_[{file, last_write_time(file), file_size(file), rawWidth}];
    if (!entry.image) {
      const DecodedImage pixels = readImage(file, rawWidth);
      entry.image =
          std::make_shared<Image>(pixels.width, pixels.height, pixels.values, pixels.unit);
    }
    entry.isUsed = true;
    return entry.image;
  } catch (const std::filesystem::filesystem_error& error) {
    throw refusal(error.code().message());
  } catch (const InputError& error) {
    throw refusal(error.what());
  }
}

}  // namespace skerry
