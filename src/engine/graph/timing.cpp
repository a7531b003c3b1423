#include "engine/graph/timing.h"

#include <chrono>

namespace skerry {

double millisecondsToRun(const Backend& backend, const Program& program, const Samples& samples,
                         std::span<float* const> outputs) {
  if (const auto* timed = dynamic_cast<const SelfTimed*>(&backend)) {
    return timed->timedRun(program, samples, outputs);
  }
  const auto start = std::chrono::steady_clock::now();
  backend.run(program, samples, outputs, 0);
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

}  // namespace skerry
