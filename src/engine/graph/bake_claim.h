#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/core/work.h"
#include "engine/graph/bake_cache.h"

namespace skerry {

// One call makes each bake at most once, however small the cache. It pins every bake that it uses,
// and lets go of each when none of the ground that it has still to sample could need it. A call
// that works from north to south thus holds one band of regions at a time.

class BakeClaim;

/// The bakes that one call holds. Its threads share it.
class BakePins {
 public:
  void pin(std::uint64_t key, const Box& region, const BakeCache::Pointer& bake);
  /// Null if it is not pinned.
  BakeCache::Pointer find(std::uint64_t key) const;

 private:
  friend class BakeClaim;
  struct Pin {
    Box region;
    BakeCache::Pointer bake;
  };

  void releaseUnclaimed();

  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, Pin> pins_;
  std::vector<const BakeClaim*> claims_;
};

/// Says which bakes a call may still need. The outermost claim on a thread starts a call, and those
/// made within it, also by its crew, join that call.
class BakeClaim {
 public:
  /// Keeps the bakes whose regions overlap the boxes. Grow those by Program::bakeSpan()'s reach.
  explicit BakeClaim(std::vector<Box> boxes);
  BakeClaim(const BakeClaim&) = delete;
  BakeClaim& operator=(const BakeClaim&) = delete;
  ~BakeClaim();

  /// Any thread may call it.
  void narrowTo(std::vector<Box> boxes);

 private:
  friend class BakePins;

  std::vector<Box> boxes_;
  std::optional<BakePins> ownPins_;
  std::optional<WorkScope> scope_;
  BakePins* pins_;
};

}  // namespace skerry
