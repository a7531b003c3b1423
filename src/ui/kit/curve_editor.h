#pragma once

#include <optional>

#include "engine/core/parameter.h"

namespace skerry {

/// A plot whose points can be dragged, added with a double click and removed with a right click.
/// Returns the curve in a frame that changes it; that is always one that `parameter` allows.
std::optional<Curve> curveEditor(const Parameter& parameter, const Curve& curve, bool smooth);

}  // namespace skerry
