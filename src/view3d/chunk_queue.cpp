#include "view3d/chunk_queue.h"

#include "engine/core/hash.h"
#include "engine/recipe/terrain.h"

namespace skerry {

namespace {

// A cell is a pixel or two on screen, so smaller items would not show.
void addItems(BuiltChunk& chunk, const ChunkSource& source, int layer, const ChunkKey& key) {
  constexpr double mostCandidates = 6000;
  const auto limitOf = [&](const ChunkKey& own) {
    return source.scatter.rankLimit(layer, own.size(), mostCandidates, own.spacing());
  };
  const double parentLimit = limitOf(key.parent());
  const Box area{key.origin(), key.origin() + Vec2{key.size(), key.size()}};
  for (const ScatterItem& item :
       source.scatter.itemsIn(layer, area, *source.backend, limitOf(key))) {
    const Vec2 cell = (item.place - key.origin()) / key.spacing();
    const Color color = item.color();
    const int form = item.kind == ScatterKind::Rock ? 0 : item.isConifer() ? 2 : 1;
    chunk.items[(cell.x < patchCells ? 0 : 1) + (cell.y < patchCells ? 0 : 2)].push_back(
        {{static_cast<float>(cell.x), static_cast<float>(cell.y), item.size,
          item.rank < parentLimit ? 1.0F : 0.0F},
         {color.red, color.green, color.blue, static_cast<std::uint8_t>(form)}});
  }
}

}  // namespace

ChunkSource::ChunkSource(const Plan& plan, std::shared_ptr<const Backend> onBackend)
    : backend(std::move(onBackend)),
      program(plan.program(std::vector<std::string>{"height", "water_level", "color"})),
      scatter(plan),
      seaLevel(plan.world().seaLevel),
      hash(hashOf(program.hash(), scatter.hash(), backend->name(), seaLevel)) {}

BuiltChunk ChunkSource::build(const ChunkKey& key) const {
  const double spacing = key.spacing();
  const Vec2 first = key.origin() - Vec2{chunkApron, chunkApron} * spacing;
  const auto columns = spacedCoordinates(first.x, spacing, chunkPaddedSide);
  const auto rows = spacedCoordinates(first.y, spacing, chunkPaddedSide);
  auto planes = samplePlanes(*backend, program, Samples::grid(columns, rows), spacing);
  BuiltChunk chunk = buildChunk({std::move(planes[0]), std::move(planes[1]), std::move(planes[2])},
                                spacing, seaLevel);
  for (int layer = 0; layer < std::ssize(scatter.layers()); ++layer)
    addItems(chunk, *this, layer, key);
  return chunk;
}

ChunkQueue::~ChunkQueue() {
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
}

void ChunkQueue::replace(std::shared_ptr<const ChunkSource> source,
                         const std::vector<ChunkKey>& keys, std::size_t urgentCount) {
  const std::scoped_lock lock(mutex_);
  source_ = std::move(source);
  waiting_.clear();
  urgent_.clear();
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Job job{source_->hash, keys[index]};
    if (!underWay_.contains(job)) waiting_.push_back(keys[index]);
    if (index < urgentCount) urgent_.insert(job);
  }
  for (const ChunkDelivery& done : finished_) urgent_.erase({done.sourceHash, done.key});
  if (urgentCount > 0 && urgent_.empty()) announced_ = true;
  lastNews_ = Clock::now();
  startJobs();
}

std::vector<ChunkDelivery> ChunkQueue::collect(std::size_t most) {
  const std::scoped_lock lock(mutex_);
  std::vector<ChunkDelivery> deliveries;
  for (; !finished_.empty() && deliveries.size() < most; finished_.pop_front()) {
    underWay_.erase({finished_.front().sourceHash, finished_.front().key});
    deliveries.push_back(std::move(finished_.front()));
  }
  announced_ = !finished_.empty();
  startJobs();
  return deliveries;
}

bool ChunkQueue::hasNews() const {
  const std::scoped_lock lock(mutex_);
  return announced_;
}

void ChunkQueue::startJobs() {
  // Workers rest when they are this far ahead of the uploads.
  constexpr std::size_t longestBacklog = 128;
  while (!waiting_.empty() && running_ < workers_.cores() && finished_.size() < longestBacklog) {
    const ChunkKey key = waiting_.front();
    waiting_.pop_front();
    ++running_;
    underWay_.insert({source_->hash, key});
    workers_.submit([this, source = source_, key] { return build(*source, key); });
  }
}

bool ChunkQueue::build(const ChunkSource& source, const ChunkKey& key) {
  ChunkDelivery delivery{source.hash, key};
  try {
    delivery.chunk = source.build(key);
  } catch (const std::exception& failure) {
    delivery.error = failure.what();
  }

  const std::scoped_lock lock(mutex_);
  if (!delivery.error.empty()) waiting_.clear();
  finished_.push_back(std::move(delivery));
  --running_;
  startJobs();

  // Where drawing is slow, a frame for every chunk would take the processor from the chunks.
  constexpr std::chrono::milliseconds newsInterval(200);
  const bool wasLastUrgent = urgent_.erase({source.hash, key}) > 0 && urgent_.empty();
  if (!wasLastUrgent && running_ > 0 && Clock::now() - lastNews_ < newsInterval) return false;
  lastNews_ = Clock::now();
  announced_ = true;
  return true;
}

}  // namespace skerry
