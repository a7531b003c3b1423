#include "engine/layers/watersheds/tiles.h"

#include <algorithm>
#include <utility>

#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/graph/region_passes.h"
#include "engine/graph/window_lattice.h"
#include "engine/layers/watersheds/levels.h"
#include "engine/layers/watersheds/node_table.h"
#include "kernels/grid_spline.h"

namespace skerry {
namespace {

constexpr int tileCells = 128;
// Views of the whole world need this one.
constexpr int coarsestLevel = -16;
// Added relief fades in over this many cells from a stream.
constexpr int bankCells = 4;

Sheet keptShares(const Landscape& landscape, const Wear& wear) {
  Sheet kept = wear.sediment;
  for (float& share : kept) share = (1 - share) * (1 - landscape.age * landscape.age);
  return kept;
}

Sheet ridgesOf(const Wear& wear, float cellMetres, float streamFlow) {
  Sheet around = wear.height;
  soften(around, wear.patch, 3);
  Sheet ridges(around.size());
  for (std::size_t cell = 0; cell < ridges.size(); ++cell) {
    const float convexity = 3 * (wear.height[cell] - around[cell]) / cellMetres;
    const float wetness = wear.flow[cell] / (wear.flow[cell] + 4 * streamFlow);
    ridges[cell] =
        std::clamp(convexity - std::max(wetness, 0.6F * wear.sediment[cell]), -1.0F, 1.0F);
  }
  return ridges;
}

Sheet hillsidesOf(const Wear& wear, float cellMetres, float streamFlow, float bankMetres) {
  Sheet near = wear.flow;
  // Above 1, so that the stream's neighbours are kept clear too.
  const float loss = std::min(cellMetres / bankMetres, 1.0F);
  for (float& value : near) value = std::clamp(2 * value / streamFlow - 0.5F, 0.0F, 1 + loss);
  spreadSideways(near, wear.patch, std::max(loss, 1.0F / bankCells));
  Sheet slopes = slopesOf(wear.height, wear.patch, cellMetres);
  soften(slopes, wear.patch, 2);
  for (std::size_t cell = 0; cell < near.size(); ++cell) {
    const float steepness = std::clamp((slopes[cell] - 0.06F) / 0.35F, 0.0F, 1.0F);
    near[cell] = std::max(1 - near[cell], 0.0F) * (1 - wear.sediment[cell]) * steepness;
  }
  return near;
}

// About what the finer levels will take off. Its share of a cell's fall was fitted to the presets.
void anticipateWear(const Landscape& landscape, const Wear& wear, Sheet& base) {
  const LevelLattice& lattice = landscape.lattice;
  const double unworked =
      1 - lattice.cellMetres(lattice.finestLevel()) / lattice.cellMetres(wear.patch.level);
  const auto share = static_cast<float>(0.6 * landscape.age * unworked);
  const Sheet falls = slopesOf(wear.height, wear.patch, 1);
  for (std::size_t cell = 0; cell < base.size(); ++cell) {
    const float aboveSea = std::max(wear.height[cell] - landscape.seaLevel, 0.0F);
    base[cell] -= std::min(share * falls[cell], aboveSea / 3) * (1 - wear.sediment[cell]);
  }
}

std::shared_ptr<NodeTable> tileOf(const Landscape& landscape, const Patch& served,
                                  const CpuBackend& cpu) {
  const LevelLattice& lattice = landscape.lattice;
  const Patch patch = NodeTable::neededFor(served).grown(bankCells + 2);
  Wear wear = patch.level > 0 ? wearOf(landscape, patch, cpu) : Wear(patch);
  if (patch.level <= 0) wear.height = landscape.heightsOf(patch, cpu);

  const Sheet kept = keptShares(landscape, wear);
  Sheet base = wear.height;
  if (patch.level < lattice.finestLevel()) anticipateWear(landscape, wear, base);
  if (landscape.age < 1) {
    const Sheet input = landscape.heightsOf(patch, cpu);
    for (std::size_t cell = 0; cell < base.size(); ++cell) base[cell] -= kept[cell] * input[cell];
  }

  const auto cellMetres = static_cast<float>(lattice.cellMetres(patch.level));
  const auto networkMetres = static_cast<float>(lattice.cellMetres(lattice.networkLevel()));
  const float streamMetres = std::max(cellMetres, networkMetres);
  const float streamFlow = leastStreamCells * streamMetres * streamMetres * 1e-6F;
  auto table = std::make_shared<NodeTable>(lattice, served);
  table->addPlane(base, patch);
  table->addPlane(kept, patch);
  // A line that is one cell wide would lose a third of its value to the spline.
  table->addPlane(dilated(wear.flow, patch), patch);
  table->addPlane(wear.sediment, patch);
  table->addPlane(ridgesOf(wear, cellMetres, streamFlow), patch);
  table->addPlane(hillsidesOf(wear, cellMetres, streamFlow, networkMetres), patch);
  return table;
}

class TilePasses final : public RegionPasses {
 public:
  TilePasses(const Landscape& landscape, int level, ShedPlane plane)
      : RegionPasses(tilesOf(landscape.lattice.cellMetres(level)),
                     hashOf(std::string_view("eroded tile"), landscape.hash(), level,
                            landscape.lattice.networkLevel()),
                     static_cast<int>(plane)),
        landscape_(landscape),
        level_(level),
        plane_(plane) {}

 private:
  static std::shared_ptr<const RegionLayout> tilesOf(double cellMetres) {
    return std::make_shared<WindowLattice>(tileCells * cellMetres, cellMetres / 2, 0);
  }

  std::optional<int> gradeFor(const Region& /*tile*/, double /*detailMetres*/) const override {
    return exact;
  }
  double ownSeconds(const Region& /*tile*/, int /*grade*/) const override { return 1e-3; }

