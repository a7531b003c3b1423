#include "platform/paths.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.h"
#include "platform/file_system.h"

namespace skerry {
namespace {

constexpr char ownSeparator = static_cast<char>(std::filesystem::path::preferred_separator);

// "c:" or "//server/share" on Windows. Other systems have one root.
std::string driveOf(const std::filesystem::path& whole) {
  if (ownSeparator == '/') return {};
  const std::string text = lowerCase(portablePath(whole)) + "/";
  const std::size_t start = text.starts_with("//") ? text.find('/', 2) + 1 : 0;
  return text.substr(0, text.find('/', start));
}

}  // namespace

std::string quotedPath(const std::filesystem::path& path) {
  // Escaping would double each of Windows' separators.
  std::string text = fmt::format("{:?}", portablePath(path));
  std::ranges::replace(text, '/', ownSeparator);
  return text;
}

std::string portablePath(const std::filesystem::path& path) {
  std::string text = path.string();
  std::ranges::replace(text, ownSeparator, '/');
  return text;
}

bool isRooted(const std::filesystem::path& path) {
  return path.has_root_path();
}

std::filesystem::path pathFrom(const std::filesystem::path& folder,
                               const std::filesystem::path& path) {
  return isRooted(path) ? path : folder / path;
}

std::filesystem::path fileNamedIn(const std::filesystem::path& folder, std::string text) {
  std::filesystem::path asWritten = pathFrom(folder, text);
  if (text.find('\\') == std::string::npos || isTaken(asWritten)) return asWritten;
  std::ranges::replace(text, '\\', '/');
  return pathFrom(folder, text);
}

std::filesystem::path wayTo(const std::filesystem::path& file,
                            const std::filesystem::path& folder) {
  if (driveOf(file) != driveOf(folder)) return file;
  return file.relative_path().lexically_relative(folder.relative_path());
}

}  // namespace skerry
