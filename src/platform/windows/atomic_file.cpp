// A writer keeps its draft open until that has its final name, and shares it with readers only. So
// a draft that can be removed was left by a killed process.

#include "platform/atomic_file.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "platform/files.h"
#include "platform/windows/win32.h"

namespace skerry {
namespace {

// Who may use the file. Empty where the file system has no such lists.
std::vector<char> accessListOf(const std::wstring& file) {
  DWORD size = 0;
  GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> list(size);
  if (GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) == 0)
    list.clear();
  return list;
}

bool isListed(const std::filesystem::path& file) {
  return std::ranges::count(pathsIn(file.parent_path()), file) > 0;
}

bool renameOver(HANDLE file, const std::wstring& target) {
  // FileRenameInfoEx, which MinGW does not name, can replace a file that someone is reading. Only
  // NTFS has it. Its flags share their place with the older call's ReplaceIfExists.
  constexpr auto renameWithFlags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
  constexpr BOOLEAN replaceEvenIfOpen = 0x1 | 0x2;

  const std::size_t nameBytes = target.size() * sizeof(wchar_t);
  std::vector<char> room(sizeof(FILE_RENAME_INFO) + nameBytes);
  const auto size = static_cast<DWORD>(room.size());
  auto* request = reinterpret_cast<FILE_RENAME_INFO*>(room.data());
  request->FileNameLength = static_cast<DWORD>(nameBytes);
  std::copy_n(reinterpret_cast<const char*>(target.data()), nameBytes,
              &room[offsetof(FILE_RENAME_INFO, FileName)]);
  request->ReplaceIfExists = replaceEvenIfOpen;
  if (SetFileInformationByHandle(file, renameWithFlags, request, size) != 0) return true;
  request->ReplaceIfExists = TRUE;
  return SetFileInformationByHandle(file, FileRenameInfo, request, size) != 0;
}

}  // namespace

AtomicFile::~AtomicFile() {
  if (file_ == noFile) return;
  FILE_DISPOSITION_INFO removal = {TRUE};
  SetFileInformationByHandle(file_, FileDispositionInfo, &removal, sizeof removal);
  CloseHandle(file_);
}

bool AtomicFile::claimDraft(bool replaces) {
  const std::wstring target = extendedPath(target_);
  if (target.find(L':', target.rfind(L'\\')) != std::wstring::npos)
    fail(windowsProblem(ERROR_INVALID_NAME));
  if (replaces && !openHandle(target_, {.access = FILE_WRITE_DATA}) &&
      GetLastError() == ERROR_ACCESS_DENIED) {
    fail(windowsProblem());
  }
  std::vector<char> accessList = replaces ? accessListOf(target) : std::vector<char>();
  SECURITY_ATTRIBUTES security = {sizeof security,
                                  accessList.empty() ? nullptr : accessList.data()};

  removeFile(draft_);
  file_ = openHandle(draft_, {.access = GENERIC_WRITE | DELETE,
                              .sharing = FILE_SHARE_READ,
                              .disposition = CREATE_NEW,
                              .security = &security})
              .release();
  if (file_ != noFile) return true;
  const DWORD code = GetLastError();
  if (code == ERROR_FILE_EXISTS || code == ERROR_SHARING_VIOLATION) return false;
  // That is also the answer while an abandoned draft is on its way out.
  if (code == ERROR_ACCESS_DENIED && isListed(draft_)) return false;
  fail(windowsProblem(code));
}

void AtomicFile::write(std::span<const std::uint8_t> bytes) {
  constexpr std::size_t mostAtOnce = std::size_t{1} << 24;
  while (!bytes.empty()) {
    OVERLAPPED place = atOffset(position_);
    const auto count = static_cast<DWORD>(std::min(bytes.size(), mostAtOnce));
    DWORD written = 0;
    if (WriteFile(file_, bytes.data(), count, &written, &place) == 0) fail(windowsProblem());
    bytes = bytes.subspan(written);
    position_ += written;
  }
}

void AtomicFile::flush() {
  // ERROR_INVALID_FUNCTION means that the file system has nothing to wait for.
  if (FlushFileBuffers(file_) == 0 && GetLastError() != ERROR_INVALID_FUNCTION)
    fail(windowsProblem());
}

void AtomicFile::commit() {
  // Virus scanners, indexers and engines open a file for a moment whenever it changes.
  constexpr int attempts = 100;
  constexpr DWORD pauseMilliseconds = 20;
  flush();
  const std::wstring target = extendedPath(target_);
  for (int attempt = 1; !renameOver(file_, target); ++attempt) {
    const DWORD code = GetLastError();
    if (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION) fail(windowsProblem(code));
    if (attempt == attempts) fail("another program has it open");
    Sleep(pauseMilliseconds);
  }
  CloseHandle(std::exchange(file_, noFile));
}

}  // namespace skerry
