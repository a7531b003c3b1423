#include "formats/format.h"

#include <fmt/format.h>

#include <vector>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "platform/files.h"

namespace skerry {
namespace {

std::string extensionList() {
  std::vector<std::string> extensions;
  for (const FormatInfo& info : formats()) extensions.push_back("." + info.extension);
  return commaList(extensions);
}

}  // namespace

std::span<const FormatInfo> formats() {
  static const FormatInfo table[] = {
      {Format::Png, "png", "16-bit PNG (8-bit for colours and masks)"},
      {Format::R16, "r16", "Raw 16-bit, little-endian"},
      {Format::R32, "r32", "Raw 32-bit floats, little-endian"},
      {Format::Exr, "exr", "OpenEXR, 32-bit floats"},
      {Format::Tiff, "tif", "GeoTIFF, 32-bit floats"},
      {Format::Obj, "obj", "Wavefront mesh, with a material and a texture", true},
      {Format::Glb, "glb", "Binary glTF mesh, with its texture inside", true},
      {Format::Asc, "asc", "Esri ASCII grid"},
  };
  return table;
}

const FormatInfo& formatInfo(Format format) {
  return formats()[static_cast<std::size_t>(format)];
}

Format formatNamed(std::string_view extension) {
  const std::string name = lowerCase(extension.substr(extension.starts_with('.') ? 1 : 0));
  if (name == "tiff") return Format::Tiff;
  if (name == "raw") return Format::R16;
  for (const FormatInfo& info : formats()) {
    if (info.extension == name) return info.format;
  }
  throw InputError(
      fmt::format("unknown format {}: use one of {}", inQuotes(extension), extensionList()));
}

std::optional<Format> formatByExtension(const std::filesystem::path& path) {
  const std::string ending = lowerCase(path.extension().string());
  for (const FormatInfo& info : formats()) {
    if (ending == fmt::format(".{}", info.extension)) return info.format;
  }
  return std::nullopt;
}

Format formatOfFile(const std::filesystem::path& file) {
  if (!file.has_extension()) {
    throw InputError(fmt::format("{} needs an extension to pick its format: use one of {}",
                                 quotedPath(file), extensionList()));
  }
  return formatNamed(file.extension().string());
}

}  // namespace skerry
