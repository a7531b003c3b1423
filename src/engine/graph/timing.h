#pragma once

#include "engine/graph/backend.h"

namespace skerry {

/// A back end whose processor keeps its own time.
class SelfTimed {
 public:
  virtual ~SelfTimed() = default;

  /// An exact Backend::run() that returns the milliseconds that the processor worked.
  virtual double timedRun(const Program& program, const Samples& samples,
                          std::span<float* const> outputs) const = 0;
};

/// Runs the program exactly, and returns the milliseconds that it took: by the processor's own
/// timer if the back end is SelfTimed, and otherwise by the clock.
double millisecondsToRun(const Backend& backend, const Program& program, const Samples& samples,
                         std::span<float* const> outputs);

}  // namespace skerry
