#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace skerry {

/// 8-bit pixels in memory, top row first, with no padding.
struct Picture {
  int width = 0;
  int height = 0;
  /// 1 for grey, 3 for RGB, 4 for RGBA.
  int components = 3;
  std::vector<std::uint8_t> bytes;
};

/// Throws InputError if the name does not end in .png.
void checkPictureName(const std::filesystem::path& file);

std::vector<std::uint8_t> encodePng(const Picture& picture);

/// Saves atomically as a PNG. Throws as checkPictureName() does, or Failure.
void savePicture(const Picture& picture, const std::filesystem::path& file);

}  // namespace skerry
