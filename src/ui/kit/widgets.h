#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/draw.h"

// Controls in Skerry's own look. Each takes the next place in the current window's layout. A `name`
// identifies one, and is what its place is recorded under. A width of 0 is the natural one.
namespace skerry {

double controlHeight();
double availableWidth();
Vec2 pointerPosition();
void placeNext(Vec2 screenPosition);
void addSpace(double height);
/// Takes room in the layout for something that is drawn by hand.
Box reserve(Vec2 size);
void markLandmark(const std::string& name, const Box& box);
void requestFrame(double inSeconds = 0);

/// While it lives, landmarks are recorded with this before their names.
class LandmarkPrefix {
 public:
  explicit LandmarkPrefix(const std::string& prefix) {
    Gui::current().memory().landmarkPrefix = prefix;
  }
  LandmarkPrefix(const LandmarkPrefix&) = delete;
  LandmarkPrefix& operator=(const LandmarkPrefix&) = delete;
  ~LandmarkPrefix() { Gui::current().memory().landmarkPrefix.clear(); }
};

struct Touch {
  Box box;
  bool hovered = false;
  /// From the press to the release.
  bool held = false;
  bool pressed = false;
  bool clicked = false;
  bool doubleClicked = false;
};
/// An undrawn area that answers to the left button, or to any.
Touch touchArea(const std::string& name, Vec2 size, bool anyButton = false);

/// Shows text once the pointer has rested on the last control.
void tooltip(std::string_view text, std::string_view detail = {});

/// Wraps at the window's edge.
void paragraph(std::string_view text, Ink ink = theme::text, Font font = Font::Body);
/// A paragraph beside an icon.
void remark(Icon icon, std::string_view text, Ink ink);
void heading(std::string_view text);
/// A heading that folds what is under it. Returns whether that is open.
bool foldingHeading(const std::string& text, bool startsOpen = true);
void rule();

enum class ButtonKind { Normal, Primary, Quiet };
struct ButtonOptions {
  ButtonKind kind = ButtonKind::Normal;
  Icon icon = Icon::None;
  double width = 0;
  bool enabled = true;
};
bool button(const std::string& label, const ButtonOptions& options = {});
double buttonWidth(std::string_view label, Icon icon = Icon::None);
/// A lit one shows a tool that is in use.
bool iconButton(const std::string& name, Icon icon, bool enabled = true, bool lit = false);

/// Returns the index of the label that was clicked.
std::optional<int> segmented(const std::vector<std::string>& labels, int chosen, double width = 0);
/// Returns whether it was clicked.
bool toggle(const std::string& name, bool on);

/// Draws a label, and leaves the layout at its control, whose width it returns.
double fieldLabel(std::string_view label, std::string_view help, double reservedWidth = 0,
                  double labelShare = 0.43);

}  // namespace skerry
