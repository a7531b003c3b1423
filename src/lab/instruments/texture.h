#pragma once

#include <filesystem>
#include <vector>

namespace skerry {

/// An image to mimic.
struct Texture {
  int width = 0;
  int height = 0;
  /// One for grey, or red, green and blue. Each has the north row first.
  std::vector<std::vector<float>> planes;
  /// Otherwise values run from 0 to 1.
  bool isMetres = false;
};

/// A PNG or JPEG, or a heightmap in any format that an `image` layer reads. Pixels with no data
/// take the mean of the rest. Throws InputError, naming the file and the cause.
Texture loadTexture(const std::filesystem::path& file);

}  // namespace skerry
