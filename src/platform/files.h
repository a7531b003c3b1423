#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "platform/file_system.h"
#include "platform/paths.h"

namespace skerry {

/// Hands the file to `take` piece by piece, until it ends or `take` returns false. Throws
/// InputError, naming the file and the cause.
void readInPieces(const std::filesystem::path& file,
                  const std::function<bool(std::string_view piece)>& take);

/// The file's bytes. It stops soon after `limit`, so a longer result means a longer file.
std::string readFile(const std::filesystem::path& file,
                     std::size_t limit = std::numeric_limits<std::size_t>::max());

/// The first 64 KiB of an ordinary file, to tell whose it is. Empty if it cannot be read.
std::string startOfFile(const std::filesystem::path& file);

inline bool isOrdinaryFile(const std::filesystem::path& path) {
  return factsOf(path).kind == FileKind::File;
}

/// Whether both exist, and are two names for one file.
bool areOneFile(const std::filesystem::path& first, const std::filesystem::path& second);

/// None if the folder cannot be read.
std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder);

/// `stem` for 1, and then stem_2, stem_3 and so on.
std::string numbered(const std::string& stem, int number);

/// Makes the folder and its parents. Throws Failure.
void makeFolder(const std::filesystem::path& folder);

}  // namespace skerry
