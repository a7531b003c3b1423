#include "lab/instruments/texture.h"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <set>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "formats/image_reader.h"
#include "platform/files.h"

namespace skerry {
namespace {

Texture decodePhotograph(std::string_view file) {
  const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
  const int size = static_cast<int>(std::min<std::size_t>(file.size(), INT_MAX));
  Texture texture{.planes = {{}, {}, {}}};
  if (stbi_info_from_memory(bytes, size, &texture.width, &texture.height, nullptr) == 0) {
    throw InputError("it is not a PNG or a JPEG");
  }
  checkImageSize(texture.width, texture.height);
  const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
      stbi_load_16_from_memory(bytes, size, &texture.width, &texture.height, nullptr, 4),
      stbi_image_free);
  if (!pixels) throw InputError(fmt::format("it is damaged ({})", stbi_failure_reason()));

  for (std::ptrdiff_t i = 0; i < std::ptrdiff_t{texture.width} * texture.height; ++i) {
    const stbi_us* pixel = pixels.get() + 4 * i;
    for (int k = 0; k < 3; ++k) {
      texture.planes[k].push_back(pixel[3] == 0 ? NAN : static_cast<float>(pixel[k]) / 65535);
    }
  }
  return texture;
}

bool isHeightmapName(const std::string& extension) {
  return std::set<std::string>{".tif", ".tiff", ".exr", ".r16", ".r32", ".raw"}.contains(extension);
}

void fillVoids(std::vector<float>& plane) {
  double mean = 0;
  double count = 0;
  for (const float value : plane) {
    if (std::abs(value) <= 1e9) mean += (value - mean) / ++count;
  }
  for (float& value : plane) {
    if (!(std::abs(value) <= 1e9)) value = static_cast<float>(mean);
  }
}

}  // namespace

Texture loadTexture(const std::filesystem::path& file) {
  const std::string extension = lowerCase(file.extension().string());
  const bool isPhotograph = extension == ".png" || extension == ".jpg" || extension == ".jpeg";
  if (!isPhotograph && !isHeightmapName(extension)) {
    throw InputError(
        fmt::format("{} is not a PNG, a JPEG, or a heightmap ending in .tif, .exr, .r16 or .r32",
                    quotedPath(file)));
  }
  const std::string bytes = readFile(file, isPhotograph ? INT_MAX : 0);
  Texture texture;
  try {
    if (isPhotograph) {
      texture = decodePhotograph(bytes);
    } else {
      const ImagePixels pixels = readImage(file).pixels;
      texture = {pixels.width(), pixels.height(), {{}}, pixels.unit() == ImageUnit::Metres};
      for (int j = 0; j < pixels.height(); ++j) {
        for (int i = 0; i < pixels.width(); ++i) texture.planes[0].push_back(pixels.get(i, j));
      }
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot read {}: {}", quotedPath(file), error.what()));
  }
  for (std::vector<float>& plane : texture.planes) fillVoids(plane);
  if (std::count(texture.planes.begin(), texture.planes.end(), texture.planes[0]) == 3)
    texture.planes.resize(1);
  return texture;
}

}  // namespace skerry
