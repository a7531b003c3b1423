#include "cli/terminal.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "platform/console.h"

namespace skerry {
namespace {

constexpr int progressBarWidth = 30;

}  // namespace

void printDiagnostic(std::string_view message) {
  std::string line = fmt::format("skerry: {}", message);
  std::replace_if(
      line.begin(), line.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
  writeToStandardError(line + "\n");
}

void printWarning(const std::string& message) {
  printDiagnostic("warning: " + message);
}

TerminalMonitor::~TerminalMonitor() {
  // With spaces, since Windows' older console prints escape sequences as they are.
  if (shownPercent_ >= 0) writeToStandardError(fmt::format("\r{:{}}\r", "", progressBarWidth + 10));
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
  writeToStandardError(fmt::format("\r[{:.<{}}] {:3}%", bar, progressBarWidth, percent));
}

}  // namespace skerry
