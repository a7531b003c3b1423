#pragma once

#include <filesystem>
#include <string>

namespace skerry {

/// A whole path for a message: in double quotes and on one line.
std::string quotedPath(const std::filesystem::path& path);

/// As a recipe holds it, with "/" on every system.
std::string portablePath(const std::filesystem::path& path);

/// Whether it starts from a drive, a server or the root.
bool isRooted(const std::filesystem::path& path);

/// Where `path` leads from `folder`.
std::filesystem::path pathFrom(const std::filesystem::path& folder,
                               const std::filesystem::path& path);

/// The same for a recipe's path, which someone on Windows may have written with "\".
std::filesystem::path fileNamedIn(const std::filesystem::path& folder, std::string text);

/// The way from `folder` to `file`, or the whole path if that is on another drive. Both must be
/// whole and tidy.
std::filesystem::path wayTo(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace skerry
