#include "platform/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "platform/file_system.h"

namespace skerry {
namespace {

[[noreturn]] void failToRun(const std::string& program, int cause) {
  throw Failure(fmt::format("cannot run {}: {}", program, std::generic_category().message(cause)));
}

// Unlike a pipe, it never fills up and stalls its writer.
class NamelessFile {
 public:
  explicit NamelessFile(std::string_view content = {}) {
    if (!stream_) failToRun("another program", errno);
    fcntl(descriptor(), F_SETFD, FD_CLOEXEC);
    if (!content.empty() &&
        pwrite(descriptor(), content.data(), content.size(), 0) != std::ssize(content)) {
      failToRun("another program", ENOSPC);
    }
  }

  int descriptor() const { return fileno(stream_.get()); }

  std::string content() const {
    std::string text(std::max<off_t>(lseek(descriptor(), 0, SEEK_END), 0), '\0');
    text.resize(std::max<ssize_t>(pread(descriptor(), text.data(), text.size(), 0), 0));
    return text;
  }

 private:
  OpenFile stream_{std::tmpfile(), std::fclose};
};

int waitForChild(pid_t child, const std::string& program) {
  constexpr int pauseMilliseconds = 2;
  int status = 0;
  for (pid_t ended = 0; ended != child;) {
    try {
      checkpoint();
    } catch (const Cancelled&) {
      kill(child, SIGKILL);
      waitpid(child, &status, 0);
      throw;
    }
    poll(nullptr, 0, pauseMilliseconds);
    ended = waitpid(child, &status, WNOHANG);
    if (ended < 0) failToRun(program, errno);
  }
  // Ctrl-C reaches the child too, which must not pass for a failure of its own.
  checkpoint();
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

std::optional<ProgramOutcome> runProgram(std::vector<std::string> words,
                                         const std::filesystem::path& folder,
                                         std::string_view input) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t k = 0; k < words.size(); ++k) arguments[k] = words[k].data();
  const NamelessFile in(input);
  const NamelessFile output;
  const NamelessFile errors;
  const NamelessFile failure;
  const std::array streams = {in.descriptor(), output.descriptor(), errors.descriptor()};
  const int failureDescriptor = failure.descriptor();

  // posix_spawn cannot change the folder before glibc 2.29.
  const pid_t child = fork();
  if (child < 0) failToRun(words[0], errno);
  if (child == 0) {
    for (int number = 0; number < std::ssize(streams); ++number) dup2(streams[number], number);
    if (chdir(folder.c_str()) == 0) execvp(arguments[0], arguments.data());
    const auto cause = static_cast<unsigned char>(errno);
    _exit(write(failureDescriptor, &cause, 1) == 1 ? 0 : 127);
  }

  const int status = waitForChild(child, words[0]);
  if (const std::string cause = failure.content(); !cause.empty()) {
    if (cause[0] == ENOENT) return {};
    failToRun(words[0], static_cast<unsigned char>(cause[0]));
  }
  return ProgramOutcome{status, output.content(), errors.content()};
}

}  // namespace skerry
