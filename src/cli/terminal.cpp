#include "cli/terminal.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace skerry {
namespace {

constexpr int stopSignals[] = {SIGINT, SIGTERM, SIGHUP};
constexpr int progressBarWidth = 30;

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

void printDiagnostic(std::string_view message) {
  std::string line = fmt::format("skerry: {}", message);
  std::replace_if(
      line.begin(), line.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
  std::fputs((line + "\n").c_str(), stderr);
}

void printWarning(const std::string& message) {
  printDiagnostic("warning: " + message);
}

TerminalMonitor::TerminalMonitor() {
  handleStopSignals([](int number) { caughtSignal = number; });
}

TerminalMonitor::~TerminalMonitor() {
  handleStopSignals(SIG_DFL);
  if (shownPercent_ >= 0) std::fputs("\r\x1b[K", stderr);
}

ExportMonitor TerminalMonitor::monitor() {
  ExportMonitor result = {.onSlowStart = printWarning,
                          .isCancelled = [] { return caughtSignal != 0; }};
  if (isatty(STDERR_FILENO) != 0) result.onProgress = [this](double fraction) { show(fraction); };
  return result;
}

void TerminalMonitor::show(double fraction) {
  const auto percent = static_cast<int>(100 * fraction);
  if (percent == shownPercent_) return;
  shownPercent_ = percent;
  const std::string bar(percent * progressBarWidth / 100, '#');
  std::fputs(fmt::format("\r[{:.<{}}] {:3}%", bar, progressBarWidth, percent).c_str(), stderr);
}

void exitAsInterrupted() {
  std::raise(caughtSignal);
  std::_Exit(128 + caughtSignal);
}

}  // namespace skerry
