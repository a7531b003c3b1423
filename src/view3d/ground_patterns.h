#pragma once

#include "view3d/pattern_canvas.h"

namespace skerry {

/// In the order of the layers that shaders/view3d/close_ground.glsl reads.
enum class GroundPattern { Lumps, Rock, Scree, Pebbles, Ripples, Blades, Soil, Tussocks };
inline constexpr int groundPatternCount = 8;

/// As PatternCanvas::texels().
PatternTexels makeGroundPattern(GroundPattern pattern);

}  // namespace skerry
