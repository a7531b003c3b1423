#include "formats/image_files.h"

#include <fmt/format.h>

#include <set>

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

void ImageFiles::beginRecipe(const Recipe& recipe, std::filesystem::path folder) {
  folder_ = std::move(folder);
  std::set<std::filesystem::path> named;
  for (const LayerFile& file : filesOf(recipe)) named.insert(folder_ / file.path);
  for (auto& [key, entry] : entries_) {
    entry.kept = named.contains(std::get<0>(key)) ? entry.lent.lock() : nullptr;
  }
  std::erase_if(entries_, [](const auto& entry) { return entry.second.lent.expired(); });
}

std::shared_ptr<const Image> ImageFiles::load(const std::string& path, int rawWidth) {
  const std::filesystem::path file = folder_ / path;
  const auto refusal = [&](const std::string& cause) {
    return InputError(fmt::format("cannot read {}: {}", quotedPath(file), cause));
  };
  try {
    Entry& entry = entries_[{file, last_write_time(file), file_size(file), rawWidth}];
    std::shared_ptr<const Image> image = entry.lent.lock();
    // Only the version of a file that was last asked for is kept.
    for (auto& [key, other] : entries_) {
      if (std::get<0>(key) == file) other.kept.reset();
    }
    if (!image) {
      const DecodedImage pixels = readImage(file, rawWidth);
      image = std::make_shared<Image>(pixels.width, pixels.height, pixels.values, pixels.unit);
    }
    entry = {image, image};
    return image;
  } catch (const std::filesystem::filesystem_error& error) {
    throw refusal(error.code().message());
  } catch (const InputError& error) {
    throw refusal(error.what());
  }
}

}  // namespace skerry
