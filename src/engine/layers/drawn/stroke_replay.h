#pragma once

#include "engine/core/drawing.h"
#include "engine/graph/cpu_backend.h"

namespace skerry {

/// What strokes make of the value v beneath them at each sample: v × (1 − loss) + gain.
struct StrokeEffect {
  std::vector<float> loss;
  std::vector<float> gain;
};

/// A `brush` layer's strokes, and what they lie on.
struct BrushWork {
  Strokes strokes;
  /// If so, they move values toward 1 or 0, and have no use for their elevations.
  bool selects = false;
  /// The world's, or 0.
  Coordinate period = 0;
  /// What smoothing blurs, with the strokes before it.
  std::shared_ptr<const Program> ground;

  bool touches(const Box& metres) const;
  /// Covers the effect inside a box. It is 0 if there is none.
  std::uint64_t hashWithin(const Box& metres) const;
  StrokeEffect effectOn(const Samples& samples, double detailMetres, const CpuBackend& cpu) const;
};

}  // namespace skerry
