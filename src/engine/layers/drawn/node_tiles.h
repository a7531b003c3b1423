#pragma once

#include "engine/layers/drawn/drawn_passes.h"

namespace skerry {

/// The nodes of a square of a lattice that is fixed in the world, south row first.
struct TileNodes {
  static constexpr int side = kernels::drawn_ground::tileNodes;
  static constexpr std::size_t count = std::size_t{side} * side;

  Vec2 first;
  double cellMetres = 0;
  /// For whatever it samples. It is 0 unless the tile is a view's coarser one.
  double detailMetres = 0;

  Vec2 placeOf(int column, int row) const {
    return first + Vec2{static_cast<double>(column), static_cast<double>(row)} * cellMetres;
  }
  Box box() const { return {first, placeOf(side - 1, side - 1)}; }
  /// Calls `visit(index, place)` for the nodes in a box, and perhaps a few more.
  template <typename Visit>
  void forEachIn(const Box& metres, Visit visit) const {
    const auto lineOf = [&](double offset) {
      return static_cast<int>(std::clamp(offset / cellMetres, 0.0, side - 1.0));
    };
    const auto [low, high] = moved(metres, first * -1);
    for (int row = lineOf(low.y); row <= lineOf(high.y); ++row) {
      for (int column = lineOf(low.x); column <= lineOf(high.x); ++column)
        visit(row * side + column, placeOf(column, row));
    }
  }
  /// The values of a program at the nodes, and at `margin` more on every side.
  std::vector<float> sample(const Program& program, const CpuBackend& cpu, int margin = 0) const;
};

/// See Marks in shaders/lib/drawn.glsl.
struct NodeMarks {
  double value = 0;
  double share = 0;
};

/// Bakes a broad, smooth drawing into tiles of nodes, between which the kernel interpolates. Views
/// get cells no finer than their pixels.
class NodeTilePasses : public DrawnPasses {
 public:
  std::uint64_t hashWithin(const Box& metres) const override {
    return DrawnPasses::hashWithin(grown(metres, spreadCells * cellMetres_));
  }
  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const final;

  /// The cell of tiles that need one of at most this size: a power of two.
  static double cellFor(double metres);

 protected:
  /// A node counts this many cells away at most.
  static constexpr double spreadCells = 2;

  NodeTilePasses(const DrawnArgs& args, std::uint64_t shapeHash,
                 std::shared_ptr<const GroundSurvey> survey, double cellMetres)
      : DrawnPasses(args, hashOf(shapeHash, cellMetres), std::move(survey)),
        cellMetres_(cellMetres) {}

  /// Covers all that marksAt() depends on, but the nodes' places.
  virtual std::uint64_t hashOfTile(const TileNodes& /*nodes*/) const { return localHash(); }
  virtual std::vector<NodeMarks> marksAt(const TileNodes& nodes, const CpuBackend& cpu) const = 0;
  /// For the kernel, if it comes from the survey.
  virtual float levelFor(const CpuBackend& /*cpu*/, double /*detailMetres*/) const {
    return args().level;
  }

 private:
  double cellMetres_;
};

}  // namespace skerry
