#include "engine/graph/bake_claim.h"

#include <algorithm>

namespace skerry {

void BakePins::pin(std::uint64_t key, const Box& region, const BakeCache::Pointer& bake) {
  const std::lock_guard lock(mutex_);
  if (!pins_.contains(key)) pins_.emplace(key, Pin{region, bake});
}

BakeCache::Pointer BakePins::find(std::uint64_t key) const {
  const std::lock_guard lock(mutex_);
  const auto found = pins_.find(key);
  return found != pins_.end() ? found->second.bake : nullptr;
}

void BakePins::releaseUnclaimed() {
  std::erase_if(pins_, [&](const auto& entry) {
    const auto covers = [&](const Box& box) { return overlaps(box, entry.second.region); };
    return std::none_of(claims_.begin(), claims_.end(), [&](const BakeClaim* claim) {
      return std::any_of(claim->boxes_.begin(), claim->boxes_.end(), covers);
    });
  });
}

BakeClaim::BakeClaim(std::vector<Box> boxes) : boxes_(std::move(boxes)), pins_(currentWork().pins) {
  if (pins_ == nullptr) {
    Work work = currentWork();
    work.pins = pins_ = &ownPins_.emplace();
    scope_.emplace(std::move(work));
  }
  const std::lock_guard lock(pins_->mutex_);
  pins_->claims_.push_back(this);
}

BakeClaim::~BakeClaim() {
  if (ownPins_) return;
  const std::lock_guard lock(pins_->mutex_);
  std::erase(pins_->claims_, this);
  pins_->releaseUnclaimed();
}

void BakeClaim::narrowTo(std::vector<Box> boxes) {
  const std::lock_guard lock(pins_->mutex_);
  boxes_ = std::move(boxes);
  pins_->releaseUnclaimed();
}

}  // namespace skerry
