#include "platform/files.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <vector>

#include "engine/core/error.h"

namespace skerry {

std::string quotedPath(const std::filesystem::path& path) {
  return fmt::format("{:?}", path.string());
}

void readInPieces(const std::filesystem::path& file,
                  const std::function<bool(std::string_view piece)>& take) {
  std::vector<char> buffer(std::size_t{1} << 16);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                               std::fclose);
  while (stream && std::ferror(stream.get()) == 0) {
    if (std::feof(stream.get()) != 0) return;
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get());
    if (count > 0 && !take({buffer.data(), count})) return;
  }
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot read {}: {}", quotedPath(file), cause));
}

std::string readFile(const std::filesystem::path& file, std::size_t limit) {
  std::string content;
  readInPieces(file, [&](std::string_view piece) { return content.append(piece).size() <= limit; });
  return content;
}

std::string startOfFile(const std::filesystem::path& file) {
  // Reading a pipe would wait for ever.
  if (std::error_code absent; !is_regular_file(file, absent)) return {};
  try {
    return readFile(file, 0);
  } catch (const InputError&) {
    return {};
  }
}

bool isTaken(const std::filesystem::path& path) {
  std::error_code absent;
  return exists(symlink_status(path, absent));
}

std::string numbered(const std::string& stem, int number) {
  return number == 1 ? stem : fmt::format("{}_{}", stem, number);
}

void makeFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw Failure(
        fmt::format("cannot make the folder {}: {}", quotedPath(folder), error.message()));
  }
}

}  // namespace skerry
