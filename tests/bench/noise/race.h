#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace skerry {

using Runner = std::function<void()>;

/// The best time of each contender, in seconds, or 0 for an empty one. They take turns, so that a
/// change in the machine's load or clock falls on all alike.
inline std::vector<double> race(const std::vector<Runner>& contenders, int rounds) {
  std::vector<double> best(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      if (!contenders[i]) continue;
      const auto start = std::chrono::steady_clock::now();
      contenders[i]();
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
      best[i] = round == 0 ? taken.count() : std::min(best[i], taken.count());
    }
  }
  return best;
}

// The sections of the benchmark. Each prints a table.
void benchTiles();
void benchPoints();
void benchLayers();
void benchBakes();
void benchWatersheds();
void benchExports();
void benchGpu();

}  // namespace skerry
