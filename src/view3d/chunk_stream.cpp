#include "view3d/chunk_stream.h"

#include <algorithm>
#include <cmath>

namespace skerry {
namespace {

/// A new terrain is first shown four times coarser than it will be.
constexpr double previewRemoteness = 0.25;

bool holds(const std::optional<ChunkSet>& set, std::uint64_t sourceHash) {
  return set && set->source()->hash == sourceHash;
}

}  // namespace

void ChunkStream::setSource(std::shared_ptr<const ChunkSource> source) {
  if (latest_ && latest_->hash == source->hash) return;
  latest_ = std::move(source);
  needsAttention_ = true;
  failedHash_.reset();
}

bool ChunkStream::receive(const ViewFrustum& frustum, double emergence) {
  if (!latest_) return false;
  needsAttention_ = false;
  bool changed = false;
  for (ChunkDelivery& delivery : queue_.collect(uploadsPerFrame)) {
    if (!delivery.error.empty()) {
      failedHash_ = delivery.sourceHash;
      error_ = std::move(delivery.error);
    } else if (holds(next_, delivery.sourceHash)) {
      next_->add(delivery.key, std::move(delivery.chunk), 1);
    } else if (holds(shown_, delivery.sourceHash)) {
      shown_->add(delivery.key, std::move(delivery.chunk), emergence);
      changed = true;
    }
  }

  if (holds(shown_, latest_->hash) || (next_ && hasFailed(*next_->source()))) next_.reset();
  if (next_ && nextIsReady(frustum)) {
    shown_ = std::exchange(next_, std::nullopt);
    changed = true;
  }
  if (!next_ && !holds(shown_, latest_->hash) && !hasFailed(*latest_)) {
    next_.emplace(latest_);
    nextEye_ = frustum.eye;
    nextBegun_ = std::chrono::steady_clock::now();
  }
  return changed;
}

ChunkSelection ChunkStream::select(const ViewFrustum& frustum) {
  ChunkSelection selection = shown_ ? shown_->select(frustum) : ChunkSelection{};
  pending_ = 0;
  if (next_) {
    order(*next_, next_->select(frustum));
    pending_ = std::max<std::size_t>(pending_, 1);
  } else if (shown_ && !hasFailed(*shown_->source())) {
    order(*shown_, selection);
  }
  return selection;
}

double ChunkStream::seaLevel() const {
  if (shown_) return shown_->source()->seaLevel;
  return latest_ ? latest_->seaLevel : 0;
}

double ChunkStream::surfaceHeight(Vec2 position, double detailMetres) const {
  return shown_ ? shown_->surfaceHeight(position, detailMetres) : seaLevel();
}

std::string ChunkStream::error() const {
  return latest_ && hasFailed(*latest_) ? error_ : std::string();
}

std::size_t ChunkStream::bytes() const {
  return (shown_ ? shown_->bytes() : 0) + (next_ ? next_->bytes() : 0);
}

bool ChunkStream::nextIsReady(const ViewFrustum& frustum) {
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
  std::vector<ChunkKey> keys;
  std::size_t urgentCount = 0;
  for (const WantedChunk& wanted : selection.wanted) {
    if (set.find(wanted.key) != nullptr) continue;
    keys.push_back(wanted.key);
    if (wanted.remoteness < previewRemoteness) ++urgentCount;
  }
  pending_ = keys.size();
  // With nothing to wait for, no worker would call for the frame that shows the next terrain.
  if (next_ && urgentCount == 0) needsAttention_ = true;
  queue_.replace(set.source(), keys, urgentCount);
}

}  // namespace skerry
