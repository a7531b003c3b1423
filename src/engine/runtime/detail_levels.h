#pragma once

#include "engine/runtime/program_cache.h"

namespace skerry {

/// The engine leaves things out in jumps, so the library samples it at powers of two only, and
/// fades from one to the next. Values then change smoothly with the detail.
struct DetailLevels {
  /// Exact.
  DetailLevels() = default;
  /// Throws InputError for a detail that is out of range.
  explicit DetailLevels(double detailMetres);

  double fine = 0;
  /// Of the level with twice the detail.
  float coarseShare = 0;

  /// Backend::run(), faded.
  void sample(const CpuBackend& cpu, const ChannelProgram& channels, const Samples& samples,
              std::span<float* const> outputs) const;
};

}  // namespace skerry
