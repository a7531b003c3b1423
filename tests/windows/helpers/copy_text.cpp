// copy_text TEXT: puts it on the clipboard.

#include <windows.h>

#include <cwchar>

int wmain(int count, wchar_t** words) {
  if (count != 2 || OpenClipboard(nullptr) == 0) return 1;
  const std::size_t length = std::wcslen(words[1]) + 1;
  HGLOBAL text = GlobalAlloc(GMEM_FIXED, length * sizeof(wchar_t));
  std::wmemcpy(static_cast<wchar_t*>(text), words[1], length);
  EmptyClipboard();
  SetClipboardData(CF_UNICODETEXT, text);
  return CloseClipboard() != 0 ? 0 : 1;
}
