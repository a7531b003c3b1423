#include "view3d/chunk_set.h"

#include <algorithm>
#include <cmath>

namespace skerry {

std::size_t ChunkSet::bytes() const {
  constexpr std::size_t heights = sizeof(float) * chunkPaddedSide * chunkPaddedSide;
  constexpr std::size_t lightMaps = 3 * sizeof(std::uint16_t) * chunkSide * chunkSide;
  std::size_t total = chunks_.size() * (heights + lightMaps);
  for (const auto& [key, held] : chunks_) {
    const ResidentChunk& chunk = *held.chunk;
    total += chunk.textures.bytes() + chunk.items.bytes() +
             std::span(chunk.woods.casters).size_bytes() +
             std::span(chunk.woods.canopy).size_bytes();
  }
  return total;
}

bool ChunkSet::borrow(const ChunkSet& other) {
  if (!source_->program.variesByPlace() && !other.source_->program.variesByPlace()) return false;
  chunks_ = other.chunks_;
  std::size_t stale = 0;
  for (auto& [key, held] : chunks_) {
    held.isStale = held.madeAs != source_->keyAt(key);
    stale += held.isStale ? 1 : 0;
  }
  if (3 * stale > 2 * chunks_.size()) chunks_.clear();
  selections_ = other.selections_;
  needsRelighting_ = other.needsRelighting_;
  return !chunks_.empty();
}

void ChunkSet::add(const ChunkKey& key, BuiltChunk chunk, double emergence) {
  ChunkTextures textures(chunk);
  ChunkItems items(chunk);
  const bool replaces = isStale(key);
  needsRelighting_ = needsRelighting_ || replaces;
  chunks_[key] = {
      std::make_shared<ResidentChunk>(ResidentChunk{
          std::move(chunk.relief), std::move(textures), std::move(items), std::move(chunk.woods),
          std::nullopt, std::nullopt, replaces ? 1 : emergence}),
      source_->keyAt(key), false, selections_};
}

const ResidentChunk* ChunkSet::find(const ChunkKey& key) const {
  const auto found = chunks_.find(key);
  return found == chunks_.end() ? nullptr : found->second.chunk.get();
}

bool ChunkSet::isStale(const ChunkKey& key) const {
  const auto found = chunks_.find(key);
  return found != chunks_.end() && found->second.isStale;
}

ChunkSelection ChunkSet::select(const ViewFrustum& frustum) {
  ChunkSelection selection = selectChunks(frustum, [&](const ChunkKey& key) {
    const ResidentChunk* chunk = find(key);
    return chunk != nullptr ? &chunk->relief : nullptr;
  });
  ++selections_;
  for (const WantedChunk& wanted : selection.wanted) {
    const auto found = chunks_.find(wanted.key);
    if (found != chunks_.end()) found->second.lastWanted = selections_;
  }

  // Keys sort finest first, so a child never outlasts its parent.
  std::vector<std::pair<std::uint64_t, ChunkKey>> spare;
  for (const auto& [key, chunk] : chunks_) {
    if (chunk.lastWanted != selections_) spare.emplace_back(chunk.lastWanted, key);
  }
  std::sort(spare.begin(), spare.end());
  for (std::size_t index = 0; index + spareChunks < spare.size(); ++index) {
    chunks_.erase(spare[index].second);
  }
  return selection;
}

void ChunkSet::light(const ChunkSelection& selection, const ViewSettings& settings) {
  const double sunAzimuthDegrees = settings.sunAzimuthDegrees;
  const auto isLit = [&](const ResidentChunk* chunk) {
    return chunk != nullptr && chunk->light && chunk->light->sunAzimuthDegrees == sunAzimuthDegrees;
  };
  const auto waits = [&](const WantedChunk& wanted) { return isStale(wanted.key); };
  if (needsRelighting_ && std::ranges::none_of(selection.wanted, waits)) {
    needsRelighting_ = false;
    for (auto& [key, held] : chunks_) held.chunk->light.reset();
  }
  for (const WantedChunk& wanted : selection.wanted) {
    const auto found = chunks_.find(wanted.key);
    if (found == chunks_.end() || isLit(found->second.chunk.get())) continue;
    const ChunkLight* inherited = nullptr;
    if (wanted.key.level < standaloneChunkLevel) {
      const ResidentChunk* parent = find(wanted.key.parent());
      if (!isLit(parent)) continue;
      inherited = &*parent->light;
    }
    ResidentChunk& chunk = *found->second.chunk;
    chunk.light = lightChunk(wanted.key, chunk.relief, inherited, sunAzimuthDegrees);
    chunk.textures.setLight(*chunk.light);
  }

  const ShadeLight shade{ViewPose{{}, sunAzimuthDegrees, settings.sunElevationDegrees}.forward(),
                         settings.exaggeration};
  for (const WantedChunk& wanted : selection.wanted) {
    const auto found = chunks_.find(wanted.key);
    if (found == chunks_.end()) continue;
    ResidentChunk& chunk = *found->second.chunk;
    if (chunk.woods.canopy.empty() || std::exchange(chunk.shadedBy, shade) == shade) continue;
    chunk.textures.setWoods(
        shadeChunk(chunk.woods, chunk.relief, chunkSpacing(wanted.key.level), shade));
  }
}

bool ChunkSet::emerge(double amount) {
  const bool changes = isEmerging();
  for (auto& [key, held] : chunks_)
    held.chunk->emergence = std::min(1.0, held.chunk->emergence + amount);
  return changes;
}

bool ChunkSet::isEmerging() const {
  return std::any_of(chunks_.begin(), chunks_.end(),
                     [](const auto& entry) { return entry.second.chunk->emergence < 1; });
}

double ChunkSet::surfaceHeight(Vec2 position, double detailMetres) const {
  // Blending two levels keeps the height continuous in the detail.
  const double level = std::log2(std::max(1.0, detailMetres / chunkSpacing(0)));
  const int finer = static_cast<int>(level);
  const double fine = heightFromLevel(position, finer).value_or(source_->seaLevel);
  if (level == finer) return fine;
  return std::lerp(fine, heightFromLevel(position, finer + 1).value_or(fine), level - finer);
}

std::optional<double> ChunkSet::heightFromLevel(Vec2 position, int level) const {
  const int coarsest = chunks_.empty() ? -1 : chunks_.rbegin()->first.level;
  for (; level <= coarsest; ++level) {
    const ChunkKey key = ChunkKey::containing(position, level);
    const ResidentChunk* chunk = find(key);
    if (chunk == nullptr) continue;
    const double height =
        chunk->relief.heightAt((position - key.origin()) / chunkSpacing(key.level));
    if (chunk->emergence == 1) return height;
    return std::lerp(heightFromLevel(position, level + 1).value_or(height), height,
                     chunk->emergence);
  }
  return std::nullopt;
}

}  // namespace skerry
