#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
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

/// Those that savePicture() takes, in lower case with their dots.
inline const std::vector<std::string> pictureExtensions = {".png", ".jpg", ".jpeg"};

/// In any case.
bool isPictureName(const std::filesystem::path& file);
/// Throws InputError unless the name ends as a picture's does, or in one of `others`.
void checkPictureName(const std::filesystem::path& file,
                      const std::vector<std::string>& others = {});

std::vector<std::uint8_t> encodePng(const Picture& picture);

/// Saves atomically, as a PNG or a JPEG by the name. A JPEG drops any alpha. Throws as
/// checkPictureName() does, or Failure.
void savePicture(const Picture& picture, const std::filesystem::path& file);

}  // namespace skerry
