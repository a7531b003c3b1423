#pragma once

#include <optional>
#include <string>

#include "jobs/handover.h"
#include "jobs/stream_queue.h"
#include "view3d/chunk_set.h"

namespace skerry {

/// Keeps a moving camera supplied with chunks of a changing terrain.
class ChunkStream {
 public:
  static constexpr std::size_t uploadsPerFrame = 48;

  explicit ChunkStream(Workers& workers) : queue_(workers, longestBacklog) {}

  void setSource(std::shared_ptr<const ChunkSource> source);

  /// Takes in finished chunks, which may change the ground under the camera. They start at
  /// `emergence`. Returns whether what is shown has changed.
  bool receive(const ViewFrustum& frustum, double emergence);
  /// Chooses what to draw, and orders what is missing.
  ChunkSelection select(const ViewFrustum& frustum);

  /// Stops making chunks until the next select().
  void pause();

  /// Null until the first terrain has arrived.
  ChunkSet* shown() { return shown_ ? &*shown_ : nullptr; }
  /// Of the terrain that is shown, or else of the one to come.
  double seaLevel() const;
  double surfaceHeight(Vec2 position, double detailMetres) const;

  /// Whether receive() has work to do.
  bool hasNews() const { return needsAttention_ || queue_.hasNews(); }
  /// How many chunks the last select() found missing.
  std::size_t pending() const { return pending_; }
  std::string error() const { return sources_.error(); }
  std::size_t bytes() const;

 private:
  using Queue = StreamQueue<ChunkSource, ChunkKey, BuiltChunk>;
  static constexpr std::size_t longestBacklog = 128;

  bool nextIsReady(const ViewFrustum& frustum);
  std::vector<Queue::Order> staleInSight(const ViewFrustum& frustum);
  void order(const ChunkSet& set, const ChunkSelection& selection);

  Handover<ChunkSource> sources_;
  /// The chunks of those sources.
  std::optional<ChunkSet> next_;
  std::optional<ChunkSet> shown_;
  /// Whether `next_` began with the chunks of `shown_`. It is then shown at full resolution.
  bool nextIsLocal_ = false;
  /// Where the camera was when `next_` was begun.
  glm::dvec3 nextEye_{0};
  std::chrono::steady_clock::time_point nextBegun_;
  bool needsAttention_ = false;
  std::size_t pending_ = 0;
  Queue queue_;
};

}  // namespace skerry
