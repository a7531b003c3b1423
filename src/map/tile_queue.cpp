#include "map/tile_queue.h"

namespace skerry {

void TileQueue::replace(const std::vector<TileOrder>& orders) {
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
  for (const TileOrder& order : orders) {
    if (!underWay_.contains(order.key())) waiting_.push_back(order);
  }
  lastNews_ = Clock::now();
  startJobs();
}

std::vector<TileDelivery> TileQueue::collect(std::size_t most) {
  const std::scoped_lock lock(mutex_);
  std::vector<TileDelivery> deliveries;
  for (; !finished_.empty() && deliveries.size() < most; finished_.pop_front()) {
    underWay_.erase(finished_.front().key);
    deliveries.push_back(std::move(finished_.front()));
  }
  if (!finished_.empty()) workers_->wake();
  return deliveries;
}

void TileQueue::startJobs() {
  while (!waiting_.empty()) {
    const bool isPreview = waiting_.front().isPreview;
    if ((isPreview ? runningPreviews_ : running_) >= workers_->cores()) return;
    ++running_;
    runningPreviews_ += isPreview ? 1 : 0;
    underWay_.insert(waiting_.front().key());
    workers_->submit(
        [self = shared_from_this(), order = waiting_.front()] { return self->make(order); });
    waiting_.pop_front();
  }
}

bool TileQueue::make(const TileOrder& order) {
  TileDelivery delivery{.key = order.key()};
  try {
    delivery.tile = std::make_shared<const MapTile>(makeTile(*order.source, order.chunk.area()));
  } catch (const std::exception& failure) {
    delivery.error = failure.what();
  }

  const std::scoped_lock lock(mutex_);
  if (!delivery.tile) waiting_.clear();
  finished_.push_back(std::move(delivery));
  --running_;
  runningPreviews_ -= order.isPreview ? 1 : 0;
  startJobs();

  // A frame for every tile would take the processor from the tiles where drawing is slow.
  constexpr std::chrono::milliseconds newsInterval(120);
  const bool stageDone = order.isPreview ? runningPreviews_ == 0 : running_ == 0;
  if (!stageDone && Clock::now() - lastNews_ < newsInterval) return false;
  lastNews_ = Clock::now();
  return true;
}

}  // namespace skerry
