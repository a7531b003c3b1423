#include "map/tile_stream.h"

#include <algorithm>

namespace skerry {
namespace {

// How many levels above the view's own the two coarse pictures are. The sketch needs few bakes,
// however many islands are in view, but is too blurred to show unless the preview is late.
constexpr int previewGenerations = 2;
constexpr int sketchGenerations = 4;
constexpr double previewPatienceSeconds = 0.2;
constexpr int furthestStandIn = 10;

/// Bounds what one frame has to upload.
constexpr std::size_t tilesPerFrame = 96;

std::vector<Chunk> chunksInReach(const TileView& view) {
  std::vector<Chunk> chunks = chunksOver(view.camera.visible(), view.level());
  if (view.renderDistance == 0) return chunks;
  std::erase_if(chunks, [&](const Chunk& chunk) {
    return distanceTo(chunk.area(), view.camera.center()) >
           view.renderDistance * chunk.sizeMetres();
  });
  return chunks;
}

}  // namespace

TileStream::TileStream(Workers& workers, std::size_t budgetBytes)
    : queue_(workers, 4 * tilesPerFrame), budgetBytes_(budgetBytes) {}

void TileStream::update(const Terrain& terrain, const TileContent& content, const TileView& view,
                        double nowSeconds) {
  ++frame_;
  if (!sources_.latest() || terrain.key != terrainKey_ || content != sources_.latest()->content) {
    sources_.offer(std::make_shared<const TileSource>(terrain, content));
    terrainKey_ = terrain.key;
  }
  visible_ = chunksInReach(view);
  receive();
  advanceSources(nowSeconds);
  orderTiles(view, !sources_.next() || isLate(nowSeconds));
  choosePatches();
  evict();
}

void TileStream::pause() {
  queue_.replace({});
}

bool TileStream::complete() const {
  return !error().empty() || (caughtUp() && missingCount() == 0);
}

std::size_t TileStream::missingCount() const {
  if (!caughtUp()) return visible_.size();
  return std::count_if(visible_.begin(), visible_.end(),
                       [&](const Chunk& chunk) { return !isLoaded(chunk); });
}

void TileStream::receive() {
  for (Queue::Delivery& delivery : queue_.collect(tilesPerFrame)) {
    if (!delivery.piece) {
      sources_.fail(delivery.sourceKey, std::move(delivery.error));
    } else if (cache_.emplace(delivery.key, Entry{*delivery.piece, frame_}).second) {
      bytes_ += (*delivery.piece)->bytes();
      ++made_;
    }
  }
}

bool TileStream::isLate(double nowSeconds) const {
  return !sources_.shown() || nowSeconds - nextSinceSeconds_ > previewPatienceSeconds;
}

void TileStream::advanceSources(double nowSeconds) {
  const int generations = isLate(nowSeconds) ? sketchGenerations : previewGenerations;
  if (sources_.next() && covers(*sources_.next(), generations)) sources_.showNext();
  if (covers(*sources_.latest(), previewGenerations)) sources_.showLatest();
  if (sources_.beginNext()) nextSinceSeconds_ = nowSeconds;
}

void TileStream::orderTiles(const TileView& view, bool withSketch) {
  const auto& source = sources_.next() ? sources_.next() : sources_.latest();
  std::vector<Queue::Order> orders;
  std::set<Chunk> ordered;
  const auto want = [&](const Chunk& chunk, StreamStage stage) {
    if (const auto found = cache_.find({source->keyAt(chunk), chunk}); found != cache_.end()) {
      found->second.lastUse = frame_;
    } else if (!sources_.hasFailed(*source) && ordered.insert(chunk).second) {
      orders.push_back({source, chunk, stage, source->keyAt(chunk)});
    }
  };

  // A local edit goes straight to full resolution, so that a brush does not blur what it touches.
  const bool isLocal = sources_.next() && lacksFew(*source);
  for (const int generations : {0, sketchGenerations, previewGenerations}) {
    if ((generations == 0) != isLocal || (generations == sketchGenerations && !withSketch))
      continue;
    for (const Chunk& chunk : visible_) {
      const bool hasBetter = has(*source, chunk) || has(*source, chunk.ancestor(1)) ||
                             has(*source, chunk.ancestor(previewGenerations));
      if (!hasBetter) want(chunk.ancestor(generations), StreamStage::Preview);
    }
  }
  const bool refine = source->key == sources_.latest()->key && !isLocal;
  if (refine) {
    for (const Chunk& chunk : visible_) want(chunk, StreamStage::Picture);
  }
  if (refine && view.renderDistance == 0) {
    // A coarse margin, so that panning does not uncover a void.
    const Box box = view.camera.visible();
    const Vec2 margin = (box.high - box.low) / 2;
    for (const Chunk& chunk :
         chunksOver({box.low - margin, box.high + margin}, view.level() + previewGenerations + 1)) {
      want(chunk, StreamStage::Margin);
    }
  }
  queue_.replace(orders);
}

void TileStream::choosePatches() {
  patches_.clear();
  if (!sources_.shown()) return;
  for (const Chunk& chunk : visible_) {
    if (addPatch(chunk, chunk.area())) continue;
    for (int generations = 1; generations <= furthestStandIn; ++generations) {
      if (addPatch(chunk.ancestor(generations), chunk.area())) break;
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
      addPatch(chunk.child(quarter), chunk.child(quarter).area());
    }
  }
}

void TileStream::evict() {
  if (bytes_ <= budgetBytes_) return;
  std::vector<std::pair<std::uint64_t, Queue::Key>> unused;
  for (const auto& [key, entry] : cache_) {
    if (entry.lastUse != frame_) unused.emplace_back(entry.lastUse, key);
  }
  std::sort(unused.begin(), unused.end());
  for (const auto& [lastUse, key] : unused) {
    if (bytes_ <= budgetBytes_) break;
    bytes_ -= cache_.extract(key).mapped().tile->bytes();
  }
}

bool TileStream::has(const TileSource& source, const Chunk& chunk) const {
  return cache_.contains({source.keyAt(chunk), chunk});
}

bool TileStream::lacksFew(const TileSource& source) const {
  const auto lacks = [&](const Chunk& chunk) { return !has(source, chunk); };
  return 2 * std::ranges::count_if(visible_, lacks) <= std::ssize(visible_);
}

bool TileStream::covers(const TileSource& source, int generations) const {
  return std::all_of(visible_.begin(), visible_.end(), [&](const Chunk& chunk) {
    for (int above = 0; above <= generations; ++above) {
      if (has(source, chunk.ancestor(above))) return true;
    }
    return false;
  });
}

bool TileStream::addPatch(const Chunk& chunk, const Box& area) {
  const auto found = cache_.find({sources_.shown()->keyAt(chunk), chunk});
  if (found == cache_.end()) return false;
  found->second.lastUse = frame_;
  patches_.push_back({found->second.tile, area});
  return true;
}

}  // namespace skerry
