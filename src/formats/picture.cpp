#include "formats/picture.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/image_writer.h"
#include "platform/files.h"

namespace skerry {

void checkPictureName(const std::filesystem::path& file) {
  if (lowerCase(file.extension().string()) != ".png") {
    throw InputError(fmt::format("{} must end in .png", quotedPath(file)));
  }
}

std::vector<std::uint8_t> encodePng(const Picture& picture) {
  std::vector<std::uint8_t> png;
  const PixelLayout layout = {picture.width, picture.height, picture.components, SampleType::Byte};
  const auto writer = makePngWriter(
      [&](auto bytes) { png.insert(png.end(), bytes.begin(), bytes.end()); }, layout, {});
  Strip whole = {.rowCount = picture.height,
                 .pixels = picture.bytes,
                 .rowAbove = std::vector<std::uint8_t>(layout.rowBytes())};
  writer->pack(whole);
  writer->write(whole);
  writer->finish();
  return png;
}

void savePicture(const Picture& picture, const std::filesystem::path& file) {
  checkPictureName(file);
  AtomicFile output(file);
  output.write(encodePng(picture));
  output.commit();
}

}  // namespace skerry
