#include "view3d/chunk_source.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/recipe/terrain.h"
#include "view3d/chunk_shade.h"

namespace skerry {

namespace {

/// What paint leaves bare in a recipe with no other materials.
constexpr std::string_view unpaintedChannel = "material_ground";

std::vector<std::string> namedMaterials(const Plan& plan) {
  std::vector<std::string> names;
  for (const Channel& channel : plan.channels()) {
    if (channel.name.starts_with("material_") && channel.name != unpaintedChannel)
      names.push_back(channel.name);
  }
  return names;
}

Program chunkProgram(const Plan& plan) {
  std::vector<Field> fields = {plan.field("height"), plan.field("water_level"),
                               plan.field("color")};
  for (const std::string& name : namedMaterials(plan)) fields.push_back(plan.field(name));
  const std::size_t beforeTrees = fields.size();
  for (const Scatter& layer : plan.scatters()) {
    if (layer.kind != ScatterKind::Tree) continue;
    if (fields.size() == beforeTrees) fields.push_back(plan.field("biome"));
    fields.push_back(layer.chance);
  }
  return Program(fields);
}

// A cell is a pixel or two on screen, so smaller items would not show.
double drawnRankLimit(const ScatterSampler& scatter, int layer, const ChunkKey& key) {
  constexpr double mostCandidates = 6000;
  return scatter.rankLimit(layer, key.sizeMetres(), mostCandidates, chunkSpacing(key.level));
}

/// How far outside a chunk its items are sought, for their shadows.
double shadowMargin(const Scatter& layer, const ChunkKey& key) {
  return std::min(longestShadowSizes * layer.sizeMetres, 2 * key.sizeMetres());
}

void addItems(BuiltChunk& chunk, const ChunkSource& source, int layer, const ChunkKey& key) {
  const double parentLimit = drawnRankLimit(source.scatter, layer, key.parent());
  const Box sought = grown(key.area(), shadowMargin(source.scatter.layers()[layer], key));
  for (const ScatterItem& item : source.scatter.itemsIn(
           layer, sought, *source.backend, drawnRankLimit(source.scatter, layer, key))) {
    const ItemForm form = item.kind == ScatterKind::Rock ? ItemForm::Rock
                          : item.isConifer()             ? ItemForm::Conifer
                                                         : ItemForm::Broadleaf;
    const Vec2 place = item.place - key.origin();
    chunk.woods.casters.push_back({place, item.height, item.size, form});
    const Vec2 cell = place / chunkSpacing(key.level);
    if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) >= chunkCells) continue;
    const Color color = item.color();
    chunk.items[(cell.x < patchCells ? 0 : 1) + (cell.y < patchCells ? 0 : 2)].push_back(
        {{static_cast<float>(cell.x), static_cast<float>(cell.y), item.size,
          item.rank < parentLimit ? 1.0F : 0.0F},
         {color.red, color.green, color.blue, static_cast<std::uint8_t>(form)}});
  }
}

/// From 0 to 255. A mixed wood goes by whether a tree's id is odd.
std::uint8_t coniferShare(float biomeId) {
  ScatterItem tree{.biome = static_cast<Biome>(static_cast<unsigned>(biomeId))};
  const bool ifEven = tree.isConifer();
  tree.id = 1;
  return static_cast<std::uint8_t>((ifEven ? 128 : 0) + (tree.isConifer() ? 127 : 0));
}

/// `planes` are the biome and the chance of each layer of trees.
void addCanopy(ChunkWoods& woods, const ScatterSampler& scatter, const ChunkKey& key,
               std::span<const std::vector<float>> planes) {
  constexpr double crownAreaPerSquareSize = 0.3;
  woods.canopy.resize(std::size_t{chunkSide} * chunkSide);
  std::size_t plane = 0;
  for (int layer = 0; layer < std::ssize(scatter.layers()); ++layer) {
    const Scatter& trees = scatter.layers()[layer];
    if (trees.kind != ScatterKind::Tree) continue;
    const std::vector<float>& chances = planes[++plane];
    const double drawn = drawnRankLimit(scatter, layer, key);
    const double crowns =
        trees.expectedCandidates(crownAreaPerSquareSize * trees.sizeMetres * trees.sizeMetres);
    for (int texel = 0; texel < chunkSide * chunkSide; ++texel) {
      const int index =
          (texel / chunkSide + chunkApron) * chunkPaddedSide + texel % chunkSide + chunkApron;
      auto& [area, conifers] = woods.canopy[texel];
      const double added = std::max(chances[index] - drawn, 0.0) * crowns;
      area = static_cast<std::uint8_t>(std::min(area + 128 * added, 255.0));
      conifers = coniferShare(planes[0][index]);
    }
  }
}

}  // namespace

ChunkSource::ChunkSource(const Plan& plan, std::shared_ptr<const Backend> onBackend)
    : backend(std::move(onBackend)),
      program(chunkProgram(plan)),
      lacksMaterials(namedMaterials(plan).empty() ||
                     std::ranges::count(plan.channels(), unpaintedChannel, &Channel::name) > 0),
      scatter(plan),
      seaLevel(plan.world().seaLevel) {
  for (const std::string& name : namedMaterials(plan)) looks.push_back(lookOfMaterial(name));
  key = hashOf(program.hash(), scatter.hash(), settingsHash());
}

std::uint64_t ChunkSource::settingsHash() const {
  Hash hash;
  hash.add(backend->name()).add(seaLevel).add(static_cast<int>(lacksMaterials));
  for (const GroundLook look : looks) hash.add(static_cast<int>(look));
  return hash.value();
}

std::uint64_t ChunkSource::keyAt(const ChunkKey& place) const {
  const Box read =
      grown(place.area(), (chunkApron + Program::viewMarginPixels) * chunkSpacing(place.level));
  double margin = 0;
  for (const Scatter& layer : scatter.layers())
    margin = std::max(margin, shadowMargin(layer, place));
  return hashOf(program.hashWithin(read), scatter.hash(grown(read, margin)), settingsHash());
}

BuiltChunk ChunkSource::make(const ChunkKey& place) const {
  const double spacing = chunkSpacing(place.level);
  const Vec2 first = place.origin() - Vec2{chunkApron, chunkApron} * spacing;
  const auto columns = spacedCoordinates(first.x, spacing, chunkPaddedSide);
  const auto rows = spacedCoordinates(first.y, spacing, chunkPaddedSide);
  auto planes = samplePlanes(*backend, program, Samples::grid(columns, rows), spacing);
  BuiltChunk chunk = buildChunk({std::move(planes[0]), std::move(planes[1]), std::move(planes[2])},
                                spacing, seaLevel);
  addLooks(chunk.texels, looks, std::span(planes).subspan(3));
  if (scatter.layers().empty()) return chunk;
  addCanopy(chunk.woods, scatter, place, std::span(planes).subspan(3 + looks.size()));
  for (int layer = 0; layer < std::ssize(scatter.layers()); ++layer)
    addItems(chunk, *this, layer, place);
  return chunk;
}

}  // namespace skerry
