#include "engine/layers/watersheds/river_tiles.h"

#include <algorithm>
#include <map>

#include "engine/core/hash.h"
#include "engine/graph/region_passes.h"
#include "engine/graph/window_lattice.h"
#include "engine/layers/rivers/river_features.h"
#include "engine/layers/watersheds/levels.h"
#include "engine/layers/watersheds/node_table.h"
#include "kernels/blend.h"
#include "kernels/grid_spline.h"

namespace skerry {
namespace {

// In cells of the network's level.
constexpr int riverTileCells = 128;
// No river reshapes the ground further from its centre line.
constexpr int riverMarginCells = 6;
// The kernel's cells are half as wide, so that each lists fewer segments.
constexpr int apronHalfCells = 2;

struct RiverTile : Bake {
  std::size_t bytes() const override {
    return rivers->bytes() + (lakeBeds ? lakeBeds->bytes() : 0);
  }

  std::shared_ptr<const RiverBake> rivers;
  /// Null if there are no lakes.
  std::shared_ptr<const NodeTable> lakeBeds;
};

// Appends the nodes near a tile, whose south-west corner is the new origin.
void addNodesNear(const BasinRivers& rivers, Vec2 offset, const Box& near,
                  std::vector<RiverNode>& nodes) {
  std::vector<int> numbers(rivers.nodes.size(), -1);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    RiverNode node = rivers.nodes[i];
    node.place = node.place + offset;
    if (!overlaps({node.place, node.place}, near)) continue;
    if (node.downstream >= 0) node.downstream = numbers[node.downstream];
    numbers[i] = static_cast<int>(nodes.size());
    nodes.push_back(node);
  }
}

RiverTile riverTileOf(const ShedRiverSource& source, const Patch& square, const CpuBackend& cpu) {
  const Landscape& landscape = *source.landscape;
  const double cellMetres = landscape.lattice.cellMetres(square.level);
  const double sideMetres = riverTileCells * cellMetres;
  const Patch patch = square.grown(riverMarginCells);
  const int side = 2 * (riverTileCells + apronHalfCells);
  RiverNetwork network{.cellMetres = cellMetres / 2,
                       .ground = SquareGrid<Ground>(side, Ground::Land),
                       .lakes = {.levels = {landscape.seaLevel}, .pools = SquareGrid<int>(side)},
                       .apronCells = apronHalfCells};

  std::vector<int> pools(patch.size());
  Sheet lakeBeds(patch.size());
  for (const auto& basin : basinsUnder(landscape, patch, patch.level, cpu)) {
    const auto rivers = riversOf(source, *basin, cpu);
    const Patch& own = rivers->patch;
    const Vec2 offset{static_cast<double>(own.column - square.column),
                      static_cast<double>(own.row - square.row)};
    addNodesNear(*rivers, offset * cellMetres,
                 grown({{}, {sideMetres, sideMetres}}, riverMarginCells * cellMetres),
                 network.nodes);
    if (rivers->pools.empty()) continue;
    std::map<int, int> numbers;
    patch.sharedWith(own).forEach([&](std::int64_t x, std::int64_t y, int) {
      const int lake = rivers->pools[own.cellAt(x, y)];
      if (lake == 0) return;
      const auto [entry, isNew] = numbers.emplace(lake, network.lakes.levels.size());
      if (isNew) network.lakes.levels.push_back(rivers->lakeLevels[lake]);
      pools[patch.cellAt(x, y)] = entry->second;
      lakeBeds[patch.cellAt(x, y)] = rivers->lakeBeds[own.cellAt(x, y)];
    });
  }

  const Sheet ground = wearOf(landscape, patch, cpu).height;
  for (int cell = 0; cell < side * side; ++cell) {
    const auto nodeOf = [](int halfCell) { return (halfCell - apronHalfCells + 1) >> 1; };
    const int node =
        patch.cellAt(square.column + nodeOf(cell % side), square.row + nodeOf(cell / side));
    network.lakes.pools[cell] = pools[node];
    if (ground[node] < landscape.seaLevel) network.ground[cell] = Ground::Ocean;
  }

  RiverTile tile;
  const Box box = landscape.lattice.boxOf(square);
  tile.rivers =
      std::make_shared<RiverBake>(Region{(box.low + box.high) / 2, sideMetres / 2}, network);
  if (network.lakes.levels.size() > 1) {
    const auto table = std::make_shared<NodeTable>(landscape.lattice, square);
    table->addPlane(lakeBeds, patch);
    tile.lakeBeds = table;
  }
  return tile;
}

class RiverTilePasses final : public RegionPasses {
 public:
  /// Without a bed, it gives the depths of the lakes' beds.
  RiverTilePasses(const ShedRiverSource& source, const std::optional<RiverBed>& bed)
      : RegionPasses(
            std::make_shared<WindowLattice>(riverTileCells * cellOf(source), cellOf(source) / 2, 0),
            source.hash(), bed ? bed->hash() : 0),
        source_(source),
        bed_(bed) {}

