#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/position.h"
#include "engine/core/vec2.h"

namespace skerry {

/// The place of one island: a disc that overlaps no other island's.
struct Island {
  /// In whole metres.
  Vec2 center;
  double radius = 0;
  /// Its size as a share of the layer's `size`.
  double scale = 1;
  std::uint64_t seed = 0;

  /// The square around the disc, which is the island's map.
  Box map() const { return {center - Vec2{radius, radius}, center + Vec2{radius, radius}}; }
};

/// Where islands lie. One of full size always lies at the origin.
///
/// An endless layout throws one dart in each cell of three ever finer lattices. A dart stays unless
/// it overlaps a dart of its own lattice with a higher rank, or an island of a coarser one
/// (Matérn's second hard-core process), so each can be decided from its surroundings alone.
struct IslandLayout {
  bool endless = false;
  double sizeMetres = 0;
  /// The share of darts that are thrown.
  double density = 1;
  std::uint64_t seed = 0;
  /// For the nodes that draw a single island in a world with a period.
  Wrap wrap;

  /// Every island, of at least this diameter, whose disc may hold one of the samples. The work
  /// grows with the number of samples, not with the area that they span.
  std::vector<Island> under(const Samples& samples, double leastDiameter = 0) const;

  /// Every island, of at least this diameter, whose map overlaps the box. Throws InputError if the
  /// box spans more than a million lattice cells.
  std::vector<Island> within(const Box& metres, double leastDiameter = 0) const;

  /// About how many islands lie under a grid of this span and step, wherever it is.
  double expectedUnder(Vec2 spanMetres, double stepMetres) const;

  std::uint64_t hash() const;
};

}  // namespace skerry
