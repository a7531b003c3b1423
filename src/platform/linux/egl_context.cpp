#include <fmt/format.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <string_view>
#include <vector>

#include "engine/core/error.h"
#include "platform/gl_context.h"
#include "platform/linux/device_choice.h"
#include "platform/posix/shared_library.h"

namespace skerry {
namespace {

struct Egl {
  SharedLibrary library{"libEGL.so.1"};
  SKERRY_LOAD(find, eglGetProcAddress);
  SKERRY_LOAD(display, eglGetPlatformDisplay);
  SKERRY_LOAD(initialize, eglInitialize);
  SKERRY_LOAD(bindApi, eglBindAPI);
  SKERRY_LOAD(createContext, eglCreateContext);
  SKERRY_LOAD(makeCurrent, eglMakeCurrent);
  SKERRY_LOAD(destroyContext, eglDestroyContext);
  SKERRY_LOAD(releaseThread, eglReleaseThread);
};

const Egl& egl() {
  static const Egl functions;
  return functions;
}

// Displays are shared by the whole process, so none is ever terminated.
class HeadlessContext final : public GlContext {
 public:
  HeadlessContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext() override {
    egl().makeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    egl().destroyContext(display_, context_);
    egl().releaseThread();
  }

 private:
  EGLDisplay display_;
  EGLContext context_;
};

std::vector<EGLDisplay> candidateDisplays() {
  // It is the newest of the functions, from EGL 1.5.
  if (egl().display == nullptr) return {};
  const auto listDevices =
      reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(egl().find("eglQueryDevicesEXT"));
  const auto describeDevice =
      reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(egl().find("eglQueryDeviceStringEXT"));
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
    displays.push_back(egl().display(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
  }
  displays.push_back(egl().display(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  return displays;
}

}  // namespace

std::unique_ptr<GlContext> makeSystemContext(std::string_view user, int major, int minor) {
  const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                               major,
                               EGL_CONTEXT_MINOR_VERSION,
                               minor,
                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                               EGL_NONE};
  bool foundDriver = false;
  for (EGLDisplay display : candidateDisplays()) {
    if (display == EGL_NO_DISPLAY || egl().initialize(display, nullptr, nullptr) == EGL_FALSE)
      continue;
    foundDriver = true;
    egl().bindApi(EGL_OPENGL_API);
    EGLContext context =
        egl().createContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context == EGL_NO_CONTEXT) continue;
    auto owner = std::make_unique<HeadlessContext>(display, context);
    if (egl().makeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE)
      return owner;
  }
  if (!foundDriver) throw Failure(fmt::format("{} found no graphics driver through EGL", user));
  return nullptr;
}

GlFunction findGlFunction(const char* name) {
  return egl().find(name);
}

}  // namespace skerry
