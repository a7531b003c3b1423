#pragma once

#include "engine/core/parameter.h"
#include "engine/graph/field.h"

namespace skerry {

class LayerContext;

struct CurveShape {
  Curve points;
  bool smooth = false;
  /// Whether the curve carries on in straight lines beyond its ends, or holds their values.
  bool extends = false;
};

Field curveField(const Field& input, const CurveShape& shape);

/// Holds the curve's values over a range of inputs.
Range curveBounds(Range input, const CurveShape& shape);

/// Writes the layer's `input` channel, put through the curve, to its output.
void writeCurved(LayerContext& layer, const CurveShape& shape);

}  // namespace skerry
