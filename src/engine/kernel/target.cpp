#include "engine/kernel/target.h"

#ifdef SKERRY_SIMD
#include "engine/kernel/highway_targets.h"

#include <hwy/targets.h>
#endif

namespace skerry {

const char* targetName(Target target) {
  static constexpr const char* names[] = {"scalar", "SSE4", "AVX2", "AVX-512", "NEON", "WASM"};
  return names[static_cast<int>(target)];
}

const std::vector<Target>& supportedTargets() {
  static const std::vector<Target> targets = [] {
    std::vector<Target> found{Target::Scalar};
#if defined(SKERRY_SIMD) && defined(__wasm_simd128__)
    // A module with SIMD does not load where that is lacking.
    found.push_back(Target::Wasm);
#elif defined(SKERRY_SIMD)
    const auto usable = hwy::SupportedTargets() & HWY_TARGETS;
    if ((usable & HWY_SSE4) != 0) found.push_back(Target::Sse4);
    if ((usable & HWY_AVX2) != 0) found.push_back(Target::Avx2);
    if ((usable & HWY_AVX3) != 0) found.push_back(Target::Avx512);
    if ((usable & HWY_NEON) != 0) found.push_back(Target::Neon);
#endif
    return found;
  }();
  return targets;
}

}  // namespace skerry
