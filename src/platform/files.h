#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

namespace skerry {

/// A whole path for a message: in double quotes and on one line.
std::string quotedPath(const std::filesystem::path& path);

/// Hands the file to `take` piece by piece, until it ends or `take` returns false. Throws
/// InputError, naming the file and the cause.
void readInPieces(const std::filesystem::path& file,
                  const std::function<bool(std::string_view piece)>& take);

/// The file's bytes. It stops soon after `limit`, so a longer result means a longer file.
std::string readFile(const std::filesystem::path& file,
                     std::size_t limit = std::numeric_limits<std::size_t>::max());

/// Makes the folder and its parents. Throws Failure.
void makeFolder(const std::filesystem::path& folder);

}  // namespace skerry
