// The file is empty, and only its bytes' locks matter. Each name has a range of bytes, in which
// each purpose has one byte that its holders share. Holders take turns to look and lock.

#include "platform/name_claims.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "engine/core/hash.h"

namespace skerry {
namespace {

constexpr off_t turnByte = 0;
constexpr off_t presenceByte = 1;
constexpr off_t purposeCount = off_t{1} << 31;

struct flock byteRange(int type, off_t first, off_t count) {
  struct flock range = {};
  range.l_type = static_cast<short>(type);
  range.l_whence = SEEK_SET;
  range.l_start = first;
  range.l_len = count;
  return range;
}

bool lockByte(int descriptor, int type, off_t byte) {
  struct flock range = byteRange(type, byte, 1);
  int result = 0;
  do {
    result = fcntl(descriptor, F_OFD_SETLKW, &range);
  } while (result != 0 && errno == EINTR);
  return result == 0;
}

bool othersHold(int descriptor, off_t first, off_t end) {
  struct flock range = byteRange(F_WRLCK, first, end - first);
  return first < end && fcntl(descriptor, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

}  // namespace

NameClaims::NameClaims(const std::filesystem::path& folder) : file_(folder / ".skerry.lock") {
  for (;;) {
    descriptor_ = open(file_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, DEFFILEMODE);
    if (descriptor_ < 0 || !lockByte(descriptor_, F_WRLCK, turnByte)) return;
    struct stat opened = {};
    if (fstat(descriptor_, &opened) != 0 || opened.st_nlink > 0) break;
    // The last holder has just removed it.
    close(descriptor_);
  }
  lockByte(descriptor_, F_RDLCK, presenceByte);
  lockByte(descriptor_, F_UNLCK, turnByte);
}

NameClaims::~NameClaims() {
  if (descriptor_ < 0) return;
  lockByte(descriptor_, F_WRLCK, turnByte);
  if (!othersHold(descriptor_, presenceByte, presenceByte + 1)) unlink(file_.c_str());
  close(descriptor_);
}

bool NameClaims::tryToClaim(std::string_view name, std::string_view purpose) {
  if (descriptor_ < 0 || !lockByte(descriptor_, F_WRLCK, turnByte)) return true;
  const off_t first = (1 + static_cast<off_t>(hashOf(name) >> 34)) * purposeCount;
  const off_t own = first + static_cast<off_t>(hashOf(purpose) % purposeCount);
  const bool isFree = !othersHold(descriptor_, first, own) &&
                      !othersHold(descriptor_, own + 1, first + purposeCount);
  if (isFree) lockByte(descriptor_, F_RDLCK, own);
  lockByte(descriptor_, F_UNLCK, turnByte);
  return isFree;
}

}  // namespace skerry
