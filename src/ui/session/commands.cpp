#include "ui/session/commands.h"

#include <stdexcept>
#include <utility>

#include "ui/kit/surfaces.h"

namespace skerry {

void Commands::divert(const std::string& name, const std::function<bool()>& holds,
                      const std::function<void()>& run) {
  MenuCommand& command = all_[&find(name) - all_.data()];
  command.enabled = [=, usual = command] { return holds() ? run != nullptr : usual.available(); };
  command.run = [=, usual = command.run] { holds() ? run() : usual(); };
}

void Commands::runRequested() {
  for (const std::string& name : std::exchange(requested_, {})) {
    const MenuCommand& command = find(name);
    if (command.available()) command.run();
  }
}

void Commands::takeShortcut(const Input& input) {
  for (const MenuCommand& command : all_) {
    if (input.pressed(command.shortcut)) request(command.name);
  }
}

void Commands::drawRow(const std::string& name) {
  const MenuCommand& command = find(name);
  if (menuRow(name, {.note = command.shortcut.label(), .enabled = command.available()})) {
    request(name);
  }
}

void Commands::drawMenu(const std::string& menu) {
  for (const MenuCommand& command : all_) {
    if (command.menu != menu) continue;
    if (command.startsGroup) rule();
    drawRow(command.name);
  }
}

void Commands::drawButton(const std::string& name, Icon icon, bool lit, const std::string& detail) {
  const MenuCommand& command = find(name);
  if (iconButton(name, icon, command.available(), lit)) request(name);
  const std::string keys = command.shortcut.label();
  tooltip(keys.empty() ? name : name + "  (" + keys + ")", detail);
}

const MenuCommand& Commands::find(const std::string& name) const {
  for (const MenuCommand& command : all_) {
    if (command.name == name) return command;
  }
  throw std::logic_error("no command is called " + name);
}

}  // namespace skerry
