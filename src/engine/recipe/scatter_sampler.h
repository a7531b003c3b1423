#pragma once

#include <functional>

#include "engine/recipe/plan.h"

namespace skerry {

/// A tree or a rock.
struct ScatterItem {
  Vec2 place;
  /// Of the ground, once every layer has run.
  float height = 0;
  /// A tree's height or a rock's width, in metres.
  float size = 0;
  /// Clockwise from north.
  float headingDegrees = 0;
  /// See Candidate.
  float rank = 0;
  Biome biome = Biome::Ocean;
  ScatterKind kind = ScatterKind::Tree;
  /// Its place in Plan::scatters().
  int layer = 0;
  /// Stays the same while the layer's id and spacing, the seed and the period do.
  std::uint64_t id = 0;

  bool operator==(const ScatterItem&) const = default;
  /// For views: whether a tree is a conifer, and the colour of its crown or its stone.
  bool isConifer() const;
  Color color() const;
};

/// Finds what a plan's `scatter` layers place. An item does not depend on the box that it is found
/// in. Calls may overlap.
class ScatterSampler {
 public:
  explicit ScatterSampler(const Plan& plan);

  const std::vector<Scatter>& layers() const { return layers_; }
  /// See Program::hashWithin(). Without a box, it covers the world.
  std::uint64_t hash(const std::optional<Box>& metres = {}) const;

  /// Gets some of the items, and the share of the work that has been done.
  using Visit = std::function<void(std::span<const ScatterItem> items, double done)>;
  /// Every item in the box less its east and north edges, layer by layer, in bounded memory. Throws
  /// InputError if there is room for over a billion.
  void forEach(const Box& metres, const Backend& backend, const Visit& visit) const;

  /// For a view: the rank below which a layer has at most this many candidates in a square. 0 if
  /// its items are smaller than `leastMetres`, or the square is too large to thin.
  double rankLimit(int layer, double sideMetres, double mostCandidates, double leastMetres) const;
  /// The items of one layer below a rank. `detailMetres` is as in Backend::run().
  std::vector<ScatterItem> itemsIn(int layer, const Box& metres, const Backend& backend,
                                   double rankLimit = 1, double detailMetres = 0) const;

 private:
  std::vector<Scatter> layers_;
  /// For each layer: its chance, the height, the biome and the water level.
  std::vector<Program> programs_;
};

}  // namespace skerry
