#pragma once

#include <functional>
#include <span>
#include <string>

namespace skerry {

/// Runs `body` with the program's arguments in UTF-8, once the process is set up alike on every
/// system: bytes are written as they are, and passing a limit on file size is an error like a full
/// disk.
int runProcess(int argc, char** argv, const std::function<int(std::span<const char* const>)>& body);

/// Differs between any two processes that run on one machine at once.
long processId();

/// How many cores this process may use, which a cluster or `taskset` may limit.
int usableCores();

/// With its version, for a bug report.
std::string systemName();

/// Keeps memory that one thread frees from piling up out of the others' reach, at some cost in
/// speed.
void shareHeapsBetweenThreads();

/// While it lives, Ctrl-C and other requests to stop are only noted. A second request ends the
/// program at once.
class StopRequests {
 public:
  StopRequests();
  StopRequests(const StopRequests&) = delete;
  StopRequests& operator=(const StopRequests&) = delete;
  ~StopRequests();

  static bool any();

  /// Ends the program as the request would have, so that a calling script stops too.
  [[noreturn]] static void obey();
};

}  // namespace skerry
