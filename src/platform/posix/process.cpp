#include "platform/process.h"

#include <fmt/format.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <gnu/libc-version.h>
#include <malloc.h>
#endif

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace skerry {
namespace {

constexpr int stopSignals[] = {SIGINT, SIGTERM, SIGHUP};

std::atomic<int> caughtSignal = 0;

void handleStopSignals(void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int number : stopSignals) {
    struct sigaction before = {};
    sigaction(number, &action, &before);
    // Under nohup, a hang-up is not a request to stop.
    if (number == SIGHUP && before.sa_handler == SIG_IGN) sigaction(number, &before, nullptr);
  }
}

}  // namespace

int runProcess(int argc, char** argv,
               const std::function<int(std::span<const char* const>)>& body) {
  std::signal(SIGXFSZ, SIG_IGN);
  return body({argv, static_cast<std::size_t>(argc)});
}

long processId() {
  return getpid();
}

int usableCores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

std::string systemName() {
  utsname system = {};
  uname(&system);
  std::string name = fmt::format("{} {} on {}", system.sysname, system.release, system.machine);
#ifdef __GLIBC__
  name += fmt::format(", glibc {}", gnu_get_libc_version());
#endif
  return name;
}

void shareHeapsBetweenThreads() {
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 2);
#endif
}

StopRequests::StopRequests() {
  handleStopSignals([](int number) { caughtSignal = number; });
}

StopRequests::~StopRequests() {
  handleStopSignals(SIG_DFL);
}

bool StopRequests::any() {
  return caughtSignal != 0;
}

void StopRequests::obey() {
  std::raise(caughtSignal);
  std::_Exit(128 + caughtSignal);
}

}  // namespace skerry
