#include "cli/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string>

namespace skerry {
namespace {

constexpr int progressBarWidth = 30;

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

TerminalMonitor::~TerminalMonitor() {
  if (shownPercent_ >= 0) std::fputs("\r\x1b[K", stderr);
}

ExportMonitor TerminalMonitor::monitor() {
  ExportMonitor result = {.onSlowStart = printWarning, .isCancelled = StopRequests::any};
  if (standardErrorIsTerminal()) result.onProgress = [this](double fraction) { show(fraction); };
  return result;
}

void TerminalMonitor::show(double fraction) {
  const auto percent = static_cast<int>(100 * fraction);
  if (percent == shownPercent_) return;
  shownPercent_ = percent;
  const std::string bar(percent * progressBarWidth / 100, '#');
  std::fputs(fmt::format("\r[{:.<{}}] {:3}%", bar, progressBarWidth, percent).c_str(), stderr);
}

}  // namespace skerry
