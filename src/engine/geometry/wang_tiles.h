#pragma once

// Blue noise without end, from a small set of tiles. The tiles are coloured at their corners, and
// filled region by region as by Lagae and Dutré (2006); the levels are after Kopf and others
// (2006), and the triangles are K.jpg's suggestion.

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/vec2.h"

namespace skerry {

enum class TileShape { Square, Triangle };

/// Which tiles lie where. Each level splits every tile of the last into four and halves the
/// spacing, and keeps all the earlier points.
struct WangLayout {
  std::uint64_t seed = 0;
  /// The least distance between the points of level 0.
  double spacing = 1;
  int lastLevel = 0;
  /// If not 0, square tiles repeat after this many of level 0.
  std::int64_t repeat = 0;
};

struct WangPoint {
  Vec2 place;
  int level = 0;
  /// Random bits of its own.
  std::uint64_t name = 0;
};

class WangTiles {
 public:
  /// The side of a tile, in spacings.
  static constexpr double side = 12;
  /// About how many points there are in a square of one spacing.
  static constexpr double pointsPerSquare = 0.65;

  WangTiles(TileShape shape, int colours, std::uint64_t seed);

  /// The points of every level in the box, less its east and north edges, coarsest first. Whether a
  /// point exists does not depend on the box.
  std::vector<WangPoint> pointsIn(const WangLayout& layout, const Box& box) const;

  struct Tile {
    std::vector<Vec2> corners;
    std::vector<int> colours;
  };
  /// Those of one level that may overlap the box.
  std::vector<Tile> tilesOver(const WangLayout& layout, int level, const Box& box) const;
  std::size_t tileCount() const;

 private:
  using Vertex = std::array<std::int64_t, 2>;
  using Patch = std::vector<Vec2>;
  /// A vertex, an edge or a face, by its corners. Every vertex of the grid owns one of each kind.
  struct Region {
    std::vector<Vertex> corners;
    /// One for each way of colouring the corners, the first corner counting least.
    std::vector<Patch> patches;
  };

  Vec2 placeOf(Vertex vertex) const;
  int colourAt(const WangLayout& layout, int level, Vertex vertex) const;
  bool holds(const Region& region, Vec2 point) const;
  Patch fixedAround(const Region& region, std::size_t colouring) const;
  std::vector<WangPoint> levelIn(const WangLayout& layout, int level, const Box& box) const;
  template <typename Visit>
  void forEachVertexNear(const Box& spacings, Visit visit) const;

  TileShape shape_;
  int colours_;
  std::vector<Region> regions_;
};

}  // namespace skerry
