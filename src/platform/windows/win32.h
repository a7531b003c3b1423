#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace skerry {

std::wstring toWide(std::string_view utf8);
std::string toUtf8(std::wstring_view wide);

/// In the form \\?\C:\name, which may be of any length. A device keeps its form, \\.\NUL.
std::wstring extendedPath(const std::filesystem::path& path);

/// Empty if it is not set.
std::wstring environmentValue(const wchar_t* name);

/// Common causes are worded as on other systems.
std::error_code windowsProblem(DWORD code = GetLastError());

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

inline constexpr DWORD shareEverything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

struct Opening {
  DWORD access = 0;
  DWORD sharing = shareEverything;
  DWORD disposition = OPEN_EXISTING;
  DWORD flags = FILE_ATTRIBUTE_NORMAL;
  SECURITY_ATTRIBUTES* security = nullptr;
};

/// Null on failure, which GetLastError() explains.
OwnedHandle openHandle(const std::filesystem::path& path, const Opening& opening);

/// For the calls that take a place in a file.
inline OVERLAPPED atOffset(std::uint64_t offset) {
  OVERLAPPED place = {};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

/// Calls `fill(buffer, size)`, which returns the text's length, or else the size that it needs.
template <typename Fill>
std::wstring filledText(const Fill& fill) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
    const bool fits = length < text.size();
    text.resize(fits ? length : length + 1);
    if (fits) return text;
  }
}

/// A function that may be missing, as the type that it is known to have.
template <typename Function, typename Address>
Function functionAt(Address address) {
  return reinterpret_cast<Function>(reinterpret_cast<void (*)()>(address));
}

}  // namespace skerry
