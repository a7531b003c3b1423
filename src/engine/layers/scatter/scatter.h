#pragma once

#include <string>

#include "engine/graph/field.h"
#include "engine/layers/biome.h"

namespace skerry {

/// In the order of the layer's choices, and of the C API's constants.
enum class ScatterKind { Tree, Rock };

/// A place where something may stand.
struct Candidate {
  Position place;
  /// In [0, 1). It stands there if the chance is above this. Those below any one rank are spread
  /// evenly by themselves.
  double rank = 0;
  /// Random bits of its own, and the same for no other but its copies in a world with a period.
  std::uint64_t name = 0;
};

/// What one `scatter` layer leaves in a plan.
struct Scatter {
  std::string id;
  ScatterKind kind = ScatterKind::Tree;
  /// No two candidates are nearer than this.
  double spacingMetres = 0;
  double sizeMetres = 0;
  double sizeVariation = 0;
  std::uint64_t seed = 0;
  Coordinate period = 0;
  Field chance;

  /// Of all but `chance`.
  std::uint64_t hash() const;

  /// From `low` up to but not including `high`, with ranks under `rankLimit`.
  std::vector<Candidate> candidates(Position low, Position high, double rankLimit = 1) const;
  /// About how many of every rank there are in an area.
  double expectedCandidates(double squareMetres) const;
  /// A lower limit than this makes candidates() no quicker.
  double coarsestRank() const;
};

/// From 0 to 1: how well a biome suits trees or rocks.
double naturalWeight(ScatterKind kind, Biome biome);

}  // namespace skerry
