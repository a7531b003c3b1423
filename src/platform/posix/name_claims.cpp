#include "platform/name_claims.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

// Linux has had these since 3.15, but the headers of the oldest glibc lack them.
#if defined(__linux__) && !defined(F_OFD_GETLK)
#define F_OFD_GETLK 36
#define F_OFD_SETLKW 38
#endif

namespace skerry {
namespace {

// Shared by all who have the file open, so that the last knows to remove it.
constexpr std::uint64_t presenceByte = 1;

struct flock byteRange(int type, std::uint64_t first, std::uint64_t count) {
  struct flock range = {};
  range.l_type = static_cast<short>(type);
  range.l_whence = SEEK_SET;
  range.l_start = static_cast<off_t>(first);
  range.l_len = static_cast<off_t>(count);
  return range;
}

}  // namespace

NameClaims::NameClaims(const std::filesystem::path& folder) : path_(folder / fileName) {
  for (;;) {
    file_ = open(path_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, DEFFILEMODE);
    if (file_ == noFile || !lockByte(turnByte, Hold::Alone)) return;
    struct stat opened = {};
    if (fstat(file_, &opened) != 0 || opened.st_nlink > 0) break;
    // The last holder has just removed it.
    close(file_);
  }
  lockByte(presenceByte, Hold::Shared);
  lockByte(turnByte, Hold::None);
}

NameClaims::~NameClaims() {
  if (file_ == noFile) return;
  lockByte(turnByte, Hold::Alone);
  if (!othersHold(presenceByte, presenceByte + 1)) unlink(path_.c_str());
  close(file_);
}

bool NameClaims::lockByte(std::uint64_t byte, Hold hold) const {
  const int type = hold == Hold::Alone ? F_WRLCK : hold == Hold::Shared ? F_RDLCK : F_UNLCK;
  struct flock range = byteRange(type, byte, 1);
  int result = 0;
  do {
    result = fcntl(file_, F_OFD_SETLKW, &range);
  } while (result != 0 && errno == EINTR);
  return result == 0;
}

bool NameClaims::othersHold(std::uint64_t first, std::uint64_t end) const {
  struct flock range = byteRange(F_WRLCK, first, end - first);
  return first < end && fcntl(file_, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

}  // namespace skerry
