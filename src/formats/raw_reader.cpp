#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "engine/core/error.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {

DecodedImage readRaw(const std::filesystem::path& file, Format format, int width) {
  const bool isFloat = format == Format::R32;
  const std::int64_t pixelBytes = isFloat ? 4 : 2;
  const auto fileBytes = static_cast<std::int64_t>(std::filesystem::file_size(file));
  const std::int64_t pixels = fileBytes / pixelBytes;
  const std::int64_t columns = width > 0 ? width : std::llround(std::sqrt(pixels));
  const std::int64_t rows = width > 0 ? pixels / width : columns;
  if (columns * rows * pixelBytes != fileBytes) {
    throw InputError(fmt::format(
        "its {} bytes are not {} {}-bit pixels; set \"raw_width\" to the pixels in a row",
        fileBytes, width > 0 ? fmt::format("whole rows of {}", width) : "a square of",
        8 * pixelBytes));
  }

  DecodedImage image(columns, rows, isFloat ? ImageUnit::Metres : ImageUnit::Fraction);
  const std::string bytes = readFile(file, fileBytes);
  if (std::ssize(bytes) != fileBytes) throw InputError("it changed while it was being read");
  if (isFloat) {
    std::memcpy(image.values.data(), bytes.data(), bytes.size());
    return image;
  }
  for (std::size_t i = 0; i < image.values.size(); ++i) {
    std::uint16_t level = 0;
    std::memcpy(&level, &bytes[2 * i], sizeof level);
    image.values[i] = static_cast<float>(level / 65535.0);
  }
  return image;
}

}  // namespace skerry
