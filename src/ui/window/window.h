#pragma once

#include <functional>
#include <string>

#include "platform/gl_context.h"

struct GLFWwindow;

namespace skerry {

/// GLFW, and one hidden window whose OpenGL 3.3 context is current.
class AppWindow {
 public:
  /// Throws Failure if there is no display, or no such context.
  AppWindow();
  AppWindow(const AppWindow&) = delete;
  AppWindow& operator=(const AppWindow&) = delete;
  ~AppWindow();

  GLFWwindow* handle() const { return window_; }

  /// Returns what makes a second context current on another thread: one with compute shaders, which
  /// shares this window's objects. Throws Failure if the driver has none.
  std::function<std::unique_ptr<GlContext>()> computeContext();

  /// How much larger than at 100% the monitor wants text and controls, in the window's units.
  double monitorScale() const;
  /// The framebuffer's pixels for each of the window's units.
  double density() const;

  /// Shows what has been drawn, no more often than the monitor can.
  void present();

  /// With a size of 0, picks one that suits the monitor.
  void show(int width, int height);
  void setTitle(const std::string& title);

  /// As when it is minimised on Windows.
  bool hasNoArea() const;

  /// Calls `wait`, which handles events. Windows and macOS do not return from that while the user
  /// drags an edge, so there `draw` is called meanwhile.
  void drawWhileResizing(std::function<void()> draw, const std::function<void()>& wait);

  /// Whether the window has been resized or uncovered since the last call.
  bool takeDamage();

 private:
  GLFWwindow* window_ = nullptr;
  std::string title_;
  double presentedSeconds_ = 0;
};

}  // namespace skerry
