// noise_bench [--avx2] [SECTION...] runs the named sections, or all of them. With --avx2, neither
// Skerry nor FastNoise2 uses AVX-512.

#include <fmt/format.h>

#ifdef SKERRY_SIMD
#include <hwy/targets.h>
#endif

#include <string_view>

#include "bench/noise/race.h"
#include "engine/kernel/target.h"

int main(int argc, char** argv) try {
  using namespace skerry;
  const std::pair<std::string_view, void (*)()> sections[] = {
      {"tiles", benchTiles},     {"points", benchPoints},
      {"chunks", benchChunks},   {"detail", benchDetail},
      {"physics", benchPhysics}, {"layers", benchLayers},
      {"bakes", benchBakes},     {"watersheds", benchWatersheds},
      {"flight", benchFlight},   {"exports", benchExports},
      {"gpu", benchGpu}};
#ifdef SKERRY_SIMD
  if (argc > 1 && std::string_view(argv[1]) == "--avx2") {
    hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    ++argv;
    --argc;
  }
#endif
  fmt::print("Instruction set: {}\n", targetName(bestTarget()));
  int ran = 0;
  for (const auto& [name, run] : sections) {
    if (argc > 1 && std::find(argv + 1, argv + argc, name) == argv + argc) continue;
    fmt::print("\n");
    run();
    ++ran;
  }
  if (ran >= argc - 1) return 0;
  fmt::print(stderr, "The sections are:\n");
  for (const auto& [name, run] : sections) fmt::print(stderr, "  {}\n", name);
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
