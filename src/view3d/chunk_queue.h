#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "engine/recipe/plan.h"
#include "engine/recipe/scatter_sampler.h"
#include "jobs/workers.h"
#include "view3d/chunk.h"

namespace skerry {

/// Everything that the chunks of one terrain depend on.
struct ChunkSource {
  ChunkSource(const Plan& plan, std::shared_ptr<const Backend> onBackend);

  BuiltChunk build(const ChunkKey& key) const;

  std::shared_ptr<const Backend> backend;
  Program program;
  ScatterSampler scatter;
  double seaLevel;
  /// Equal for sources whose chunks are equal.
  std::uint64_t hash;
};

struct ChunkDelivery {
  std::uint64_t sourceHash = 0;
  ChunkKey key;
  BuiltChunk chunk;
  /// Why there is no chunk, or nothing.
  std::string error;
};

/// Builds a changing list of chunks in order, on threads of its own.
class ChunkQueue {
 public:
  explicit ChunkQueue(std::function<void()> wake) : workers_(std::move(wake)) {}
  /// Waits for the chunks that have been started.
  ~ChunkQueue();

  /// Drops the chunks that have not been started, in favour of these. `wake` is called as soon as
  /// the first `urgentCount` are built, and now and then after that.
  void replace(std::shared_ptr<const ChunkSource> source, const std::vector<ChunkKey>& keys,
               std::size_t urgentCount);

  std::vector<ChunkDelivery> collect(std::size_t most);
  /// Whether a wake-up call has announced chunks that are still to be collected.
  bool hasNews() const;

 private:
  using Clock = std::chrono::steady_clock;
  using Job = std::pair<std::uint64_t, ChunkKey>;

  void startJobs();
  bool build(const ChunkSource& source, const ChunkKey& key);

  mutable std::mutex mutex_;
  std::shared_ptr<const ChunkSource> source_;
  std::deque<ChunkKey> waiting_;
  /// Started, and not yet collected.
  std::set<Job> underWay_;
  std::set<Job> urgent_;
  std::deque<ChunkDelivery> finished_;
  int running_ = 0;
  bool announced_ = false;
  Clock::time_point lastNews_;
  /// Last, so that its jobs end before the rest is destroyed.
  Workers workers_;
};

}  // namespace skerry
