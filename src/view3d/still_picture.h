#pragma once

#include <memory>

#include "gpu/read_framebuffer.h"
#include "view3d/stored_view.h"

namespace skerry {

class Backend;
class Plan;

struct StillRequest {
  StoredView view;
  int width = 1920;
  int height = 1080;
  /// A larger picture is drawn in tiles, which bounds the graphics memory that it takes.
  int tileSide = 2048;
};

/// Waits for all the terrain in view, and draws it anti-aliased. Needs a current OpenGL 3.3
/// context. Throws Failure if the terrain cannot be made or drawn.
Picture drawStill(const Plan& plan, std::shared_ptr<const Backend> backend,
                  const StillRequest& request);

}  // namespace skerry
