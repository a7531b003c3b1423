#include "platform/gl_context.h"

#include <fmt/format.h>
#include <glad/gl.h>

#include <mutex>

#include "engine/core/error.h"

namespace skerry {
namespace {

// `user` is what needs it, for a message.
std::unique_ptr<GlContext> contextFor(std::string_view user, int major, int minor) {
  std::unique_ptr<GlContext> context = makeSystemContext(user, major, minor);
  if (!context) {
    throw Failure(fmt::format("{} needs OpenGL {}.{}, which this graphics driver does not offer",
                              user, major, minor));
  }
  // The loader's pointers are global, and serve every context.
  static std::mutex loading;
  const std::lock_guard lock(loading);
  if (GLAD_GL_VERSION_4_3 == 0) gladLoadGL(findGlFunction);
  return context;
}

}  // namespace

std::unique_ptr<GlContext> makeHeadlessContext() {
  return contextFor("drawing in 3D", 3, 3);
}

std::unique_ptr<GlContext> makeComputeContext() {
  return contextFor("the GPU back end", 4, 3);
}

}  // namespace skerry
