#pragma once

#include <functional>
#include <optional>

#include "engine/graph/cpu_backend.h"
#include "engine/graph/region.h"
#include "engine/layers/rivers/lakes.h"

namespace skerry {

struct RiverOptions {
  /// Whether `drainage` is `complete`, rather than `original`.
  bool isComplete = false;
  double seaLevel = 0;
  /// Drainage cells across a full-size island, or along an image.
  int resolution = 512;
  /// The area that must drain to a place for a river to start there.
  double catchmentSquareMetres = 0;
  /// Of a river that drains one square kilometre.
  double widthMetres = 0;
  double meander = 0;
  bool hasLakes = true;
  double leastLakeSquareMetres = 0;
  double leastLakeDepthMetres = 0;

  std::uint64_t hash() const;
  /// Drainage cells across a region.
  int cellsAcross(const Region& region) const;
};

/// A point on a river's centre line.
struct RiverNode {
  /// In metres from the south-west corner of the region. It may lie outside that.
  Vec2 place;
  /// The height of the water, which is never above that of a node upstream.
  double level = 0;
  double halfWidth = 0;
  /// How far beyond the water the river reshapes the ground. Above 0, as is the half width.
  double reach = 0;
  /// An earlier node, or −1 where the river leaves the network, as at its mouth.
  int downstream = -1;
};

/// For each node, the widest of those that flow into it, or −1.
std::vector<int> widestInflows(const std::vector<RiverNode>& nodes);

/// The rivers and lakes of one square region.
struct RiverNetwork {
  double cellMetres = 0;
  /// Water counts as ocean within two cells of Ground::Ocean, and as inland elsewhere.
  SquareGrid<Ground> ground;
  Lakes lakes;
  std::vector<RiverNode> nodes;
  /// How far the grids reach past the region on every side.
  int apronCells = 0;

  int cellsAcross() const { return ground.side - 2 * apronCells; }
};

/// Cells along each side of a region that are not drained, so that rivers keep within it.
inline constexpr int rimMargin = 10;

/// A rectangle of ground that is to keep its shape, such as an image.
struct DrainageFrame {
  /// In the world. It lies at least rimMargin cells inside its region.
  Box box;
  /// The height of the stairs that rounding has left in its slopes, or 0.
  double stairMetres = 0;
};

/// Solves the drainage of an island's disc, or else of `map`, on the heights that `height` gives.
RiverNetwork makeRiverNetwork(const Region& region, const Program& height,
                              const RiverOptions& options, const CpuBackend& cpu,
                              const std::optional<DrainageFrame>& map = {});

/// The heights at places, in metres from a region's south-west corner.
using GroundSampler = std::function<std::vector<float>(std::vector<Vec2>)>;

}  // namespace skerry
