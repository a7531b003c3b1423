#include <stb_image.h>

#include <array>
#include <memory>

#include "engine/core/error.h"
#include "engine/images/color_heights.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {
namespace {

// The entry is a tag, a type and a count, and then the value, in either byte order.
int exifOrientation(const std::string& start) {
  using namespace std::string_view_literals;
  const std::size_t exif = start.find("Exif\0\0"sv);
  for (const auto entry : {"\x12\x01\x03\0\x01\0\0\0"sv, "\x01\x12\0\x03\0\0\0\x01\0"sv}) {
    const std::size_t at = start.find(entry, exif);
    if (at != std::string::npos) return start[at + entry.size()];
  }
  return 1;
}

}  // namespace

DecodedImage readJpeg(const std::filesystem::path& file, ImageValues values) {
  const std::string start = readFile(file, 0);
  int width = 0;
  int height = 0;
  int components = 0;
  std::error_code problem;
  const OpenFile stream = openToRead(file, problem);
  if (!stream) throw InputError(problem.message());
  if (!start.starts_with("\xFF\xD8") ||
      stbi_info_from_file(stream.get(), &width, &height, nullptr) == 0) {
    throw InputError("it is not a sound JPEG");
  }
  checkImageSize(width, height);
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
      stbi_load_from_file(stream.get(), &width, &height, &components, 0), stbi_image_free);
  if (!bytes) throw InputError(std::string("it is not a sound JPEG: ") + stbi_failure_reason());

  ColorHeights heights(values, 255);
  DecodedImage image(width, height, heights.unit());
  const stbi_uc* next = bytes.get();
  std::array<std::uint16_t, 4> words = {};
  const std::span pixel = std::span(words).first(components);
  for (int j = 0; j < height; ++j) {
    for (int i = 0; i < width; ++i) {
      for (std::uint16_t& word : pixel) word = static_cast<std::uint16_t>(257 * *next++);
      image.pixels.set(i, j, heights.valueOf(pixel));
    }
  }
  heights.report(image, false);
  image.facts.turn = turnOfOrientation(exifOrientation(start));
  return image;
}

}  // namespace skerry
