#pragma once

#include <map>
#include <memory>
#include <optional>

#include "view3d/chunk_items.h"
#include "view3d/chunk_light.h"
#include "view3d/chunk_selection.h"
#include "view3d/chunk_shade.h"
#include "view3d/chunk_source.h"
#include "view3d/chunk_textures.h"
#include "view3d/view_settings.h"

namespace skerry {

struct ResidentChunk {
  ChunkRelief relief;
  ChunkTextures textures;
  ChunkItems items;
  ChunkWoods woods;
  std::optional<ChunkLight> light;
  /// What its woods were last shaded for.
  std::optional<ShadeLight> shadedBy;
  /// From 0 on arrival, when it looks like its parent, to 1.
  double emergence = 1;
};

/// The chunks of one terrain that are ready to draw.
class ChunkSet {
 public:
  /// How many chunks are kept beyond those in view, for when the camera turns back.
  static constexpr std::size_t spareChunks = 128;

  explicit ChunkSet(std::shared_ptr<const ChunkSource> source) : source_(std::move(source)) {}

  /// If this terrain differs from the other only in places, takes all of its chunks, of which those
  /// in these places are then stale. Returns whether it did.
  bool borrow(const ChunkSet& other);

  const std::shared_ptr<const ChunkSource>& source() const { return source_; }
  std::size_t bytes() const;

  /// Uploads the chunk.
  void add(const ChunkKey& key, BuiltChunk chunk, double emergence);
  /// It may be stale.
  const ResidentChunk* find(const ChunkKey& key) const;
  bool isStale(const ChunkKey& key) const;

  /// Also drops the spare chunks that have gone unwanted for longest.
  ChunkSelection select(const ViewFrustum& frustum);
  /// Brings the light of the selected chunks up to date.
  void light(const ChunkSelection& selection, const ViewSettings& settings);
  /// Adds to each chunk's emergence. Returns whether any was below 1.
  bool emerge(double amount);
  bool isEmerging() const;

  /// See SurfaceHeight. Sea level where there are no chunks.
  double surfaceHeight(Vec2 position, double detailMetres) const;

 private:
  struct Held {
    std::shared_ptr<ResidentChunk> chunk;
    /// ChunkSource::keyAt() of the source that made it.
    std::uint64_t madeAs = 0;
    bool isStale = false;
    std::uint64_t lastWanted = 0;
  };

  /// From the chunk at this level or the nearest one above.
  std::optional<double> heightFromLevel(Vec2 position, int level) const;

  std::shared_ptr<const ChunkSource> source_;
  std::map<ChunkKey, Held> chunks_;
  /// Whether a chunk has been replaced, whose shadows others have inherited.
  bool needsRelighting_ = false;
  std::uint64_t selections_ = 0;
};

}  // namespace skerry
