#pragma once

#include <vector>

namespace skerry {

/// An instruction set that the kernels are compiled for. All give the same bits.
enum class Target { Scalar, Sse4, Avx2, Avx512, Neon, Wasm };
inline constexpr int targetCount = 6;

const char* targetName(Target target);

/// Those that this build has and this processor runs, from scalar to the widest.
const std::vector<Target>& supportedTargets();

inline Target bestTarget() {
  return supportedTargets().back();
}

}  // namespace skerry
