#pragma once

#include <optional>
#include <string>

#include "view3d/chunk_set.h"

namespace skerry {

/// Keeps a moving camera supplied with chunks of a changing terrain. Terrains are never mixed,
/// since cliffs would stand where they met: the old one is shown until a coarse version of the new
/// one can take its place whole.
class ChunkStream {
 public:
  static constexpr std::size_t uploadsPerFrame = 48;

  explicit ChunkStream(std::function<void()> wake) : queue_(std::move(wake)) {}

  void setSource(std::shared_ptr<const ChunkSource> source);

  /// Takes in finished chunks, which may change the ground under the camera. They start at
  /// `emergence`. Returns whether what is shown has changed.
  bool receive(const ViewFrustum& frustum, double emergence);
  /// Chooses what to draw, and orders what is missing.
  ChunkSelection select(const ViewFrustum& frustum);

  /// Null until the first terrain has arrived.
  ChunkSet* shown() { return shown_ ? &*shown_ : nullptr; }
  /// Of the terrain that is shown, or else of the one to come.
  double seaLevel() const;
  double surfaceHeight(Vec2 position, double detailMetres) const;

  /// Whether receive() has work to do.
  bool hasNews() const { return needsAttention_ || queue_.hasNews(); }
  /// How many chunks the last select() found missing.
  std::size_t pending() const { return pending_; }
  std::string error() const;
  std::size_t bytes() const;

 private:
  bool hasFailed(const ChunkSource& source) const { return failedHash_ == source.hash; }
  bool nextIsReady(const ViewFrustum& frustum);
  void order(const ChunkSet& set, const ChunkSelection& selection);

  /// A terrain goes from `latest_` to `next_` to `shown_`. The next one is seen through even if it
  /// is overtaken, or a slider that never rests would never show anything.
  std::shared_ptr<const ChunkSource> latest_;
  std::optional<ChunkSet> next_;
  std::optional<ChunkSet> shown_;
  /// Where the camera was when `next_` was begun.
  glm::dvec3 nextEye_{0};
  std::chrono::steady_clock::time_point nextBegun_;
  bool needsAttention_ = false;
  std::size_t pending_ = 0;
  std::optional<std::uint64_t> failedHash_;
  std::string error_;
  ChunkQueue queue_;
};

}  // namespace skerry