  BakeCache::Pointer bake(const Region& tile, int /*grade*/, const CpuBackend& cpu) const override {
    return tileOf(landscape_, landscape_.lattice.squareAround(tile.center, level_, tileCells), cpu);
  }

  Pass passOf(const Region& /*tile*/, const BakeCache::Pointer& made) const override {
    return NodeTable::passOf(std::static_pointer_cast<const NodeTable>(made),
                             static_cast<int>(plane_));
  }

  const Landscape& landscape_;
  int level_;
  ShedPlane plane_;
};

// A cache that holds this bake is surveying one basin, which then stands for the whole landscape.
BakeOrder surveyOrder(std::uint64_t landscapeHash) {
  return {hashOf(std::string_view("survey"), landscapeHash)};
}

class LevelPasses final : public PassSource {
 public:
  LevelPasses(std::shared_ptr<const Landscape> landscape, ShedPlane plane)
      : landscape_(std::move(landscape)),
        plane_(plane),
        finest_(*landscape_, landscape_->lattice.finestLevel(), plane),
        survey_(surveyOrder(landscape_->hash())) {}

  std::uint64_t hash() const override { return finest_.hash(); }

  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override {
    if (const auto survey = cpu.bakes().find(survey_)) {
      return run(NodeTable::passOf(std::static_pointer_cast<const NodeTable>(survey),
                                   static_cast<int>(plane_)));
    }
    const int level =
        cpu.isForViews() ? levelFor(landscape_->lattice, detailMetres) : levelForGame(detailMetres);
    if (level == landscape_->lattice.finestLevel())
      return finest_.forEachPass(samples, 0, cpu, run);
    TilePasses(*landscape_, level, plane_).forEachPass(samples, 0, cpu, run);
  }

  std::vector<PassInput> inputs() const override {
    return {{landscape_->land, 2 * landscape_->lattice.blockMetres()}};
  }
  const RegionLayout* layout() const override { return finest_.layout(); }
  std::uint64_t bakeHash() const override { return finest_.bakeHash(); }
  double secondsUnder(Vec2 spanMetres, double stepMetres) const override {
    return finest_.secondsUnder(spanMetres, stepMetres) +
           secondsToWear(*landscape_, spanMetres, stepMetres);
  }
  void listBakes(const Box& metres, double detailMetres,
                 std::vector<PendingBake>& bakes) const override {
    const auto tiles =
        std::make_shared<const TilePasses>(*landscape_, levelForGame(detailMetres), plane_);
    std::vector<PendingBake> own;
    tiles->listBakes(metres, 0, own);
    for (PendingBake& bake : own)
      bakes.push_back({bake.region,
                       [tiles, make = std::move(bake.make)](const CpuBackend& cpu) { make(cpu); }});
  }

 private:
  // The top level is cheap, and much nearer the truth than land that is not eroded at all.
  int levelForGame(double detailMetres) const {
    const int level = levelFor(landscape_->lattice, detailMetres);
    return level < -2 ? level : std::max(level, 1);
  }

  std::shared_ptr<const Landscape> landscape_;
  ShedPlane plane_;
  TilePasses finest_;
  BakeOrder survey_;
};

}  // namespace

int levelFor(const LevelLattice& lattice, double detailMetres) {
  int level = lattice.finestLevel();
  while (level > coarsestLevel && lattice.cellMetres(level) < detailMetres) --level;
  // Level 0 would sample the input exactly, which a view so far off has no need of.
  return level == 0 ? -1 : level;
}

Field shedField(const std::shared_ptr<const Landscape>& landscape, ShedPlane plane,
                Coordinate period) {
  return makeField({.kernel = &kernels::grid_spline::kernel,
                    .inputs = {constantField(0)},
                    .passes = std::make_shared<LevelPasses>(landscape, plane),
                    .wrap = {period}});
}

std::vector<float> addedAlongStreams(const Landscape& landscape, const SolvedBasin& basin,
                                     const Program& eroded, const Program& height,
                                     std::span<const Vec2> places, const CpuBackend& cpu) {
  if (places.empty() || height.hash() == eroded.hash()) return std::vector<float>(places.size());

  // Sharpened, so that the spline comes down to the valleys' beds.
  const Wear& wear = basin.wear;
  Sheet beds = wear.height;
  soften(beds, wear.patch, 1);
  for (std::size_t cell = 0; cell < beds.size(); ++cell)
    beds[cell] = 2 * wear.height[cell] - beds[cell];
  Patch square = wear.patch;
  square.width = square.height = std::max(square.width, square.height);
  auto table = std::make_shared<NodeTable>(landscape.lattice, square);
  const Sheet none(beds.size());
  const Sheet wet(beds.size(), -1);
  for (const Sheet* plane :
       {&std::as_const(beds), &none, &wear.flow, &wear.sediment, &wet, &none}) {
    table->addPlane(*plane, wear.patch);
  }

  // Whatever is baked from the stand-in must not reach the caller's cache.
  Work work = currentWork();
  work.pins = nullptr;
  const WorkScope scope(std::move(work));
  // It is never trimmed, which could drop the stand-in. checkQuickToBake() bounds what it holds.
  const CpuBackend surveyor = cpu.withStandIns(std::make_shared<BakeCache>(SIZE_MAX));
  surveyor.bakes().obtain(surveyOrder(landscape.hash()), [&] { return table; });
  std::vector<float> added = surveyor.sampleAt(height, places);
  const std::vector<float> before = surveyor.sampleAt(eroded, places);
  for (std::size_t i = 0; i < added.size(); ++i) added[i] -= before[i];
  return added;
}

}  // namespace skerry
