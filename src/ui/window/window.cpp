#include "ui/window/window.h"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <exception>
#include <thread>
#include <utility>

#include "engine/core/error.h"

namespace skerry {
namespace {

/// GLFW's callbacks carry no context but the user pointer, which Input owns.
bool windowDamaged = false;
std::function<void()> drawAtOnce;
std::exception_ptr failureInDrawing;

#if defined(_WIN32) || defined(__APPLE__)
constexpr bool resizingHoldsUpEvents = true;
#else
constexpr bool resizingHoldsUpEvents = false;
#endif
#ifdef _WIN32
constexpr bool placesItself = true;
#else
constexpr bool placesItself = false;
#endif

void takeRefresh(GLFWwindow* window) {
  windowDamaged = true;
  if (!drawAtOnce || glfwGetWindowAttrib(window, GLFW_ICONIFIED) != 0) return;
  // Drawing may itself bring this call about, and nothing may be thrown through the system.
  std::function<void()> draw = std::exchange(drawAtOnce, {});
  try {
    draw();
    drawAtOnce = std::move(draw);
  } catch (...) {
    failureInDrawing = std::current_exception();
  }
}

[[noreturn]] void failToOpen(const std::string& what) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  const std::string message = what + (reason ? " (" + std::string(reason) + ")" : "");
  glfwTerminate();
  throw Failure(message);
}

bool isOnWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

class CurrentWindowContext final : public GlContext {
 public:
  explicit CurrentWindowContext(GLFWwindow* window) { glfwMakeContextCurrent(window); }
  ~CurrentWindowContext() override { glfwMakeContextCurrent(nullptr); }
};

}  // namespace

AppWindow::AppWindow() {
#ifdef GLFW_PLATFORM_X11
  // GLFW would try Wayland first, whose library prints an error of its own.
  if (std::getenv("WAYLAND_DISPLAY") == nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) != 0)
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
  if (!glfwInit()) failToOpen("the explorer needs a display; the other commands do not");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  // These name the desktop entry, and so the icon. GLFW can tell Wayland from version 3.4.
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "skerry");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "skerry");
#endif
  window_ = glfwCreateWindow(1280, 720, "Skerry", nullptr, nullptr);
  if (!window_) failToOpen("the explorer needs OpenGL 3.3");

  glfwMakeContextCurrent(window_);
  if (gladLoadGL(glfwGetProcAddress) == 0) failToOpen("cannot load OpenGL");
  // Wayland gives a hidden window no frames to wait for, and the wait would hold up autosaves.
  glfwSwapInterval(isOnWayland() ? 0 : 1);
  glfwSetWindowRefreshCallback(window_, takeRefresh);
  glfwSetFramebufferSizeCallback(window_, [](GLFWwindow*, int, int) { windowDamaged = true; });
  glfwSetWindowContentScaleCallback(window_,
                                    [](GLFWwindow*, float, float) { windowDamaged = true; });
}

AppWindow::~AppWindow() {
  drawAtOnce = {};
  glfwTerminate();
}

std::function<std::unique_ptr<GlContext>()> AppWindow::computeContext() {
  // GLFW makes contexts only with windows, and only on this thread. This one is never shown.
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  GLFWwindow* hidden = glfwCreateWindow(1, 1, "", nullptr, window_);
  if (hidden == nullptr) {
    throw Failure("the GPU back end needs OpenGL 4.3, which this graphics driver does not offer");
  }
  // Some drivers gave the first context 3.3 exactly, and so no compute functions to load.
  glfwMakeContextCurrent(hidden);
  gladLoadGL(glfwGetProcAddress);
  glfwMakeContextCurrent(window_);
  return [hidden] { return std::make_unique<CurrentWindowContext>(hidden); };
}

double AppWindow::monitorScale() const {
  float contentScale = 1;
  glfwGetWindowContentScale(window_, &contentScale, nullptr);
  // Where the system scales the window's units itself, they already allow for the monitor.
  return std::max(1.0, contentScale / density());
}

double AppWindow::density() const {
  int units = 0;
  int pixels = 0;
  glfwGetWindowSize(window_, &units, nullptr);
  glfwGetFramebufferSize(window_, &pixels, nullptr);
  return units > 0 && pixels > 0 ? static_cast<double>(pixels) / units : 1;
}

void AppWindow::present() {
  glfwSwapBuffers(window_);
  if (!isOnWayland()) return;
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  const double interval = 1.0 / (mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60);
  std::this_thread::sleep_for(
      std::chrono::duration<double>(presentedSeconds_ + interval - glfwGetTime()));
  presentedSeconds_ = glfwGetTime();
}

void AppWindow::show(int width, int height) {
  int left = 0;
  int top = 0;
  int screenWidth = 0;
  int screenHeight = 0;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glfwGetMonitorWorkarea(monitor, &left, &top, &screenWidth, &screenHeight);
  }
  if (placesItself) {
    int titleHeight = 0;
    glfwGetWindowFrameSize(window_, nullptr, &titleHeight, nullptr, nullptr);
    top += titleHeight;
    screenHeight -= titleHeight;
    // Windows may have put it on a monitor with another scale.
    glfwSetWindowPos(window_, left, top);
  }
  if (width <= 0 || height <= 0) {
    const auto suited = [&](int designed, int screen) {
      const auto wanted = static_cast<int>(designed * monitorScale());
      return screen > 0 ? std::min(wanted, screen) : wanted;
    };
    width = suited(1440, screenWidth);
    height = suited(860, screenHeight);
  }
  constexpr int leastWidth = 640;
  constexpr int leastHeight = 400;
  constexpr int most = 16384;
  width = std::clamp(width, leastWidth, most);
  height = std::clamp(height, leastHeight, most);
  glfwSetWindowSizeLimits(window_, leastWidth, leastHeight, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowSize(window_, width, height);
  if (placesItself) {
    glfwSetWindowPos(window_, left + std::max(screenWidth - width, 0) / 2,
                     top + std::max(screenHeight - height, 0) / 2);
  }
  glfwShowWindow(window_);
  glfwPollEvents();
}

bool AppWindow::hasNoArea() const {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window_, &width, &height);
  return width <= 0 || height <= 0;
}

void AppWindow::drawWhileResizing(std::function<void()> draw, const std::function<void()>& wait) {
  if (resizingHoldsUpEvents) drawAtOnce = std::move(draw);
  wait();
  drawAtOnce = {};
  if (failureInDrawing) std::rethrow_exception(std::exchange(failureInDrawing, {}));
}

void AppWindow::setTitle(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

bool AppWindow::takeDamage() {
  return std::exchange(windowDamaged, false);
}

}  // namespace skerry
