#include "platform/file_system.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace skerry {

namespace fs = std::filesystem;

FileFacts factsOf(const fs::path& path) {
  struct stat found = {};
  if (stat(path.c_str(), &found) != 0) {
    return {.kind = errno == ENOENT || errno == ENOTDIR ? FileKind::Absent : FileKind::Other,
            .problem = {errno, std::generic_category()}};
  }
#ifdef __APPLE__
  const timespec modified = found.st_mtimespec;
#else
  const timespec modified = found.st_mtim;
#endif
  return {.kind = S_ISREG(found.st_mode)   ? FileKind::File
                  : S_ISDIR(found.st_mode) ? FileKind::Folder
                                           : FileKind::Other,
          .size = static_cast<std::uint64_t>(found.st_size),
          .modified = std::int64_t{modified.tv_sec} * 1'000'000 + modified.tv_nsec / 1000,
          .identity = {static_cast<std::uint64_t>(found.st_dev), found.st_ino}};
}

bool isTaken(const fs::path& path) {
  std::error_code absent;
  return exists(symlink_status(path, absent));
}

std::vector<fs::path> pathsIn(const fs::path& folder, std::error_code& problem) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, problem)) {
    paths.push_back(folder / entry.path().filename());
  }
  return paths;
}

std::error_code tryToMakeFolder(const fs::path& folder) {
  std::error_code problem;
  fs::create_directories(folder, problem);
  return problem;
}

bool makePrivateFolder(const fs::path& folder, std::error_code& problem) {
  if (mkdir(folder.c_str(), S_IRWXU) == 0) return true;
  if (errno != EEXIST) problem.assign(errno, std::generic_category());
  return false;
}

void removeFile(const fs::path& file) {
  unlink(file.c_str());
}

fs::path wholePath(const fs::path& path) {
  std::error_code noWorkingFolder;
  return fs::current_path(noWorkingFolder) / path;
}

fs::path tidyPath(const fs::path& path) {
  const fs::path normal = wholePath(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

fs::path realPath(const fs::path& path) {
  std::error_code problem;
  const fs::path real = weakly_canonical(wholePath(path), problem);
  return tidyPath(problem ? path : real);
}

fs::path pathToOpen(const fs::path& file) {
  return file;
}

OpenFile openToRead(const fs::path& file, std::error_code& problem) {
  OpenFile stream(std::fopen(file.c_str(), "rb"), std::fclose);
  if (!stream) problem.assign(errno, std::generic_category());
  return stream;
}

}  // namespace skerry
