#include "engine/layers/drawn/water_floor.h"

#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/node_tiles.h"
#include "engine/layers/watersheds/patch.h"

namespace skerry {
namespace {

constexpr double floorCellMetres = 4;
constexpr double embankmentMetres = 128;
constexpr double embankmentSlope = 0.8;
constexpr float noFloor = -1e7;

class FloorTiles final : public NodeTilePasses {
 public:
  FloorTiles(const DrawnArgs& args, const Field& water)
      : NodeTilePasses(args, water.hash(), nullptr, floorCellMetres), water_(water) {}

  std::uint64_t hashWithin(const Box& metres) const override {
    const double reach = embankmentMetres + TileNodes::side * floorCellMetres;
    return hashOf(std::string_view("floor"), water_.hashWithin(grown(metres, reach)),
                  args().seaLevel);
  }

 private:
  bool touches(const Box& /*metres*/) const override { return true; }
  std::uint64_t hashOfTile(const TileNodes& nodes) const override {
    return hashWithin(nodes.box());
  }

  std::vector<NodeMarks> marksAt(const TileNodes& nodes, const CpuBackend& cpu) const override {
    const int margin = static_cast<int>(embankmentMetres / nodes.cellMetres) + 1;
    const Patch patch = Patch{0, 0, 0, TileNodes::side, TileNodes::side}.grown(margin);
    Sheet floor = nodes.sample(water_, cpu, margin);
    for (float& level : floor) level = level > args().seaLevel ? level + 0.3F : noFloor;
    floor = dilated(dilated(floor, patch), patch);
    spreadSideways(floor, patch, static_cast<float>(embankmentSlope * nodes.cellMetres));
    std::vector<NodeMarks> marks(TileNodes::count);
    for (int i = 0; i < std::ssize(marks); ++i)
      marks[i] = {floor[patch.cellAt(i % TileNodes::side, i / TileNodes::side)], 2};
    return marks;
  }

  Program water_;
};

class FloorPasses final : public PassSource {
 public:
  FloorPasses(const DrawnArgs& args, const Field& water, std::shared_ptr<const PassSource> user)
      : tiles_(args, water), user_(std::move(user)) {}

  std::uint64_t hash() const override { return hashOf(tiles_.hash(), user_->hash()); }
  bool variesByPlace() const override { return true; }
  std::uint64_t hashWithin(const Box& metres) const override {
    return user_->hashWithin(metres) == 0 ? 0 : tiles_.hashWithin(metres);
  }
  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override {
    if (user_->hashWithin(grown(samples.bounds(), 4 * detailMetres)) != 0)
      tiles_.forEachPass(samples, detailMetres, cpu, run);
  }

 private:
  FloorTiles tiles_;
  std::shared_ptr<const PassSource> user_;
};

}  // namespace

Field waterFloor(const LayerContext& layer, std::shared_ptr<const PassSource> user,
                 const Wrap& wrap) {
  if (layer.channels().find("river") == nullptr) return constantField(noFloor);
  return drawnSelection(
      constantField(noFloor),
      std::make_shared<const FloorPasses>(drawnArgs(layer, kernels::drawn_ground::modeLift),
                                          layer.channels().field("water_level"), std::move(user)),
      wrap);
}

}  // namespace skerry
