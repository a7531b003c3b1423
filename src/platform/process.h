#pragma once

namespace skerry {

/// Differs between any two processes that run on one machine at once.
long processId();

/// How many cores this process may use, which a cluster or `taskset` may limit.
int usableCores();

bool standardErrorIsTerminal();

/// Keeps memory that one thread frees from piling up out of the others' reach, at some cost in
/// speed.
void shareHeapsBetweenThreads();

/// Makes passing a limit on file size an error like a full disk, which is cleaned up after.
void surviveFileSizeLimit();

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
