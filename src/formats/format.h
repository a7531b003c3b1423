#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace skerry {

enum class Format { Png, R16, R32, Exr, Tiff, Obj, Glb, Asc };

struct FormatInfo {
  Format format;
  /// In lower case, without the dot.
  std::string extension;
  std::string summary;
  bool isMesh = false;
};

/// Indexed by Format.
std::span<const FormatInfo> formats();
const FormatInfo& formatInfo(Format format);

/// From an extension in any case, with or without its dot. Throws InputError, listing the formats.
Format formatNamed(std::string_view extension);

/// The format whose own extension the path has, in any case.
std::optional<Format> formatByExtension(const std::filesystem::path& path);

/// formatNamed() for a file's extension.
Format formatOfFile(const std::filesystem::path& file);

}  // namespace skerry
