#pragma once

#include <map>
#include <memory>
#include <vector>

#include "jobs/handover.h"
#include "jobs/stream_queue.h"
#include "map/map_camera.h"
#include "map/tile.h"

namespace skerry {

/// The part of a tile to draw.
struct TilePatch {
  std::shared_ptr<const MapTile> tile;
  Box area;
};

struct TileView {
  MapCamera camera;
  /// How many pixels apart samples should be.
  double samplePixels = 1;
  /// Chunks further than this many chunks from the centre are neither made nor drawn. 0 is no
  /// limit.
  int renderDistance = 0;

  int level() const { return chunkLevel(camera.metresPerPixel() * samplePixels); }
};

/// Keeps a moving view of a changing terrain covered with tiles: coarse and near ones first, and
/// the least recently seen ones dropped. A picture never mixes sources: the old one stays until a
/// coarse version of the new one can replace it whole. Tiles that an edit does not reach are kept.
class TileStream {
 public:
  static constexpr std::size_t defaultBudgetBytes = std::size_t{96} << 20;

  /// The budget is exceeded only by a view that needs more at once.
  explicit TileStream(Workers& workers, std::size_t budgetBytes = defaultBudgetBytes);

  /// Call once in each frame that shows the view. Never waits.
  void update(const Terrain& terrain, const TileContent& content, const TileView& view,
              double nowSeconds);
  /// Stops making tiles until the next update().
  void pause();

  /// Back to front.
  const std::vector<TilePatch>& patches() const { return patches_; }
  /// What the patches hold, which lags behind update() for a moment.
  TileContent shownContent() const {
    return sources_.shown() ? sources_.shown()->content : TileContent{};
  }
  /// Whether the patches are of the last terrain given, though perhaps coarse.
  bool caughtUp() const { return sources_.caughtUp(); }
  /// Whether they are also at full resolution, or never will be because of error().
  bool complete() const;
  /// Why the last terrain's tiles cannot be made, or nothing.
  std::string error() const { return sources_.error(); }

  /// The chunks in view, and whether each has arrived at full resolution.
  const std::vector<Chunk>& visibleChunks() const { return visible_; }
  bool isLoaded(const Chunk& chunk) const {
    return sources_.shown() && has(*sources_.shown(), chunk);
  }
  std::size_t missingCount() const;
  /// How many tiles have arrived so far.
  std::size_t madeCount() const { return made_; }
  std::size_t cachedCount() const { return cache_.size(); }
  std::size_t cachedBytes() const { return bytes_; }

 private:
  using Queue = StreamQueue<TileSource, Chunk, std::shared_ptr<const MapTile>>;
  struct Entry {
    std::shared_ptr<const MapTile> tile;
    std::uint64_t lastUse = 0;
  };

  void receive();
  void advanceSources(double nowSeconds);
  void orderTiles(const TileView& view, bool withSketch);
  void choosePatches();
  void evict();

  bool isLate(double nowSeconds) const;
  bool has(const TileSource& source, const Chunk& chunk) const;
  bool lacksFew(const TileSource& source) const;
  bool covers(const TileSource& source, int generations) const;
  bool addPatch(const Chunk& chunk, const Box& area);

  Queue queue_;
  std::size_t budgetBytes_;
  std::map<Queue::Key, Entry> cache_;
  std::size_t bytes_ = 0;
  std::size_t made_ = 0;
  std::uint64_t frame_ = 0;

  Handover<TileSource> sources_;
  std::uint64_t terrainKey_ = 0;
  double nextSinceSeconds_ = 0;

  std::vector<Chunk> visible_;
  std::vector<TilePatch> patches_;
};

}  // namespace skerry
