#include "platform/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <vector>

#include "platform/file_system.h"
#include "platform/windows/win32.h"

// After windows.h, which they need.
#include <shellapi.h>
#include <shlwapi.h>

namespace skerry {
namespace {

std::atomic<bool> isAskedToStop = false;

// Windows calls this on a thread of its own.
BOOL WINAPI noteStopRequest(DWORD event) {
  const bool wasAsked = isAskedToStop.exchange(true);
  // When the console is closed, the process ends as soon as this returns, or after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return wasAsked ? FALSE : TRUE;
}

// Windows' shells leave *.tif to the program. A pattern that fits nothing stays as it is.
void addExpanded(const std::wstring& word, std::vector<std::string>& words) {
  const std::size_t nameStart = word.find_last_of(L"\\/") + 1;
  const bool isPattern =
      word != L"/?" && word.find_first_of(L"*?", nameStart) != std::wstring::npos;
  WIN32_FIND_DATAW entry = {};
  HANDLE search =
      isPattern ? FindFirstFileW(extendedPath(word).c_str(), &entry) : INVALID_HANDLE_VALUE;
  if (search == INVALID_HANDLE_VALUE) return words.push_back(toUtf8(word));
  const auto first = std::ssize(words);
  do {
    // The search also looks at short names, in which .tiff is .tif.
    if (entry.cFileName[0] != L'.' && PathMatchSpecW(entry.cFileName, &word[nameStart]) != 0)
      words.push_back(toUtf8(word.substr(0, nameStart) + entry.cFileName));
  } while (FindNextFileW(search, &entry) != 0);
  FindClose(search);
  if (first == std::ssize(words)) words.push_back(toUtf8(word));
  std::sort(words.begin() + first, words.end());
}

}  // namespace

int runProcess(int /*argc*/, char** /*argv*/,
               const std::function<int(std::span<const char* const>)>& body) {
  for (std::FILE* stream : {stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
  }
  // An empty drive is then an error, and not a question in a box.
  SetErrorMode(SEM_FAILCRITICALERRORS);

  int count = 0;
  wchar_t** given = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (const wchar_t* word : std::span(given, count)) addExpanded(word, words);
  LocalFree(static_cast<void*>(given));
  std::vector<const char*> arguments(words.size());
  std::ranges::transform(words, arguments.begin(), [](const auto& word) { return word.c_str(); });
  return body(arguments);
}

long processId() {
  return static_cast<long>(GetCurrentProcessId());
}

int usableCores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // The masks cover one group of at most 64.
  if (allowed != all) return std::popcount(allowed);
  return static_cast<int>(std::max<DWORD>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1));
}

std::string systemName() {
  HMODULE kernel = GetModuleHandleW(L"ntdll.dll");
  // Unlike GetVersionEx, this tells of versions that are newer than the program.
  OSVERSIONINFOW version = {};
  version.dwOSVersionInfoSize = sizeof version;
  functionAt<LONG(WINAPI*)(OSVERSIONINFOW*)>(GetProcAddress(kernel, "RtlGetVersion"))(&version);
  const auto wine = functionAt<const char* (*)()>(GetProcAddress(kernel, "wine_get_version"));
  return fmt::format("Windows {}.{}.{}{}", version.dwMajorVersion, version.dwMinorVersion,
                     version.dwBuildNumber, wine ? fmt::format(", under Wine {}", wine()) : "");
}

void shareHeapsBetweenThreads() {}

StopRequests::StopRequests() {
  SetConsoleCtrlHandler(noteStopRequest, TRUE);
}

StopRequests::~StopRequests() {
  // Removing a handler would wait for one that is running.
  if (!isAskedToStop) SetConsoleCtrlHandler(noteStopRequest, FALSE);
}

bool StopRequests::any() {
  return isAskedToStop;
}

void StopRequests::obey() {
  std::fflush(stdout);
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  std::abort();
}

}  // namespace skerry
