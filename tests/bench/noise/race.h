#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <vector>

namespace skerry {

using Runner = std::function<void()>;

inline double wallSeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// For one thread's work that lasts too long to run undisturbed.
inline double processSeconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The best time of each contender, in seconds, or 0 for an empty one. They take turns, so that a
/// change in the machine's load or clock falls on all alike.
inline std::vector<double> race(const std::vector<Runner>& contenders, int rounds,
                                double (*clock)() = wallSeconds) {
  std::vector<double> best(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      if (!contenders[i]) continue;
      const double start = clock();
      contenders[i]();
      const double taken = clock() - start;
      best[i] = round == 0 ? taken : std::min(best[i], taken);
    }
  }
  return best;
}

// The sections of the benchmark. Each prints a table.
void benchTiles();
void benchPoints();
void benchChunks();
void benchDetail();
void benchPhysics();
void benchLayers();
void benchBakes();
void benchWatersheds();
void benchFlight();
void benchExports();
void benchGpu();

}  // namespace skerry
