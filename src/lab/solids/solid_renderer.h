#pragma once

#include <memory>

#include "formats/picture.h"

namespace skerry {

struct Solid;

/// Draws solids. Make, use and destroy it with one OpenGL 3.3 core context current. Its methods
/// throw Failure, and keep the framebuffer bindings and the viewport.
class SolidRenderer {
 public:
  SolidRenderer();
  ~SolidRenderer();

  /// Returns the name of an sRGB-encoded texture, bottom row first, that is valid until the next
  /// call. `smooth` takes several samples for each pixel. Meshes stay uploaded while each call
  /// draws them.
  unsigned render(const Solid& solid, int width, int height, bool smooth);
  /// The same, smooth and as RGB.
  Picture picture(const Solid& solid, int width, int height);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
