#pragma once

// Point sets in the unit square, and which of their points are neighbours.

#include <span>
#include <vector>

#include "engine/core/hash.h"
#include "engine/core/vec2.h"

namespace skerry {

/// One point in each cell of a grid, up to `jitter` of the way from its middle to its sides. The
/// result starts with `kept`, each of which stands for its own cell.
std::vector<Vec2> jitteredGrid(int cellsAcross, double jitter, Random& random,
                               std::vector<Vec2> kept = {});

/// For each point, the numbers of some others.
using Neighbours = std::vector<std::vector<int>>;

/// Those whose Voronoi cells share a side within the square.
Neighbours delaunayNeighbours(std::span<const Vec2> points);

/// K.jpg's: going outward, each neighbour rules out all that lies beyond the line through it that
/// is perpendicular to the way there. One point may count another that does not count it.
Neighbours approximateNeighbours(std::span<const Vec2> points);

/// Nearest first.
Neighbours nearestNeighbours(std::span<const Vec2> points, std::size_t count);

}  // namespace skerry
