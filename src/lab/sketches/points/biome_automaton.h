#pragma once

#include <optional>

#include "engine/core/settings.h"
#include "engine/layers/biome.h"
#include "lab/sketches/points/point_sets.h"

namespace skerry {

/// Biomes on points of the unit square.
struct BiomePoints {
  std::vector<Vec2> points;
  std::vector<Biome> biomes;
  Neighbours neighbours;
};

/// Runs the automaton of the `automata` sketch's settings. Each zoom appends points, and changes
/// the biome of no earlier one, unless it is the last and lays beaches.
BiomePoints runBiomeAutomaton(const Settings& settings, std::uint32_t seed);

/// From 0 for ice to 3 for the tropics. Water and beaches have none.
std::optional<int> warmthOf(Biome biome);

}  // namespace skerry
