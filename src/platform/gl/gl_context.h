#pragma once

#include <memory>

namespace skerry {

/// An OpenGL context that is current on the thread that made it, with the loader's functions
/// ready, until it is destroyed on that thread.
class GlContext {
 public:
  virtual ~GlContext() = default;
};

// Core contexts through EGL, with no window or display, on the device that rankDevices() prefers.
// Both throw Failure.

/// Version 3.3 or later, for drawing.
std::unique_ptr<GlContext> makeHeadlessContext();

/// Version 4.3 or later, for compute shaders.
std::unique_ptr<GlContext> makeComputeContext();

}  // namespace skerry
