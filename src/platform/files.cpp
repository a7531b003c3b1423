#include "platform/files.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <vector>

#include "engine/core/error.h"

namespace skerry {

void readInPieces(const std::filesystem::path& file,
                  const std::function<bool(std::string_view piece)>& take) {
  std::vector<char> buffer(std::size_t{1} << 16);
  std::error_code problem;
  const OpenFile stream = openToRead(file, problem);
  while (stream && std::ferror(stream.get()) == 0) {
    if (std::feof(stream.get()) != 0) return;
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get());
    if (count > 0 && !take({buffer.data(), count})) return;
  }
  if (stream) problem.assign(errno, std::generic_category());
  throw InputError(fmt::format("cannot read {}: {}", quotedPath(file), problem.message()));
}

std::string readFile(const std::filesystem::path& file, std::size_t limit) {
  std::string content;
  readInPieces(file, [&](std::string_view piece) { return content.append(piece).size() <= limit; });
  return content;
}

std::string startOfFile(const std::filesystem::path& file) {
  // Reading a pipe would wait for ever.
  if (!isOrdinaryFile(file)) return {};
  try {
    return readFile(file, 0);
  } catch (const InputError&) {
    return {};
  }
}

bool areOneFile(const std::filesystem::path& first, const std::filesystem::path& second) {
  const FileFacts one = factsOf(first);
  const FileFacts other = factsOf(second);
  if (one.kind != FileKind::File || other.kind != FileKind::File) return false;
  // Some network drives number no files.
  return one.identity[1] != 0 ? one.identity == other.identity
                              : realPath(first) == realPath(second);
}

std::vector<std::filesystem::path> pathsIn(const std::filesystem::path& folder) {
  std::error_code unreadable;
  return pathsIn(folder, unreadable);
}

std::string numbered(const std::string& stem, int number) {
  return number == 1 ? stem : fmt::format("{}_{}", stem, number);
}

void makeFolder(const std::filesystem::path& folder) {
  if (const std::error_code error = tryToMakeFolder(folder)) {
    throw Failure(
        fmt::format("cannot make the folder {}: {}", quotedPath(folder), error.message()));
  }
}

}  // namespace skerry
