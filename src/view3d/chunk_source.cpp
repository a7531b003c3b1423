#include "view3d/chunk_source.h"

#include "engine/core/hash.h"
#include "engine/recipe/terrain.h"

namespace skerry {

namespace {

// A cell is a pixel or two on screen, so smaller items would not show.
void addItems(BuiltChunk& chunk, const ChunkSource& source, int layer, const ChunkKey& key) {
  constexpr double mostCandidates = 6000;
  const auto limitOf = [&](const ChunkKey& own) {
    return source.scatter.rankLimit(layer, own.sizeMetres(), mostCandidates,
                                    chunkSpacing(own.level));
  };
  const double parentLimit = limitOf(key.parent());
  for (const ScatterItem& item :
       source.scatter.itemsIn(layer, key.area(), *source.backend, limitOf(key))) {
    const Vec2 cell = (item.place - key.origin()) / chunkSpacing(key.level);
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
      key(hashOf(program.hash(), scatter.hash(), backend->name(), seaLevel)) {}

std::uint64_t ChunkSource::keyAt(const ChunkKey& place) const {
  const Box read =
      grown(place.area(), (chunkApron + Program::viewMarginPixels) * chunkSpacing(place.level));
  return hashOf(program.hashWithin(read), scatter.hash(read), backend->name(), seaLevel);
}

BuiltChunk ChunkSource::make(const ChunkKey& place) const {
  const double spacing = chunkSpacing(place.level);
  const Vec2 first = place.origin() - Vec2{chunkApron, chunkApron} * spacing;
  const auto columns = spacedCoordinates(first.x, spacing, chunkPaddedSide);
  const auto rows = spacedCoordinates(first.y, spacing, chunkPaddedSide);
  auto planes = samplePlanes(*backend, program, Samples::grid(columns, rows), spacing);
  BuiltChunk chunk = buildChunk({std::move(planes[0]), std::move(planes[1]), std::move(planes[2])},
                                spacing, seaLevel);
  for (int layer = 0; layer < std::ssize(scatter.layers()); ++layer)
    addItems(chunk, *this, layer, place);
  return chunk;
}

}  // namespace skerry
