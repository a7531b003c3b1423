#pragma once

#include <array>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "engine/core/vec2.h"
#include "ui/kit/fallback_fonts.h"
#include "ui/kit/input.h"

struct ImFont;

namespace skerry {

enum class Font { Body, Small, Bold, Title, Icons };

/// What widgets keep from frame to frame, or report about the present one.
struct WidgetMemory {
  /// Where the named controls are in this frame.
  std::map<std::string, Box> landmarks;
  std::string landmarkPrefix;
  /// When a frame is next needed even if nothing happens.
  double nextFrameSeconds = std::numeric_limits<double>::infinity();
  /// Why a typed value was refused.
  std::string complaint;
  /// The text of the fields that are being typed in.
  std::map<unsigned, std::string> drafts;
  double dragPosition = 0;
  bool dragged = false;
  Vec2 restingPointer;
  double restingSinceSeconds = 0;
};

/// Dear ImGui in a GLFW window: context, back ends and fonts. Everything that differs between its
/// versions, from 1.86 to 1.92, is in gui.cpp. There is one at a time, as ImGui has one context.
class Gui {
 public:
  explicit Gui(GLFWwindow* window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  static Gui& current();
  static const char* version();

  /// `scale` is the size of text and controls, where 1 is 100%. `density` is the framebuffer's
  /// pixels for each of the window's units, at which text is drawn.
  void beginFrame(double nowSeconds, double scale, double density);
  /// Draws into the bound framebuffer.
  void endFrame();

  Input& input() { return input_; }
  WidgetMemory& memory() { return memory_; }
  double nowSeconds() const { return nowSeconds_; }
  double scale() const { return scale_; }
  /// The pixels that a line of body text has in the fonts' texture.
  double glyphPixels() const;
  bool typing() const;
  /// As if the user had clicked elsewhere.
  static void finishTyping();

  void pushFont(Font font) const;
  /// Makes sure that the fonts have these characters from the next frame on.
  void needGlyphs(std::string_view text);

  /// Draws an OpenGL texture in the current window.
  static void drawTexture(unsigned texture, const Box& box, Vec2 uvLow, Vec2 uvHigh,
                          double rounding);

 private:
  void buildFonts();
  void feedInput();

  GLFWwindow* window_;
  Input input_;
  WidgetMemory memory_;
  double nowSeconds_ = 0;
  double scale_ = 0;
  double density_ = 1;
  std::array<ImFont*, 5> fonts_{};
  bool fontsStale_ = true;
  std::set<char16_t> extraGlyphs_;
  FallbackFonts fallbacks_;
  /// ImGui keeps pointers into these.
  std::vector<std::vector<unsigned short>> glyphRanges_;
};

}  // namespace skerry
