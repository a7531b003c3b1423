#include "platform/file_lock.h"

#include <utility>

#include "platform/file_system.h"
#include "platform/windows/win32.h"

namespace skerry {

FileLock::~FileLock() {
  if (isHeld()) CloseHandle(file_);
}

bool FileLock::tryToHold(const std::filesystem::path& file) {
  if (isHeld()) return true;
  path_ = file;
  file_ =
      openHandle(
          file, {.access = GENERIC_WRITE, .sharing = FILE_SHARE_DELETE, .disposition = OPEN_ALWAYS})
          .release();
  return isHeld();
}

void FileLock::remove() {
  if (!isHeld()) return;
  removeFile(path_);
  CloseHandle(std::exchange(file_, noFile));
}

}  // namespace skerry
