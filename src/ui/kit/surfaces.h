#pragma once

#include <functional>

#include "ui/kit/widgets.h"

// The things that controls sit on. Each calls `content` while it is the current window.
namespace skerry {

using Content = std::function<void()>;

struct PanelOptions {
  Ink ink = theme::panel;
  Vec2 padding;
  bool scrolls = false;
};
/// A fixed part of the layout.
void panel(const char* name, const Box& box, const PanelOptions& options, const Content& content);

struct CardOptions {
  /// What part of the card lies at its place.
  Vec2 alignment;
  /// 0 fits the content.
  double width = 0;
  double padding = 4;
};
/// A small plate that floats over a view. Returns where it is.
Box card(const std::string& name, Vec2 at, const CardOptions& options, const Content& content);

/// A menu that opens under the last control when `open` is true, or at the pointer if `atPointer`.
/// Escape closes it.
void popup(const std::string& name, bool open, double width, const Content& content,
           bool atPointer = false);
bool popupIsOpen(const std::string& name);

/// A button that shows `preview` and opens a menu.
void dropdown(const std::string& name, std::string_view preview, double width,
              const Content& content, double leastMenuWidth = 0);
/// A dropdown of plain choices. Returns the index of the one that was picked.
std::optional<int> choiceField(const std::string& name, const std::vector<std::string>& labels,
                               int chosen, double width);

struct MenuRowOptions {
  /// At the right: a shortcut, say.
  std::string note;
  /// On a second line.
  std::string detail;
  bool checked = false;
  bool enabled = true;
  bool keepsMenuOpen = false;
};
bool menuRow(const std::string& label, const MenuRowOptions& options = {});
void menuHeading(std::string_view text);

/// Drags the edge of a panel. Returns the pointer's x while it is held.
std::optional<double> splitter(const char* name, double x, double top, double bottom);

}  // namespace skerry
