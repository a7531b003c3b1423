// What skipping noise gains in carving a block of voxels.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "engine/graph/cpu_backend.h"
#include "engine/recipe/presets.h"
#include "lab/sketches/voxel/carving.h"
#include "lab/sketches/voxel/site.h"

namespace {

// The best of three.
double millisecondsToCarve(const skerry::VoxelSite& site, bool skips, skerry::Carving& carving) {
  double best = INFINITY;
  for (int run = 0; run < 3; ++run) {
    const auto start = std::chrono::steady_clock::now();
    carving = skerry::carve(site, {.skips = skips});
    best = std::min(
        best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                  .count());
  }
  return best;
}

}  // namespace

int main() {
  using namespace skerry;
  fmt::print("{:<10} {:>7} {:>9} {:>9} {:>7} {:>7}\n", "preset", "layers", "full ms", "skip ms",
             "gain", "saved");
  const CpuBackend cpu;
  for (const char* name : {"island", "canyons", "mountains"}) {
    const Plan plan(*findPreset(name));
    const VoxelSite site =
        surveySite(plan, cpu, scenicPlace(plan, cpu, {{-4096, -4096}, {4096, 4096}}, 768), 128, 6);
    Carving full;
    Carving quick;
    const double slow = millisecondsToCarve(site, false, full);
    const double fast = millisecondsToCarve(site, true, quick);
    if (full.blocks != quick.blocks) {
      fmt::print(stderr, "skipping changed the voxels of {}\n", name);
      return 1;
    }
    fmt::print(
        "{:<10} {:>7} {:>9.0f} {:>9.0f} {:>6.1f}x {:>6.1f}%\n", name, site.layers, slow, fast,
        slow / fast,
        100 - 100 * static_cast<double>(quick.evaluations) / static_cast<double>(full.evaluations));
  }
}
