// The file is empty, and only its bytes' locks matter. Each name has a range of bytes, in which
// each purpose has one byte that its holders share. Holders take turns to look and lock.

#include "platform/name_claims.h"

#include "engine/core/hash.h"

namespace skerry {

bool NameClaims::tryToClaim(std::string_view name, std::string_view purpose) {
  constexpr std::uint64_t purposeCount = std::uint64_t{1} << 31;
  if (file_ == noFile || !lockByte(turnByte, Hold::Alone)) return true;
  const std::uint64_t first = (1 + (hashOf(name) >> 34)) * purposeCount;
  const std::uint64_t own = first + hashOf(purpose) % purposeCount;
  const bool isFree = !othersHold(first, own) && !othersHold(own + 1, first + purposeCount);
  if (isFree) lockByte(own, Hold::Shared);
  lockByte(turnByte, Hold::None);
  return isFree;
}

}  // namespace skerry
