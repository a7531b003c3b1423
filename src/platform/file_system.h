#pragma once

// What Skerry asks of the file system. It uses std::filesystem only to take names apart and join
// them, since on Windows that stops at 260 characters, and MinGW's knows nothing of \\server\share.

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <vector>

namespace skerry {

enum class FileKind { Absent, File, Folder, Other };

struct FileFacts {
  /// `Other` includes what cannot be looked at.
  FileKind kind = FileKind::Absent;
  /// Why there are no facts.
  std::error_code problem;
  std::uint64_t size = 0;
  /// In the system's own ticks.
  std::int64_t modified = 0;
  /// The volume, and the file's number on it.
  std::array<std::uint64_t, 2> identity = {};
};

/// Follows links.
FileFacts factsOf(const std::filesystem::path& path);

/// Whether anything has this name, even a broken link.
bool isTaken(const std::filesystem::path& path);

/// Each as `folder` joined to its name, in no order. An empty path is the working folder.
std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder,
                                           std::error_code& problem);

/// Makes the folder and its parents, unless it is there.
std::error_code tryToMakeFolder(const std::filesystem::path& folder);

/// Makes one folder that other users cannot read. False with no `problem` if the name is taken.
bool makePrivateFolder(const std::filesystem::path& folder, std::error_code& problem);

/// Does nothing if it cannot.
void removeFile(const std::filesystem::path& file);

/// From the root. An empty path is the working folder.
std::filesystem::path wholePath(const std::filesystem::path& path);

/// The same, without "." and "..", and with no separator at its end.
std::filesystem::path tidyPath(const std::filesystem::path& path);

/// The same, with links followed as far as it exists.
std::filesystem::path realPath(const std::filesystem::path& path);

/// What to give a stream or a library that opens the file itself.
std::filesystem::path pathToOpen(const std::filesystem::path& file);

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// For reading bytes, while others stay free to write or replace the file. Null on failure.
OpenFile openToRead(const std::filesystem::path& file, std::error_code& problem);

}  // namespace skerry
