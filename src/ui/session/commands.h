#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/kit/icons.h"
#include "ui/kit/input.h"

namespace skerry {

/// Something that the user can ask for by name. One entry feeds its menu row, its buttons, its
/// shortcut and the list of shortcuts.
struct MenuCommand {
  std::string menu;
  std::string name;
  Shortcut shortcut;
  std::function<void()> run;
  /// Always, if this is empty.
  std::function<bool()> enabled;
  /// Draws a rule above it in its menu.
  bool startsGroup = false;

  bool available() const { return !enabled || enabled(); }
};

class Commands {
 public:
  void add(MenuCommand command) { all_.push_back(std::move(command)); }
  const std::vector<MenuCommand>& all() const { return all_; }

  /// While `holds`, a command runs `run` instead, or is not available if that is empty.
  void divert(const std::string& name, const std::function<bool()>& holds,
              const std::function<void()>& run);

  /// Commands run between frames, when no panel is holding on to the recipe.
  void request(const std::string& name) { requested_.push_back(name); }
  void runRequested();
  void takeShortcut(const Input& input);

  void drawRow(const std::string& name);
  void drawMenu(const std::string& menu);
  void drawButton(const std::string& name, Icon icon, bool lit = false,
                  const std::string& detail = {});

 private:
  const MenuCommand& find(const std::string& name) const;

  std::vector<MenuCommand> all_;
  std::vector<std::string> requested_;
};

}  // namespace skerry
