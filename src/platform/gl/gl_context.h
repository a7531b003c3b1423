#pragma once

#include <memory>

namespace skerry {

/// An OpenGL context that is current on the thread that made it, with the loader's functions
/// ready, until it is destroyed on that thread.
class GlContext {
 public:
  virtual ~GlContext() = default;
};

/// A core context of version 4.3 or later through EGL, with no window or display: on a hardware
/// device if there is one, and on Mesa's surfaceless platform otherwise. Throws Failure.
std::unique_ptr<GlContext> makeHeadlessContext();

}  // namespace skerry
