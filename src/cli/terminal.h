#pragma once

#include <string_view>

#include "io/export.h"

namespace skerry {

/// Writes "skerry: MESSAGE" to standard error, always as one line.
void printDiagnostic(std::string_view message);
void printWarning(const std::string& message);

/// While it lives, Ctrl-C and other requests to stop cancel an export, which can then remove its
/// unfinished files; a second request ends the program at once. It shows progress on a terminal.
class TerminalMonitor {
 public:
  TerminalMonitor();
  TerminalMonitor(const TerminalMonitor&) = delete;
  TerminalMonitor& operator=(const TerminalMonitor&) = delete;
  ~TerminalMonitor();

  ExportMonitor monitor();

 private:
  void show(double fraction);

  int shownPercent_ = -1;
};

/// Ends the program by the signal that cancelled the export, so that a calling script stops too.
[[noreturn]] void exitAsInterrupted();

}  // namespace skerry
