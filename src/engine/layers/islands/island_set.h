#pragma once

#include "engine/layers/islands/island_layout.h"
#include "engine/layers/islands/island_relief.h"

namespace skerry {

/// All the islands of one layer: where they lie, and how each is baked.
class IslandSet {
 public:
  IslandLayout layout;
  ShapeOptions shape;
  CellOptions cells;
  ReliefOptions relief;
  /// Whether polygons() is used, which reads the cells a second time.
  bool hasPolygons = false;

  /// Metres above sea level.
  Field smoothHeight() const;
  /// Near 1 where the closest water is a lake, and near 0 where it is the ocean.
  Field smoothLakes() const;
  /// Metres above sea level as flat polygons. Output 1 is 1 on lake cells.
  Field polygons() const;

  /// Baked once, and then taken from the cache.
  std::shared_ptr<const IslandCells> cellsOf(const Region& island, const CpuBackend& cpu) const;

  /// Roughly how long that takes.
  double cellSeconds(const Region& island) const;

  std::uint64_t hash() const { return hashOf(shape.hash(), cells.hash(), relief.hash()); }
};

}  // namespace skerry
