#include "platform/process.h"

#include <malloc.h>
#include <sched.h>
#include <unistd.h>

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

long processId() {
  return getpid();
}

int usableCores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

bool standardErrorIsTerminal() {
  return isatty(STDERR_FILENO) != 0;
}

void shareHeapsBetweenThreads() {
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 2);
#endif
}

void surviveFileSizeLimit() {
  std::signal(SIGXFSZ, SIG_IGN);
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