 private:
  static double cellOf(const ShedRiverSource& source) {
    const LevelLattice& lattice = source.landscape->lattice;
    return lattice.cellMetres(lattice.networkLevel());
  }

  // Views that are too coarse for the network's level go without.
  std::optional<int> gradeFor(const Region& /*tile*/, double detailMetres) const override {
    if (detailMetres > 2 * cellOf(source_)) return {};
    return exact;
  }

  double ownSeconds(const Region& /*tile*/, int /*grade*/) const override { return 0.01; }

  BakeCache::Pointer bake(const Region& tile, int /*grade*/, const CpuBackend& cpu) const override {
    const LevelLattice& lattice = source_.landscape->lattice;
    const Patch square = lattice.squareAround(tile.center, lattice.networkLevel(), riverTileCells);
    return std::make_shared<RiverTile>(riverTileOf(source_, square, cpu));
  }

  Pass passOf(const Region& /*tile*/, const BakeCache::Pointer& made) const override {
    const auto& tile = static_cast<const RiverTile&>(*made);
    if (bed_) return RiverBake::passOf(tile.rivers, *bed_);
    return tile.lakeBeds ? NodeTable::passOf(tile.lakeBeds, 0) : Pass{};
  }

  ShedRiverSource source_;
  std::optional<RiverBed> bed_;
};

}  // namespace

Field shedRivers(const ShedRiverSource& source, const RiverBed& bed, std::vector<Field> inputs,
                 Coordinate period) {
  const Field lakeBeds =
      makeField({.kernel = &kernels::grid_spline::kernel,
                 .inputs = {constantField(0)},
                 .passes = std::make_shared<RiverTilePasses>(source, std::nullopt),
                 .wrap = {period}});
  const kernels::blend::Args args{kernels::blend::blendSubtract, kernels::blend::maskNone};
  inputs[0] = makeField(
      {.kernel = &kernels::blend::kernel, .args = packArgs(args), .inputs = {inputs[0], lakeBeds}});
  return makeField({.kernel = &kernels::river_beds::kernel,
                    .inputs = std::move(inputs),
                    .outputCount = 4,
                    .passes = std::make_shared<RiverTilePasses>(source, bed),
                    .wrap = {period}});
}

FeatureSource shedRiverFeatures(const ShedRiverSource& source, const std::string& layerId) {
  const int level = source.landscape->lattice.networkLevel();
  const double cellMetres = source.landscape->lattice.cellMetres(level);
  const auto add = [=](const FeatureQuery& query, const CpuBackend& cpu, Features& features) {
    const LevelLattice& lattice = source.landscape->lattice;
    const Patch patch = lattice.patchAround(query.metres, level).grown(riverMarginCells);
    for (const auto& basin : basinsUnder(*source.landscape, patch, level, cpu)) {
      const auto rivers = riversOf(source, *basin, cpu);
      const Vec2 origin = lattice.boxOf(rivers->patch).low;
      addRiverCourses(rivers->nodes, origin, layerId, query, features);
      const LakeGrid pools{origin, cellMetres, rivers->patch.width,
                           static_cast<int>(rivers->pools.size()),
                           [&](int cell) { return rivers->pools[cell]; }};
      addLakeSites(lakeSitesOf(pools, rivers->lakeLevels), layerId, query.metres, features);
    }
  };
  // The lattice repeats by itself.
  return {.add = add, .widestMetres = widestRiverCells * cellMetres};
}

}  // namespace skerry
