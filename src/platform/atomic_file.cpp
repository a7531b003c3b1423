// What is the same on every system. Each has the rest in its own folder.

#include "platform/atomic_file.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "platform/files.h"

namespace skerry {

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)), target_(path_) {
  const FileFacts earlier = factsOf(path_);
  if (earlier.kind == FileKind::File) {
    target_ = realPath(path_);
  } else if (!earlier.problem) {
    fail(earlier.kind == FileKind::Folder ? "it is a folder" : "it is not an ordinary file");
  } else if (earlier.problem != std::errc::no_such_file_or_directory) {
    fail(earlier.problem);
  }

  // The name is hashed because it may already be as long as the file system allows.
  const std::uint64_t nameHash = hashOf(std::string_view(target_.filename().string()));
  int slot = 0;
  do {
    draft_ = target_.parent_path() / fmt::format(".skerry-{:016x}-{}.part", nameHash, slot++);
  } while (!claimDraft(earlier.kind == FileKind::File));
}

void AtomicFile::write(std::string_view text) {
  write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void AtomicFile::fail(std::string_view cause) const {
  throw Failure(fmt::format("cannot write {}: {}", quotedPath(path_), cause));
}

void AtomicFile::fail(std::error_code problem) const {
  fail(problem == std::errc::no_such_file_or_directory ? "its folder does not exist"
                                                       : problem.message());
}

AtomicFile& FileSet::add(const std::filesystem::path& path) {
  return files_.emplace_back(path);
}

void FileSet::commit() {
  for (AtomicFile& file : files_) file.flush();
  for (AtomicFile& file : files_) file.commit();
}

void saveFile(const std::filesystem::path& path, std::string_view content) {
  AtomicFile file(path);
  file.write(content);
  file.commit();
}

}  // namespace skerry
