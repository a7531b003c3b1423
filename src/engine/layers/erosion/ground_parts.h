#pragma once

#include <functional>
#include <unordered_map>

#include "engine/graph/field.h"

namespace skerry {

struct NoisePart;

/// What erosion may swap within the fields above it. It swaps nodes of the graph, so every blend,
/// curve and shape after them is carried along without knowing.
class GroundParts {
 public:
  /// The field of a `noise` layer.
  void addNoise(const Field& field, std::shared_ptr<const NoisePart> noise);
  /// Ground that is never worn, nor anything that it is made from. `guide` is its smooth twin.
  void addFinished(const Field& ground, const Field& guide);

  /// The field with each noise's octaves weakened from about `featureMetres` down, by `wear` from 0
  /// to 1. Their mean stays.
  Field worn(const Field& field, double featureMetres, double wear) const;

  /// The same, with smooth twins in place of finished ground, and without octaves whose features
  /// are under `finestMetres`.
  Field guide(const Field& field, double featureMetres, double wear, double finestMetres) const;

 private:
  struct Finished {
    int output = 0;
    Field guide;
  };

  Field rebuilt(const Field& field, bool takesGuides,
                const std::function<Field(const NoisePart&)>& remake) const;

  // Both by the hash of a node.
  std::unordered_map<std::uint64_t, std::shared_ptr<const NoisePart>> noises_;
  std::unordered_map<std::uint64_t, Finished> finished_;
};

}  // namespace skerry
