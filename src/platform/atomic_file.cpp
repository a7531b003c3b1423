#include "platform/atomic_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "platform/files.h"

namespace skerry {
namespace {

// Early enough that flush() finds little left to wait for.
constexpr std::size_t writeBackBytes = std::size_t{1} << 16;

// A writer holds a lock on its draft, so one that can be locked was left by a killed process.
bool lockDraft(int descriptor, const std::filesystem::path& draft) {
  // Some cluster file systems have no locks, and refuse with another code.
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
  struct stat opened = {};
  struct stat named = {};
  return fstat(descriptor, &opened) == 0 && lstat(draft.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

void removeIfAbandoned(const std::filesystem::path& draft) {
  const int descriptor = open(draft.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && lockDraft(descriptor, draft)) {
    unlink(draft.c_str());
  }
  close(descriptor);
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path path) : path_(std::move(path)), target_(path_) {
  struct stat earlier = {};
  const bool replaces = stat(path_.c_str(), &earlier) == 0;
  if (replaces) {
    if (!S_ISREG(earlier.st_mode)) {
      throw Failure(fmt::format("cannot write {}: it is {}", quotedPath(path_),
                                S_ISDIR(earlier.st_mode) ? "a folder" : "not an ordinary file"));
    }
    if (access(path_.c_str(), W_OK) != 0) fail();
    target_ = std::filesystem::canonical(path_);
  } else if (errno != ENOENT) {
    fail();
  }

  // The name is hashed because it may already be as long as the file system allows.
  const std::uint64_t nameHash = hashOf(std::string_view(target_.filename().native()));
  for (int slot = 0; descriptor_ < 0; ++slot) {
    draft_ = target_.parent_path() / fmt::format(".skerry-{:016x}-{}.part", nameHash, slot);
    claimDraft();
  }
  if (replaces) fchmod(descriptor_, earlier.st_mode & ACCESSPERMS);
}

AtomicFile::~AtomicFile() {
  if (descriptor_ < 0) return;
  unlink(draft_.c_str());
  close(descriptor_);
}

void AtomicFile::claimDraft() {
  removeIfAbandoned(draft_);
  const int descriptor = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
  if (descriptor < 0) {
    if (errno != EEXIST) fail();
  } else if (lockDraft(descriptor, draft_)) {
    descriptor_ = descriptor;
  } else {
    close(descriptor);
  }
}

void AtomicFile::write(std::span<const std::uint8_t> bytes) {
  while (!bytes.empty()) {
    const auto offset = static_cast<off_t>(position_);
    const ssize_t written = pwrite(descriptor_, bytes.data(), bytes.size(), offset);
    if (written < 0) fail();
    if (bytes.size() >= writeBackBytes) {
      sync_file_range(descriptor_, offset, written, SYNC_FILE_RANGE_WRITE);
    }
    bytes = bytes.subspan(written);
    position_ += written;
  }
}

void AtomicFile::write(std::string_view text) {
  write({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
}

void AtomicFile::flush() {
  // EINVAL means that the file system has nothing to wait for.
  if (fdatasync(descriptor_) != 0 && errno != EINVAL) fail();
}

void AtomicFile::commit() {
  flush();
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail();
  close(std::exchange(descriptor_, -1));
}

void AtomicFile::fail() const {
  const std::string cause =
      errno == ENOENT ? "its folder does not exist" : std::generic_category().message(errno);
  throw Failure(fmt::format("cannot write {}: {}", quotedPath(path_), cause));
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
