#include <fmt/format.h>

#include <future>
#include <thread>

#include "engine/core/error.h"
#include "platform/gl_context.h"
#include "platform/windows/win32.h"

// A laptop's driver looks for these, and then runs the program on its faster GPU.
extern "C" {
// NOLINTBEGIN(readability-identifier-naming)
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
// NOLINTEND(readability-identifier-naming)
}

namespace skerry {
namespace {

// From the extension WGL_ARB_create_context.
using CreateContextWithAttributes = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
constexpr int majorVersionKey = 0x2091;
constexpr int minorVersionKey = 0x2092;
constexpr int profileKey = 0x9126;
constexpr int coreProfile = 1;

// WGL makes contexts only for windows. This one is never shown. It has a thread to answer its
// messages, since other programs wait on every window when they broadcast one.
class HiddenWindow {
 public:
  HiddenWindow() {
    std::promise<HWND> made;
    std::future<HWND> window = made.get_future();
    thread_ = std::thread(serve, std::move(made));
    window_ = window.get();
  }
  HiddenWindow(const HiddenWindow&) = delete;
  HiddenWindow& operator=(const HiddenWindow&) = delete;
  ~HiddenWindow() {
    if (window_ != nullptr) PostMessageW(window_, WM_APP, 0, 0);
    thread_.join();
  }

  /// Null on failure. It lasts as long as the window.
  HDC device() const { return window_ != nullptr ? GetDC(window_) : nullptr; }

 private:
  static void serve(std::promise<HWND> made) {
    WNDCLASSW kind = {};
    kind.style = CS_OWNDC;
    kind.lpfnWndProc = DefWindowProcW;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.lpszClassName = L"SkerryContext";
    RegisterClassW(&kind);
    HWND window =
        CreateWindowExW(0, kind.lpszClassName, L"", WS_POPUP | WS_CLIPCHILDREN | WS_CLIPSIBLINGS, 0,
                        0, 1, 1, nullptr, nullptr, kind.hInstance, nullptr);
    made.set_value(window);
    if (window == nullptr) return;
    for (MSG message = {}; GetMessageW(&message, nullptr, 0, 0) > 0 && message.message != WM_APP;)
      DispatchMessageW(&message);
    DestroyWindow(window);
  }

  std::thread thread_;
  HWND window_ = nullptr;
};

class HiddenWindowContext final : public GlContext {
 public:
  HiddenWindowContext() = default;
  HiddenWindowContext(const HiddenWindowContext&) = delete;
  HiddenWindowContext& operator=(const HiddenWindowContext&) = delete;
  ~HiddenWindowContext() override { replaceWith(nullptr); }

  /// The function that makes a modern context can be found only through one of the old kind.
  bool openAnyVersion() {
    PIXELFORMATDESCRIPTOR wanted = {};
    wanted.nSize = sizeof wanted;
    wanted.nVersion = 1;
    wanted.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    wanted.iPixelType = PFD_TYPE_RGBA;
    wanted.cColorBits = 24;
    return device_ != nullptr &&
           SetPixelFormat(device_, ChoosePixelFormat(device_, &wanted), &wanted) != 0 &&
           replaceWith(wglCreateContext(device_));
  }

  bool upgradeTo(int major, int minor) {
    const auto create =
        functionAt<CreateContextWithAttributes>(wglGetProcAddress("wglCreateContextAttribsARB"));
    const int attributes[] = {majorVersionKey, major, minorVersionKey, minor, profileKey,
                              coreProfile,     0};
    return create != nullptr && replaceWith(create(device_, nullptr, attributes));
  }

 private:
  bool replaceWith(HGLRC context) {
    if (context_ != nullptr) {
      wglMakeCurrent(nullptr, nullptr);
      wglDeleteContext(context_);
    }
    context_ = context;
    return context != nullptr && wglMakeCurrent(device_, context) != 0;
  }

  HiddenWindow window_;
  HDC device_ = window_.device();
  HGLRC context_ = nullptr;
};

}  // namespace

std::unique_ptr<GlContext> makeSystemContext(std::string_view user, int major, int minor) {
  auto context = std::make_unique<HiddenWindowContext>();
  if (!context->openAnyVersion()) throw Failure(fmt::format("{} found no graphics driver", user));
  if (!context->upgradeTo(major, minor)) return nullptr;
  return context;
}

GlFunction findGlFunction(const char* name) {
  // The functions of OpenGL 1.1 are the library's own, and the rest are the driver's.
  const FARPROC own = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
  return functionAt<GlFunction>(own != nullptr ? own : wglGetProcAddress(name));
}

}  // namespace skerry
