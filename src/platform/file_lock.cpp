#include "platform/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <utility>

namespace skerry {

FileLock::~FileLock() {
  if (isHeld()) close(descriptor_);
}

bool FileLock::tryToHold(const std::filesystem::path& file) {
  if (isHeld()) return true;
  file_ = file;
  descriptor_ = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (isHeld() && flock(descriptor_, LOCK_EX | LOCK_NB) != 0) close(std::exchange(descriptor_, -1));
  return isHeld();
}

void FileLock::remove() {
  if (!isHeld()) return;
  unlink(file_.c_str());
  close(std::exchange(descriptor_, -1));
}

}  // namespace skerry
