#pragma once

#include <memory>
#include <string_view>

namespace skerry {

/// An OpenGL context that is current on the thread that made it, with the loader's functions
/// ready, until it is destroyed on that thread.
class GlContext {
 public:
  virtual ~GlContext() = default;
};

// Core contexts with no window to see. On Linux they need no display, and use the device that
// rankDevices() prefers. Both throw Failure.

/// Version 3.3 or later, for drawing.
std::unique_ptr<GlContext> makeHeadlessContext();

/// Version 4.3 or later, for compute shaders.
std::unique_ptr<GlContext> makeComputeContext();

// Each system supplies these two.

/// Null if the driver lacks the version. Throws Failure, saying that `user` found none, if there is
/// no driver.
std::unique_ptr<GlContext> makeSystemContext(std::string_view user, int major, int minor);

using GlFunction = void (*)();
GlFunction findGlFunction(const char* name);

}  // namespace skerry
