#pragma once

#include "gpu/gl_objects.h"

namespace skerry {

// Each is an array texture with mipmaps, left bound to the active unit. Their texels are made once
// in a run of the program.

/// A layer for each GroundPattern.
GlTexture makeGroundPatternTexture();
/// A layer for each view of each tree.
GlTexture makeTreeSpriteTexture();

}  // namespace skerry
