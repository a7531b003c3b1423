#pragma once

#include <stdexcept>

namespace skerry {

// Each carries one line for the user that names the cause. Any other exception is a bug in Skerry.

/// The user's recipe or arguments are wrong. The command line exits with status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The request was sound but the machine could not do it: a full disk, no GPU. Exit status 1.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The caller asked for long work to stop.
struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("the work was cancelled") {}
};

}  // namespace skerry
