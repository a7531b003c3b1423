#include "engine/graph/bake_cache.h"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "engine/core/error.h"
#include "engine/core/work.h"
#include "engine/graph/bake_claim.h"

namespace skerry {
namespace {

void pinForCall(const BakeOrder& order, const BakeCache::Pointer& bake) {
  BakePins* const pins = currentWork().pins;
  if (pins != nullptr && order.region) pins->pin(order.key, *order.region, bake);
}

}  // namespace

struct BakeCache::Making {
  std::atomic<int> waiters = 0;
  double shareDone = 0;
  bool isOver = false;
  /// If it is over with neither, it was cancelled.
  Pointer bake;
  std::exception_ptr failure;
};

BakeCache::Statistics BakeCache::statistics() const {
  const std::lock_guard lock(mutex_);
  return statistics_;
}

BakeCache::Pointer BakeCache::find(const BakeOrder& order) {
  const std::lock_guard lock(mutex_);
  return findLocked(order);
}

BakeCache::Pointer BakeCache::obtain(const BakeOrder& order, const std::function<Pointer()>& make) {
  for (;;) {
    checkpoint();
    std::unique_lock lock(mutex_);
    if (Pointer bake = findLocked(order)) return bake;
    const auto [entry, isNew] = underWay_.try_emplace(order.key, std::make_shared<Making>());
    const std::shared_ptr<Making> making = entry->second;
    if (isNew) statistics_.secondsBegun += order.seconds;
    lock.unlock();
    if (isNew) return makeNow(order, *making, make);

    waitFor(*making);
    // Those who were waiting share a failure; later callers try again.
    if (making->failure) std::rethrow_exception(making->failure);
    if (making->bake) {
      pinForCall(order, making->bake);
      return making->bake;
    }
  }
}

BakeCache::Pointer BakeCache::findLocked(const BakeOrder& order) {
  if (const auto found = kept_.find(order.key); found != kept_.end()) {
    newestFirst_.splice(newestFirst_.begin(), newestFirst_, found->second.place);
    pinForCall(order, found->second.bake);
    return found->second.bake;
  }
  BakePins* const pins = currentWork().pins;
  return pins != nullptr ? pins->find(order.key) : nullptr;
}

BakeCache::Pointer BakeCache::makeNow(const BakeOrder& order, Making& making,
                                      const std::function<Pointer()>& make) {
  const Work& outer = currentWork();
  const auto advance = [&](double share) {
    std::unique_lock lock(mutex_);
    share = std::min(share, 1 - making.shareDone);
    making.shareDone += share;
    statistics_.secondsDone += share * order.seconds;
    lock.unlock();
    if (outer.onBaked) outer.onBaked(share * order.seconds);
  };
  Work work = outer;
  work.stage = nullptr;
  work.onBakeShare = advance;
  if (outer.isAbandoned) {
    work.isAbandoned = [&] { return making.waiters == 0 && outer.isAbandoned(); };
  }

  try {
    const WorkScope scope(std::move(work));
    Pointer bake = make();
    advance(1);
    const std::lock_guard lock(mutex_);
    // Before the next bake can push it out, or another thread of this call would miss it.
    pinForCall(order, bake);
    keep(order.key, bake);
    making.bake = bake;
    finish(order.key, making);
    return bake;
  } catch (const Cancelled&) {
    const std::lock_guard lock(mutex_);
    finish(order.key, making);
    throw;
  } catch (...) {
    const std::lock_guard lock(mutex_);
    making.failure = std::current_exception();
    finish(order.key, making);
    throw;
  }
}

void BakeCache::waitFor(Making& making) {
  constexpr std::chrono::milliseconds betweenCheckpoints(20);
  const auto isOver = [&] {
    std::unique_lock lock(mutex_);
    return someFinished_.wait_for(lock, betweenCheckpoints, [&] { return making.isOver; });
  };
  ++making.waiters;
  try {
    standAside([&] {
      while (!isOver()) checkpoint();
    });
  } catch (...) {
    --making.waiters;
    throw;
  }
}

void BakeCache::finish(std::uint64_t key, Making& making) {
  making.isOver = true;
  underWay_.erase(key);
  if (underWay_.empty()) statistics_.secondsBegun = statistics_.secondsDone = 0;
  someFinished_.notify_all();
}

void BakeCache::keep(std::uint64_t key, const Pointer& bake) {
  kept_[key] = {bake, newestFirst_.insert(newestFirst_.begin(), key)};
  statistics_.bytes += bake->bytes();
  ++statistics_.made;
  while (statistics_.bytes > budgetBytes_ && newestFirst_.size() > 1) {
    statistics_.bytes -= kept_.extract(newestFirst_.back()).mapped().bake->bytes();
    newestFirst_.pop_back();
  }
}

}  // namespace skerry
