// hold_file FILE: keeps it open as a virus scanner would, from printing a line until its input
// ends.

#include <windows.h>

#include <cstdio>

int wmain(int count, wchar_t** words) {
  if (count != 2 || CreateFileW(words[1], GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0,
                                nullptr) == INVALID_HANDLE_VALUE) {
    return 1;
  }
  std::puts("holding");
  std::fflush(stdout);
  while (std::getchar() != EOF) continue;
  return 0;
}
