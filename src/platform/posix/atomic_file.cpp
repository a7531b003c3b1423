#include "platform/atomic_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace skerry {
namespace {

std::error_code lastProblem() {
  return {errno, std::generic_category()};
}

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

AtomicFile::~AtomicFile() {
  if (file_ == noFile) return;
  unlink(draft_.c_str());
  close(file_);
}

bool AtomicFile::claimDraft(bool replaces) {
  if (replaces && access(target_.c_str(), W_OK) != 0) fail(lastProblem());
  removeIfAbandoned(draft_);
  const int descriptor = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
  if (descriptor < 0) {
    if (errno != EEXIST) fail(lastProblem());
    return false;
  }
  if (!lockDraft(descriptor, draft_)) {
    close(descriptor);
    return false;
  }
  file_ = descriptor;
  struct stat earlier = {};
  if (replaces && stat(target_.c_str(), &earlier) == 0)
    fchmod(file_, earlier.st_mode & ACCESSPERMS);
  return true;
}

void AtomicFile::write(std::span<const std::uint8_t> bytes) {
  while (!bytes.empty()) {
    const auto offset = static_cast<off_t>(position_);
    const ssize_t written = pwrite(file_, bytes.data(), bytes.size(), offset);
    if (written < 0) fail(lastProblem());
#ifdef __linux__
    // Early enough that flush() finds little left to wait for.
    constexpr std::size_t writeBackBytes = std::size_t{1} << 16;
    if (bytes.size() >= writeBackBytes) {
      sync_file_range(file_, offset, written, SYNC_FILE_RANGE_WRITE);
    }
#endif
    bytes = bytes.subspan(written);
    position_ += written;
  }
}

void AtomicFile::flush() {
#ifdef __APPLE__
  // There, fsync leaves the bytes in the drive's cache. Some file systems have nothing better.
  if (fcntl(file_, F_FULLFSYNC) == 0) return;
  const int result = fsync(file_);
#else
  const int result = fdatasync(file_);
#endif
  // EINVAL means that the file system has nothing to wait for.
  if (result != 0 && errno != EINVAL) fail(lastProblem());
}

void AtomicFile::commit() {
  flush();
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail(lastProblem());
  close(std::exchange(file_, noFile));
}

}  // namespace skerry
