#include "platform/gl/gl_context.h"

#include <fmt/format.h>
#include <glad/gl.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <mutex>
#include <string_view>
#include <vector>

#include "engine/core/error.h"
#include "platform/gl/device_choice.h"

namespace skerry {
namespace {

// Displays are shared by the whole process, so none is ever terminated.
class HeadlessContext final : public GlContext {
 public:
  HeadlessContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext() override {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglReleaseThread();
  }

 private:
  EGLDisplay display_;
  EGLContext context_;
};

std::vector<EGLDisplay> candidateDisplays() {
  const auto listDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  const auto describeDevice = reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(
      eglGetProcAddress("eglQueryDeviceStringEXT"));
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (listDevices != nullptr && describeDevice != nullptr) {
    listDevices(devices.size(), devices.data(), &count);
  }

  std::vector<GraphicsDevice> described;
  for (EGLint i = 0; i < count; ++i) {
    const char* extensions = describeDevice(devices[i], EGL_EXTENSIONS);
    const auto has = [&](std::string_view name) {
      return extensions != nullptr && std::string_view(extensions).find(name) != name.npos;
    };
    const char* file =
        has("EGL_EXT_device_drm") ? describeDevice(devices[i], EGL_DRM_DEVICE_FILE_EXT) : nullptr;
    described.push_back(file != nullptr ? describeDrmDevice(file) : GraphicsDevice());
    described.back().isSoftware = has("EGL_MESA_device_software");
  }

  std::vector<EGLDisplay> displays;
  for (const int i : rankDevices(described, DeviceWishes::fromEnvironment())) {
    // Mesa's surfaceless platform falls back to software, and obeys LIBGL_ALWAYS_SOFTWARE.
    if (described[i].isSoftware) continue;
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
  }
  displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  return displays;
}

// `user` is what needs it, for a message.
std::unique_ptr<GlContext> makeContext(EGLint major, EGLint minor, std::string_view user) {
  const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                               major,
                               EGL_CONTEXT_MINOR_VERSION,
                               minor,
                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                               EGL_NONE};
  bool foundDriver = false;
  for (EGLDisplay display : candidateDisplays()) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE)
      continue;
    foundDriver = true;
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context == EGL_NO_CONTEXT) continue;
    auto owner = std::make_unique<HeadlessContext>(display, context);
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) continue;

    // The loader's pointers are global, and serve every context through the GL dispatch library.
    static std::mutex loading;
    const std::lock_guard lock(loading);
    if (GLAD_GL_VERSION_4_3 == 0) gladLoadGL(eglGetProcAddress);
    return owner;
  }
  if (!foundDriver) throw Failure(fmt::format("{} found no graphics driver through EGL", user));
  throw Failure(fmt::format("{} needs OpenGL {}.{}, which this graphics driver does not offer",
                            user, major, minor));
}

}  // namespace

std::unique_ptr<GlContext> makeHeadlessContext() {
  return makeContext(3, 3, "drawing in 3D");
}

std::unique_ptr<GlContext> makeComputeContext() {
  return makeContext(4, 3, "the GPU back end");
}

}  // namespace skerry
