#include "platform/file_system.h"

#include <fcntl.h>
#include <io.h>

#include "platform/windows/win32.h"

namespace skerry {

namespace fs = std::filesystem;

namespace {

std::uint64_t joinedHalves(DWORD high, DWORD low) {
  return std::uint64_t{high} << 32 | low;
}

// With no access asked for, this opens folders too, and files that another program has locked.
OwnedHandle openToLook(const fs::path& path) {
  return openHandle(path, {.flags = FILE_FLAG_BACKUP_SEMANTICS});
}

fs::path withoutPrefix(const std::wstring& extended) {
  if (extended.starts_with(LR"(\\?\UNC\)")) return L"\\" + extended.substr(7);
  return extended.starts_with(LR"(\\?\)") ? extended.substr(4) : extended;
}

}  // namespace

FileFacts factsOf(const fs::path& path) {
  const OwnedHandle handle = openToLook(path);
  if (!handle) {
    const DWORD code = GetLastError();
    const std::error_code problem = windowsProblem(code);
    const bool isAbsent =
        problem == std::errc::no_such_file_or_directory || code == ERROR_INVALID_NAME;
    return {.kind = isAbsent ? FileKind::Absent : FileKind::Other, .problem = problem};
  }
  BY_HANDLE_FILE_INFORMATION found = {};
  if (GetFileType(handle.get()) != FILE_TYPE_DISK ||
      GetFileInformationByHandle(handle.get(), &found) == 0) {
    return {.kind = FileKind::Other};
  }
  const bool isFolder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  const FILETIME written = found.ftLastWriteTime;
  return {.kind = isFolder ? FileKind::Folder : FileKind::File,
          .size = joinedHalves(found.nFileSizeHigh, found.nFileSizeLow),
          .modified = static_cast<std::int64_t>(
              joinedHalves(written.dwHighDateTime, written.dwLowDateTime)),
          .identity = {found.dwVolumeSerialNumber,
                       joinedHalves(found.nFileIndexHigh, found.nFileIndexLow)}};
}

bool isTaken(const fs::path& path) {
  return GetFileAttributesW(extendedPath(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

std::vector<fs::path> pathsIn(const fs::path& folder, std::error_code& problem) {
  std::vector<fs::path> paths;
  WIN32_FIND_DATAW entry = {};
  const std::wstring pattern = extendedPath(folder / "*");
  HANDLE search = FindFirstFileW(pattern.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) {
    // An empty drive has not even "." to find.
    if (GetLastError() != ERROR_FILE_NOT_FOUND) problem = windowsProblem();
    return paths;
  }
  do {
    const std::wstring_view name = entry.cFileName;
    if (name != L"." && name != L"..") paths.push_back(folder / name);
  } while (FindNextFileW(search, &entry) != 0);
  FindClose(search);
  return paths;
}

std::error_code tryToMakeFolder(const fs::path& folder) {
  const fs::path whole = tidyPath(folder);
  const FileKind kind = factsOf(whole).kind;
  if (kind == FileKind::Folder) return {};
  if (kind == FileKind::File) return make_error_code(std::errc::not_a_directory);
  if (whole.has_relative_path() && factsOf(whole.parent_path()).kind == FileKind::Absent) {
    if (const std::error_code problem = tryToMakeFolder(whole.parent_path())) return problem;
  }
  const std::wstring name = extendedPath(whole);
  const bool isMade = CreateDirectoryW(name.c_str(), nullptr) != 0;
  return isMade || GetLastError() == ERROR_ALREADY_EXISTS ? std::error_code() : windowsProblem();
}

// It takes its parent's rights, and each user has their own folder for temporary files.
bool makePrivateFolder(const fs::path& folder, std::error_code& problem) {
  const std::wstring name = extendedPath(folder);
  if (CreateDirectoryW(name.c_str(), nullptr) != 0) return true;
  if (GetLastError() != ERROR_ALREADY_EXISTS) problem = windowsProblem();
  return false;
}

void removeFile(const fs::path& file) {
  DeleteFileW(extendedPath(file).c_str());
}

fs::path wholePath(const fs::path& path) {
  const std::wstring whole = filledText([&](wchar_t* text, DWORD size) {
    return GetFullPathNameW(path.empty() ? L"." : path.c_str(), size, text, nullptr);
  });
  return whole.empty() ? path : fs::path(whole);
}

fs::path tidyPath(const fs::path& path) {
  const fs::path whole = wholePath(path);
  return whole.has_filename() ? whole : whole.parent_path();
}

fs::path realPath(const fs::path& path) {
  fs::path whole = tidyPath(path);
  if (const OwnedHandle handle = openToLook(whole)) {
    const std::wstring real = filledText([&](wchar_t* text, DWORD size) {
      return GetFinalPathNameByHandleW(handle.get(), text, size, 0);
    });
    return real.empty() ? whole : withoutPrefix(real);
  }
  return whole.has_relative_path() ? realPath(whole.parent_path()) / whole.filename() : whole;
}

fs::path pathToOpen(const fs::path& file) {
  return extendedPath(file);
}

OpenFile openToRead(const fs::path& file, std::error_code& problem) {
  OwnedHandle handle = openHandle(file, {.access = GENERIC_READ});
  if (!handle) {
    problem = windowsProblem();
    if (factsOf(file).kind == FileKind::Folder)
      problem = make_error_code(std::errc::is_a_directory);
    return {nullptr, std::fclose};
  }
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), _O_RDONLY | _O_BINARY);
  OpenFile stream(descriptor < 0 ? nullptr : _fdopen(descriptor, "rb"), std::fclose);
  if (!stream) problem = make_error_code(std::errc::too_many_files_open);
  return stream;
}

}  // namespace skerry
