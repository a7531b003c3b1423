#pragma once

// Include before any Highway header. SVE and RISC-V vectors cannot be struct members. The other two
// would only lengthen the build: AVX3_DL adds nothing that kernels use, and SSSE3 has no floor.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define SKERRY_HIGHWAY_TARGETS (HWY_SSE4 | HWY_AVX2 | HWY_AVX3 | HWY_NEON | HWY_WASM)
// Without this, a build with -mavx2 would have no SSE4 kernels to compare against.
#define HWY_COMPILE_ALL_ATTAINABLE
