#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace skerry {

/// The most samples along a side for which the geometric tests cannot overflow.
inline constexpr int maxMeshSide = 4097;

/// Rows from north to south; at least 2 by 2.
struct HeightGrid {
  int width = 0;
  int height = 0;
  std::vector<float> metres;
};

struct Triangulation {
  /// The samples that are vertices, as indices into the grid.
  std::vector<std::uint32_t> samples;
  /// Three places in `samples` for each triangle, anticlockwise from above.
  std::vector<std::uint32_t> corners;
  /// The furthest that any sample lies above or below the triangles, in metres.
  double largestError = 0;
};

/// Two triangles for every cell.
Triangulation triangulateFully(const HeightGrid& grid);

/// Few triangles, with no sample further from them than `maxErrorMetres`. The vertices along each
/// edge depend on that edge alone, so tiles that share one meet without cracks. `poll` is called
/// now and then, and may throw.
Triangulation triangulateWithin(const HeightGrid& grid, double maxErrorMetres,
                                const std::function<void()>& poll);

}  // namespace skerry
