#include "platform/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

namespace skerry {

FileLock::~FileLock() {
  if (isHeld()) close(file_);
}

bool FileLock::tryToHold(const std::filesystem::path& file) {
  if (isHeld()) return true;
  path_ = file;
  file_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (isHeld() && flock(file_, LOCK_EX | LOCK_NB) != 0) close(std::exchange(file_, noFile));
  return isHeld();
}

void FileLock::remove() {
  if (!isHeld()) return;
  unlink(path_.c_str());
  close(std::exchange(file_, noFile));
}

}  // namespace skerry
