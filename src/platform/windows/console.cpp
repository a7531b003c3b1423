#include "platform/console.h"

#include <array>

#include "platform/windows/win32.h"

namespace skerry {
namespace {

bool isWindowed = false;

}  // namespace

bool standardErrorIsTerminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void writeToStandardError(std::string_view text) {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  DWORD written = 0;
  if (standardErrorIsTerminal()) {
    // A console would take bytes to be in its own code page.
    const std::wstring wide = toWide(text);
    WriteConsoleW(errors, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
  } else {
    WriteFile(errors, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
  }
}

void showIfUnseen(std::string_view error) {
  if (!isWindowed || GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) return;
  MessageBoxW(nullptr, toWide(error).c_str(), L"Skerry", MB_OK | MB_ICONERROR);
}

void becomeWindowed() {
  isWindowed = true;
  std::array<DWORD, 2> users = {};
  if (!standardErrorIsTerminal() || GetConsoleProcessList(users.data(), 2) != 1) return;
  FreeConsole();
  // Their numbers would otherwise come to stand for other files.
  SetStdHandle(STD_OUTPUT_HANDLE, nullptr);
  SetStdHandle(STD_ERROR_HANDLE, nullptr);
}

}  // namespace skerry
