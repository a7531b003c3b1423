#include "engine/graph/bake_cache.h"

namespace skerry {
namespace {

thread_local const BakeCheckpoint* innermostCheckpoint = nullptr;

}  // namespace

BakeCheckpoint::BakeCheckpoint(std::function<void()> check)
    : check_(std::move(check)), outer_(innermostCheckpoint) {
  innermostCheckpoint = this;
}

BakeCheckpoint::~BakeCheckpoint() {
  innermostCheckpoint = outer_;
}

void BakeCheckpoint::pass() {
  if (innermostCheckpoint != nullptr && innermostCheckpoint->check_) innermostCheckpoint->check_();
}

BakeCache::Statistics BakeCache::statistics() const {
  const std::lock_guard lock(mutex_);
  return statistics_;
}

BakeCache::Pointer BakeCache::find(std::uint64_t key, const std::function<Pointer()>& make) {
  BakeCheckpoint::pass();
  std::unique_lock lock(mutex_);
  if (const auto found = entries_.find(key); found != entries_.end()) {
    const Entry& entry = found->second;
    if (entry.finished) newestFirst_.splice(newestFirst_.begin(), newestFirst_, entry.place);
    const std::shared_future<Pointer> bake = entry.bake;
    lock.unlock();
    return bake.get();
  }

  std::promise<Pointer> promise;
  entries_[key].bake = promise.get_future().share();
  lock.unlock();
  Pointer bake;
  try {
    const BakeCheckpoint unchecked(nullptr);
    bake = make();
  } catch (...) {
    // Those already waiting share the failure; later callers try again.
    promise.set_exception(std::current_exception());
    lock.lock();
    entries_.erase(key);
    throw;
  }
  promise.set_value(bake);
  lock.lock();
  admit(key, bake->bytes());
  return bake;
}

void BakeCache::admit(std::uint64_t key, std::size_t bytes) {
  Entry& entry = entries_.at(key);
  entry.place = newestFirst_.insert(newestFirst_.begin(), key);
  entry.finished = true;
  statistics_.bytes += bytes;
  ++statistics_.made;
  while (statistics_.bytes > budgetBytes_ && newestFirst_.size() > 1) {
    const auto oldest = entries_.find(newestFirst_.back());
    statistics_.bytes -= oldest->second.bake.get()->bytes();
    entries_.erase(oldest);
    newestFirst_.pop_back();
  }
}

}  // namespace skerry
