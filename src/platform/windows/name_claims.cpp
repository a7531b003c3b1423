#include "platform/name_claims.h"

#include "platform/file_system.h"
#include "platform/windows/win32.h"

namespace skerry {

NameClaims::NameClaims(const std::filesystem::path& folder) : path_(folder / fileName) {
  // It cannot be opened while the last holder is removing it.
  constexpr int attempts = 10;
  for (int attempt = 0; attempt < attempts && file_ == noFile; ++attempt) {
    Sleep(attempt);
    file_ = openHandle(path_, {.access = GENERIC_READ | GENERIC_WRITE,
                               .sharing = FILE_SHARE_READ | FILE_SHARE_WRITE,
                               .disposition = OPEN_ALWAYS,
                               .flags = FILE_ATTRIBUTE_HIDDEN})
                .release();
  }
}

NameClaims::~NameClaims() {
  if (file_ == noFile) return;
  CloseHandle(file_);
  // This fails while another holder has it open.
  removeFile(path_);
}

bool NameClaims::lockByte(std::uint64_t byte, Hold hold) const {
  OVERLAPPED place = atOffset(byte);
  if (hold == Hold::None) return UnlockFileEx(file_, 0, 1, 0, &place) != 0;
  return LockFileEx(file_, hold == Hold::Alone ? LOCKFILE_EXCLUSIVE_LOCK : 0, 0, 1, 0, &place) != 0;
}

bool NameClaims::othersHold(std::uint64_t first, std::uint64_t end) const {
  if (first >= end) return false;
  OVERLAPPED place = atOffset(first);
  const auto count = static_cast<DWORD>(end - first);
  if (LockFileEx(file_, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, count, 0, &place) ==
      0) {
    return GetLastError() == ERROR_LOCK_VIOLATION;
  }
  UnlockFileEx(file_, 0, count, 0, &place);
  return false;
}

}  // namespace skerry
