#include "engine/layers/shaping/water_nearness.h"

#include "engine/core/exact_math.h"
#include "engine/graph/bake_plan.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/node_tiles.h"
#include "engine/layers/shaping/lattice_axis.h"
#include "kernels/water_kind.h"

namespace skerry {
namespace {

// Along a row, the squared cells to the nearest of `squared`'s own, looking `reach` either way. The
// result is transposed, and lacks that many cells at both ends.
std::vector<float> nearestAlongRows(const std::vector<float>& squared, int width, int reach) {
  const int height = static_cast<int>(squared.size()) / width;
  const int kept = width - 2 * reach;
  std::vector<float> result(static_cast<std::size_t>(kept) * height);
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < kept; ++column) {
      const float* middle = &squared[row * width + column + reach];
      float least = *middle;
      for (int k = 1; k <= reach && static_cast<float>(k * k) < least; ++k)
        least = std::min(least, std::min(middle[k], middle[-k]) + static_cast<float>(k * k));
      result[column * height + row] = least;
    }
  }
  return result;
}

class WaterNearnessPasses final : public NodeTilePasses {
 public:
  WaterNearnessPasses(const DrawnArgs& args, const Field& wetness, double distance, double fade,
                      Coordinate period)
      : NodeTilePasses(args, hashOf(wetness.hash(), distance, fade, period), nullptr,
                       cellOf(distance + fade)),
        wetness_(std::make_shared<const Program>(wetness)),
        cell_(cellOf(distance + fade)),
        distance_(distance),
        fade_(std::max(fade, cell_ / 4)),
        period_(period) {}

  // It is no edit, but tiles are still keyed by the water near them.
  bool isDrawn() const override { return false; }
  bool variesByPlace() const override { return wetness_->variesByPlace(); }
  std::uint64_t hashWithin(const Box& metres) const override {
    return hashOf(wetness_->hashWithin(grown(metres, reach())), distance_, fade_);
  }
  std::uint64_t hash() const override { return hashOf(wetness_->hash(), distance_, fade_); }
  std::vector<PassInput> inputs() const override {
    return {{wetness_, reach() + TileNodes::side * cell_}};
  }
  double secondsUnder(Vec2 spanMetres, double stepMetres) const override {
    const double tile = std::max(TileNodes::side * cell_, stepMetres);
    const double nodes =
        2.5 * TileNodes::count * (spanMetres.x / tile + 1) * (spanMetres.y / tile + 1);
    return nodes * (2e-8 + wetness_->secondsPerSample());
  }

 private:
  static double cellOf(double reachMetres) { return cellFor(std::max(reachMetres / 10, 1.0)); }
  double reach() const { return distance_ + fade_ + 8 * cell_; }

  bool touches(const Box& /*metres*/) const override { return true; }
  std::uint64_t hashOfTile(const TileNodes& nodes) const override {
    return hashWithin(grown(nodes.box(), 8 * nodes.cellMetres));
  }

  // The tile's nodes do not repeat with the world's period, so distances are measured on a lattice
  // that does. Without a period, the two are the same.
  std::vector<NodeMarks> marksAt(const TileNodes& nodes, const CpuBackend& cpu) const override {
    const double pitch = std::max(cellForPeriod(nodes.cellMetres, period_), nodes.cellMetres / 2);
    const int margin = static_cast<int>((distance_ + fade_) / pitch) + 4;
    const int side = static_cast<int>(TileNodes::side * nodes.cellMetres / pitch) + 3;
    const Vec2 corner{std::floor(nodes.first.x / pitch), std::floor(nodes.first.y / pitch)};
    std::vector<Coordinate> x;
    std::vector<Coordinate> y;
    for (int k = -margin; k < side + margin; ++k) {
      x.push_back(toCoordinate((corner.x + k) * pitch));
      y.push_back(toCoordinate((corner.y + k) * pitch));
    }
    std::vector<float> squared = cpu.sample(*wetness_, Samples::grid(x, y), nodes.detailMetres);
    for (float& value : squared) value = value > 0.5F ? 0 : static_cast<float>(margin * margin);
    const int width = side + 2 * margin;
    squared = nearestAlongRows(nearestAlongRows(squared, width, margin), width, margin);

    std::vector<NodeMarks> marks(TileNodes::count);
    nodes.forEachIn(nodes.box(), [&](int index, Vec2 metres) {
      const Vec2 place = metres / pitch - corner;
      const int column = static_cast<int>(place.x);
      const int row = static_cast<int>(place.y);
      const auto along = [&](int first) {
        return exact::mix(std::sqrt(double{squared[first]}), std::sqrt(double{squared[first + 1]}),
                          place.x - column);
      };
      const double cells =
          exact::mix(along(row * side + column), along((row + 1) * side + column), place.y - row);
      // The shore lies between a wet node and a dry one.
      marks[index].share = 1 - ((cells - 0.5) * pitch - distance_) / fade_;
    });
    return marks;
  }

  std::shared_ptr<const Program> wetness_;
  double cell_;
  double distance_;
  double fade_;
  Coordinate period_;
};

}  // namespace

Field waterNearness(const LayerContext& layer, WaterKind kind, double distanceMetres,
                    double fadeMetres) {
  const ChannelSet& channels = layer.channels();
  const kernels::water_kind::Args water{uniformReal(layer.world().seaLevel),
                                        kind != WaterKind::Fresh ? 1.0F : 0.0F,
                                        kind != WaterKind::Sea ? 1.0F : 0.0F};
  const Field wetness =
      makeField({.kernel = &kernels::water_kind::kernel,
                 .args = packArgs(water),
                 .inputs = {channels.field("height"), channels.field("water_level"),
                            channels.field("river"), channels.field("inland")}});
  DrawnArgs args = drawnArgs(layer, kernels::drawn_ground::modeLevel);
  args.level = 1;
  const Field near =
      drawnSelection(constantField(0),
                     std::make_shared<const WaterNearnessPasses>(args, wetness, distanceMetres,
                                                                 fadeMetres, layer.world().period),
                     {layer.world().period});
  return fadedField(near, constantField(1), wetness);
}

}  // namespace skerry
