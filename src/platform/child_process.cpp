#include "platform/child_process.h"

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "engine/core/error.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

[[noreturn]] void failToRun(const std::string& program, int cause) {
  throw Failure(fmt::format("cannot run {}: {}", program, std::generic_category().message(cause)));
}

// Unlike a pipe, it never fills up and stalls its writer.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view content = {}) : descriptor_(memfd_create("", MFD_CLOEXEC)) {
    if (descriptor_ < 0) failToRun("another program", errno);
    if (pwrite(descriptor_, content.data(), content.size(), 0) == std::ssize(content)) return;
    close(descriptor_);
    failToRun("another program", ENOMEM);
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  int descriptor() const { return descriptor_; }

  std::string content() const {
    std::string text(std::max<off_t>(lseek(descriptor_, 0, SEEK_END), 0), '\0');
    text.resize(std::max<ssize_t>(pread(descriptor_, text.data(), text.size(), 0), 0));
    return text;
  }

 private:
  int descriptor_;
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
  const MemoryFile in(input);
  const MemoryFile output;
  const MemoryFile errors;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  pid_t child = 0;
  const int cause =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (cause == ENOENT) return {};
  if (cause != 0) failToRun(words[0], cause);

  const int status = waitForChild(child, words[0]);
  return ProgramOutcome{status, output.content(), errors.content()};
}

}  // namespace skerry
