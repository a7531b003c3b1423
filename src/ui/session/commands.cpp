#include "ui/session/commands.h"

#include <stdexcept>
#include <utility>

#include "ui/kit/surfaces.h"

namespace skerry {

void Commands::divert(Action action, const std::function<bool()>& holds,
                      const std::function<void()>& run) {
  MenuCommand& command = all_[&find(action) - all_.data()];
  command.enabled = [=, usual = command] { return holds() ? run != nullptr : usual.available(); };
  command.run = [=, usual = command.run] { holds() ? run() : usual(); };
}

void Commands::runRequested() {
  for (const Action action : std::exchange(requested_, {})) {
    const MenuCommand& command = find(action);
    if (command.available()) command.run();
  }
}

void Commands::takeShortcut(const Input& input) {
  for (const MenuCommand& command : all_) {
    if (input.pressed(command.shortcut)) request(command.action);
  }
}

void Commands::drawMenu(const std::string& menu) {
  for (const MenuCommand& command : all_) {
    if (command.menu != menu) continue;
    if (command.startsGroup) rule();
    if (menuRow(command.name, {.note = command.shortcut.label(), .enabled = command.available()})) {
      request(command.action);
    }
  }
}

void Commands::drawButton(Action action, Icon icon, bool lit, const std::string& detail) {
  const MenuCommand& command = find(action);
  const std::string& name = command.name;
  if (iconButton(name, icon, command.available(), lit)) request(action);
  const std::string keys = command.shortcut.label();
  tooltip(keys.empty() ? name : name + "  (" + keys + ")", detail);
}

const MenuCommand& Commands::find(Action action) const {
  for (const MenuCommand& command : all_) {
    if (command.action == action) return command;
  }
  throw std::logic_error("an action has no command");
}

}  // namespace skerry
