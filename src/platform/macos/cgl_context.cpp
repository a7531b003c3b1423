// The few names that this needs from CGL are declared here, so that it compiles without Apple's
// SDK.

#include <fmt/format.h>

#include "engine/core/error.h"
#include "platform/gl_context.h"
#include "platform/posix/shared_library.h"

namespace skerry {
namespace {

constexpr int cglAllowOfflineRenderers = 96;
constexpr int cglProfileKey = 99;
constexpr int cglCoreProfile41 = 0x4100;

// Each function returns 0 for success.
struct Cgl {
  SharedLibrary library{"/System/Library/Frameworks/OpenGL.framework/OpenGL"};
  int (*chooseFormat)(const int*, void**,
                      int*) = library.find<int(const int*, void**, int*)>("CGLChoosePixelFormat");
  int (*destroyFormat)(void*) = library.find<int(void*)>("CGLDestroyPixelFormat");
  int (*createContext)(void*, void*,
                       void**) = library.find<int(void*, void*, void**)>("CGLCreateContext");
  int (*makeCurrent)(void*) = library.find<int(void*)>("CGLSetCurrentContext");
  int (*destroyContext)(void*) = library.find<int(void*)>("CGLDestroyContext");
};

const Cgl& cgl() {
  static const Cgl functions;
  return functions;
}

class CglContext final : public GlContext {
 public:
  explicit CglContext(void* context) : context_(context) { cgl().makeCurrent(context); }
  CglContext(const CglContext&) = delete;
  CglContext& operator=(const CglContext&) = delete;
  ~CglContext() override {
    cgl().makeCurrent(nullptr);
    cgl().destroyContext(context_);
  }

 private:
  void* context_;
};

}  // namespace

std::unique_ptr<GlContext> makeSystemContext(std::string_view user, int major, int minor) {
  if (!cgl().library.isLoaded()) throw Failure(fmt::format("{} found no graphics driver", user));
  // Apple's OpenGL ends at 4.1.
  if (10 * major + minor > 41) return nullptr;
  const int attributes[] = {cglProfileKey, cglCoreProfile41, cglAllowOfflineRenderers, 0};
  void* format = nullptr;
  int screens = 0;
  if (cgl().chooseFormat(attributes, &format, &screens) != 0 || format == nullptr) return nullptr;
  void* context = nullptr;
  cgl().createContext(format, nullptr, &context);
  cgl().destroyFormat(format);
  return context != nullptr ? std::make_unique<CglContext>(context) : nullptr;
}

GlFunction findGlFunction(const char* name) {
  return cgl().library.find<void()>(name);
}

}  // namespace skerry
