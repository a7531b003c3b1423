#include "formats/picture.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <stb_image_write.h>

#include <algorithm>
#include <new>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "platform/atomic_file.h"
#include "platform/files.h"

namespace skerry {
namespace {

using PictureBytes = std::vector<std::uint8_t>;

// Above 90, stb keeps colour at full resolution, which text and thin lines need.
constexpr int jpegQuality = 92;
constexpr int longestJpegSide = 65535;

void appendBytes(void* target, void* bytes, int count) {
  const auto* first = static_cast<const std::uint8_t*>(bytes);
  auto& all = *static_cast<PictureBytes*>(target);
  all.insert(all.end(), first, first + count);
}

PictureBytes encodeJpeg(const Picture& picture) {
  if (std::max(picture.width, picture.height) > longestJpegSide) {
    throw InputError(fmt::format("a JPEG has at most {} pixels a side, not {}x{}; use .png",
                                 longestJpegSide, picture.width, picture.height));
  }
  PictureBytes jpeg;
  if (stbi_write_jpg_to_func(appendBytes, &jpeg, picture.width, picture.height, picture.components,
                             picture.bytes.data(), jpegQuality) == 0) {
    throw Failure("cannot make a JPEG of an empty picture");
  }
  return jpeg;
}

}  // namespace

bool isPictureName(const std::filesystem::path& file) {
  const std::string extension = lowerCase(file.extension().string());
  return std::count(pictureExtensions.begin(), pictureExtensions.end(), extension) > 0;
}

void checkPictureName(const std::filesystem::path& file, const std::vector<std::string>& others) {
  const std::string extension = lowerCase(file.extension().string());
  if (isPictureName(file) || std::count(others.begin(), others.end(), extension) > 0) return;
  throw InputError(fmt::format("{} must end in .png or .jpg{}{}", quotedPath(file),
                               others.empty() ? "" : " or ", fmt::join(others, " or ")));
}

std::vector<std::uint8_t> encodePng(const Picture& picture) {
  PictureBytes png;
  if (stbi_write_png_to_func(appendBytes, &png, picture.width, picture.height, picture.components,
                             picture.bytes.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

void savePicture(const Picture& picture, const std::filesystem::path& file) {
  checkPictureName(file);
  const bool isPng = lowerCase(file.extension().string()) == ".png";
  AtomicFile output(file);
  output.write(isPng ? encodePng(picture) : encodeJpeg(picture));
  output.commit();
}

}  // namespace skerry
