#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <mutex>
#include <set>

#include "jobs/workers.h"
#include "map/chunk.h"
#include "map/tile.h"

namespace skerry {

struct TileKey {
  std::uint64_t source = 0;
  Chunk chunk;
  auto operator<=>(const TileKey&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct TileOrder {
  std::shared_ptr<const TileSource> source;
  Chunk chunk;
  /// Part of the first, coarse picture, which may use a spare thread.
  bool isPreview = false;

  TileKey key() const { return {source->key, chunk}; }
};

struct TileDelivery {
  TileKey key;
  /// Null if making it failed.
  std::shared_ptr<const MapTile> tile;
  std::string error;
};

/// Hands a changing list of wanted tiles to the workers. It must be owned by a shared_ptr.
class TileQueue : public std::enable_shared_from_this<TileQueue> {
 public:
  explicit TileQueue(Workers& workers) : workers_(&workers) {}

  /// Drops the orders that have not started, in favour of these. No tile is made twice at once.
  void replace(const std::vector<TileOrder>& orders);

  /// Takes up to `most` finished tiles, and asks for another frame if more are left.
  std::vector<TileDelivery> collect(std::size_t most);

 private:
  using Clock = std::chrono::steady_clock;

  void startJobs();
  bool make(const TileOrder& order);

  Workers* workers_;
  std::mutex mutex_;
  std::deque<TileOrder> waiting_;
  /// Started, and not yet collected.
  std::set<TileKey> underWay_;
  std::deque<TileDelivery> finished_;
  int running_ = 0;
  int runningPreviews_ = 0;
  Clock::time_point lastNews_;
};

}  // namespace skerry
