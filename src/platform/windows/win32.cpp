#include "platform/windows/win32.h"

#include "platform/file_system.h"

namespace skerry {

std::wstring toWide(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const auto size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

std::string toUtf8(std::wstring_view wide) {
  std::string utf8(3 * wide.size(), '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  utf8.data(), static_cast<int>(utf8.size()), nullptr, nullptr));
  return utf8;
}

std::wstring extendedPath(const std::filesystem::path& path) {
  if (path.empty()) return {};
  std::wstring whole = wholePath(path).native();
  if (whole.starts_with(LR"(\\?\)") || whole.starts_with(LR"(\\.\)")) return whole;
  return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

std::wstring environmentValue(const wchar_t* name) {
  return filledText(
      [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(name, text, size); });
}

std::error_code windowsProblem(DWORD code) {
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
      return make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED:
      return make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return make_error_code(std::errc::no_space_on_device);
    case ERROR_FILE_TOO_LARGE:
      return make_error_code(std::errc::file_too_large);
    case ERROR_DIRECTORY:
      return make_error_code(std::errc::not_a_directory);
    default:
      return {static_cast<int>(code), std::system_category()};
  }
}

OwnedHandle openHandle(const std::filesystem::path& path, const Opening& opening) {
  const std::wstring name = extendedPath(path);
  HANDLE handle = CreateFileW(name.c_str(), opening.access, opening.sharing, opening.security,
                              opening.disposition, opening.flags, nullptr);
  return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

}  // namespace skerry
