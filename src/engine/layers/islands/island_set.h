#pragma once

#include "engine/layers/islands/island_relief.h"
#include "engine/layers/overlay.h"

namespace skerry {

/// All the islands of one layer: where they lie, and how each is baked.
class IslandSet {
 public:
  IslandLayout layout;
  ShapeOptions shape;
  CellOptions cells;
  ReliefOptions relief;

  /// Metres above sea level.
  Field smoothHeight() const;
  /// Near 1 where the closest water is a lake, and near 0 where it is the ocean.
  Field smoothLakes() const;
  /// Metres above sea level as flat polygons. Output 1 is 1 on lake cells.
  Field polygons() const;

  /// Baked once, and then taken from the cache.
  std::shared_ptr<const IslandCells> cellsOf(const Island& island, const CpuBackend& cpu) const;

  void addToOverlay(const Box& metres, double detailMetres, const CpuBackend& cpu,
                    IslandOverlay& overlay) const;

  std::uint64_t hash() const { return hashOf(shape.hash(), cells.hash(), relief.hash()); }
};

}  // namespace skerry
