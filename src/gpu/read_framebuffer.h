#pragma once

#include "formats/picture.h"

namespace skerry {

/// What has been drawn to the framebuffer that is bound for reading, as RGB.
Picture readFramebuffer(int width, int height);

}  // namespace skerry
