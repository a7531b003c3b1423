#pragma once

#include <string_view>

#include "export/export.h"
#include "platform/process.h"

namespace skerry {

/// Writes "skerry: MESSAGE" to standard error, always as one line.
void printDiagnostic(std::string_view message);
void printWarning(const std::string& message);

/// While it lives, Ctrl-C and other requests to stop cancel an export, which can then remove its
/// unfinished files; a second request ends the program at once. It shows progress on a terminal.
class TerminalMonitor {
 public:
  ~TerminalMonitor();

  ExportMonitor monitor();

 private:
  void show(double fraction);

  StopRequests stopRequests_;
  int shownPercent_ = -1;
};

}  // namespace skerry
