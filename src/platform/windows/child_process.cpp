#include "platform/child_process.h"

#include <fmt/format.h>

#include <array>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "platform/files.h"
#include "platform/temporary_folder.h"
#include "platform/windows/win32.h"

namespace skerry {
namespace {

[[noreturn]] void failToStart(const std::string& program) {
  const std::error_code problem = windowsProblem();
  throw Failure(fmt::format("cannot run {}: {}", program, problem.message()));
}

// Only on the PATH: Windows itself would look in the working folder first.
std::wstring findProgram(const std::string& name) {
  std::wstring folders = environmentValue(L"PATH");
  std::erase(folders, L'"');
  for (const char* extension : {".exe", ".bat"}) {
    const std::wstring file = toWide(name + extension);
    std::wstring found = filledText([&](wchar_t* text, DWORD size) {
      return folders.empty()
                 ? 0
                 : SearchPathW(folders.c_str(), file.c_str(), nullptr, size, text, nullptr);
    });
    if (!found.empty()) return found;
  }
  return {};
}

// As the C runtime reads it back: backslashes count double only before a quote.
std::wstring quotedWord(const std::wstring& word) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : word) {
    if (letter == L'"') text.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, L'\\') + L'"';
}

std::wstring commandLineOf(const std::wstring& program, std::span<const std::string> arguments) {
  std::wstring line = quotedWord(program);
  for (const std::string& argument : arguments) {
    // cmd.exe reads a script's words, and no quoting keeps these from it.
    if (program.ends_with(L".bat") && argument.find_first_of("\"%\r\n") != std::string::npos) {
      throw Failure(
          fmt::format("cannot give {:?} to the script {}", argument, quotedPath(program)));
    }
    line += L' ' + quotedWord(toWide(argument));
  }
  if (!program.ends_with(L".bat")) return line;
  return quotedWord(environmentValue(L"ComSpec")) + L" /d /v:off /s /c \"" + line + L'"';
}

// Whatever runs in it ends when it is closed, even if this program is killed.
OwnedHandle makeJob() {
  OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

DWORD waitForExit(HANDLE process, HANDLE job) {
  constexpr DWORD pauseMilliseconds = 10;
  try {
    do {
      checkpoint();
    } while (WaitForSingleObject(process, pauseMilliseconds) == WAIT_TIMEOUT);
  } catch (const Cancelled&) {
    // Its files cannot be removed until it has gone.
    TerminateJobObject(job, 1);
    TerminateProcess(process, 1);
    WaitForSingleObject(process, INFINITE);
    throw;
  }
  DWORD status = 0;
  GetExitCodeProcess(process, &status);
  return status;
}

}  // namespace

std::optional<ProgramOutcome> runProgram(std::vector<std::string> words,
                                         const std::filesystem::path& folder,
                                         std::string_view input) {
  const std::wstring program = findProgram(words[0]);
  if (program.empty()) return {};
  std::wstring commandLine = commandLineOf(program, std::span(words).subspan(1));

  // Unlike a pipe, a file never fills up and stalls its writer.
  const TemporaryFolder streams;
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  const auto open = [&](const char* name) {
    OwnedHandle file = openHandle(streams.path() / name, {.access = GENERIC_READ | GENERIC_WRITE,
                                                          .disposition = CREATE_NEW,
                                                          .security = &inherited});
    if (!file) failToStart(words[0]);
    return file;
  };
  const std::array files = {open("input"), open("output"), open("errors")};
  DWORD written = 0;
  if (WriteFile(files[0].get(), input.data(), static_cast<DWORD>(input.size()), &written,
                nullptr) == 0) {
    failToStart(words[0]);
  }
  SetFilePointer(files[0].get(), 0, nullptr, FILE_BEGIN);

  STARTUPINFOW startup = {};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = files[0].get();
  startup.hStdOutput = files[1].get();
  startup.hStdError = files[2].get();
  const OwnedHandle job = makeJob();
  PROCESS_INFORMATION started = {};
  if (CreateProcessW(nullptr, commandLine.data(), nullptr, nullptr, TRUE,
                     CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, folder.c_str(), &startup,
                     &started) == 0) {
    failToStart(words[0]);
  }
  const OwnedHandle process(started.hProcess);
  const OwnedHandle thread(started.hThread);
  AssignProcessToJobObject(job.get(), process.get());
  ResumeThread(thread.get());

  const DWORD status = waitForExit(process.get(), job.get());
  const auto textOf = [&](const char* name) {
    std::string text = readFile(streams.path() / name);
    std::erase(text, '\r');
    return text;
  };
  return ProgramOutcome{static_cast<int>(status), textOf("output"), textOf("errors")};
}

}  // namespace skerry
