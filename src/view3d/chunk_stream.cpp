#include "view3d/chunk_stream.h"

#include <algorithm>
#include <cmath>

namespace skerry {
namespace {

/// A new terrain is first shown four times coarser than it will be.
constexpr double previewRemoteness = 0.25;

bool holds(const std::optional<ChunkSet>& set, std::uint64_t sourceKey) {
  return set && set->source()->key == sourceKey;
}

}  // namespace

void ChunkStream::setSource(std::shared_ptr<const ChunkSource> source) {
  if (sources_.offer(std::move(source))) needsAttention_ = true;
}

void ChunkStream::pause() {
  queue_.replace({});
  needsAttention_ = true;
}

bool ChunkStream::receive(const ViewFrustum& frustum, double emergence) {
  if (!sources_.latest()) return false;
  needsAttention_ = false;
  bool changed = false;
  for (Queue::Delivery& delivery : queue_.collect(uploadsPerFrame)) {
    const auto& [sourceKey, place] = delivery.key;
    if (!delivery.piece) {
      sources_.fail(sourceKey, std::move(delivery.error));
    } else if (holds(next_, sourceKey)) {
      next_->add(place, std::move(*delivery.piece), 1);
    } else if (holds(shown_, sourceKey)) {
      shown_->add(place, std::move(*delivery.piece), emergence);
      changed = true;
    }
  }

  if (!sources_.next()) next_.reset();
  if (next_ && nextIsReady(frustum)) {
    sources_.showNext();
    shown_ = std::exchange(next_, std::nullopt);
    changed = true;
  }
  if (sources_.beginNext()) {
    next_.emplace(sources_.next());
    nextIsLocal_ = shown_ && next_->borrow(*shown_);
    nextEye_ = frustum.eye;
    nextBegun_ = std::chrono::steady_clock::now();
  }
  return changed;
}

ChunkSelection ChunkStream::select(const ViewFrustum& frustum) {
  ChunkSelection selection = shown_ ? shown_->select(frustum) : ChunkSelection{};
  pending_ = 0;
  if (next_ && nextIsLocal_) {
    const std::vector<Queue::Order> orders = staleInSight(frustum);
    queue_.replace(orders);
    needsAttention_ = needsAttention_ || orders.empty();
    pending_ = orders.size() + 1;
  } else if (next_) {
    order(*next_, next_->select(frustum));
    pending_ = std::max<std::size_t>(pending_, 1);
  } else if (shown_ && !sources_.hasFailed(*shown_->source())) {
    order(*shown_, selection);
  }
  return selection;
}

double ChunkStream::seaLevel() const {
  if (shown_) return shown_->source()->seaLevel;
  return sources_.latest() ? sources_.latest()->seaLevel : 0;
}

double ChunkStream::surfaceHeight(Vec2 position, double detailMetres) const {
  return shown_ ? shown_->surfaceHeight(position, detailMetres) : seaLevel();
}

std::size_t ChunkStream::bytes() const {
  return (shown_ ? shown_->bytes() : 0) + (next_ ? next_->bytes() : 0);
}

// The coarser chunks over an edit are not drawn there, and can wait.
std::vector<ChunkStream::Queue::Order> ChunkStream::staleInSight(const ViewFrustum& frustum) {
  std::vector<Queue::Order> orders;
  std::set<ChunkKey> ordered;
  for (const ChunkPatch& patch : next_->select(frustum).patches) {
    if (next_->isStale(patch.key) && ordered.insert(patch.key).second)
      orders.push_back({next_->source(), patch.key, StreamStage::Preview});
  }
  return orders;
}

bool ChunkStream::nextIsReady(const ViewFrustum& frustum) {
  if (nextIsLocal_) return staleInSight(frustum).empty();
  // A camera on the move could outrun the preview for ever, so in the end the roots will do.
  const bool hasMoved = frustum.eye.x != nextEye_.x || frustum.eye.y != nextEye_.y;
  const bool hurry =
      hasMoved && std::chrono::steady_clock::now() - nextBegun_ > std::chrono::seconds(1);
  const std::vector<WantedChunk> wanted = next_->select(frustum).wanted;
  return std::none_of(wanted.begin(), wanted.end(), [&](const WantedChunk& chunk) {
    const bool excused = hurry && chunk.key.level < standaloneChunkLevel;
    return chunk.remoteness < previewRemoteness && !excused && next_->find(chunk.key) == nullptr;
  });
}

void ChunkStream::order(const ChunkSet& set, const ChunkSelection& selection) {
  std::vector<Queue::Order> orders;
  for (const WantedChunk& wanted : selection.wanted) {
    if (set.find(wanted.key) != nullptr && !set.isStale(wanted.key)) continue;
    const bool isCoarse = wanted.remoteness < previewRemoteness;
    orders.push_back(
        {set.source(), wanted.key, isCoarse ? StreamStage::Preview : StreamStage::Picture});
  }
  pending_ = orders.size();
  // With nothing to wait for, no worker would call for the frame that shows the next terrain.
  if (next_ && (orders.empty() || !orders[0].isPreview())) needsAttention_ = true;
  queue_.replace(orders);
}

}  // namespace skerry
