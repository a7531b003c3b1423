#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/kit/icons.h"
#include "ui/kit/input.h"

namespace skerry {

enum class Action {
  New,
  Presets,
  Open,
  Save,
  SaveAs,
  Export,
  ExportScatter,
  ExportFeatures,
  Quit,
  RandomSeed,
  FrameRegion,
  SidePanels,
  Shortcuts,
  About,

  // These act on the recipe or the map, and so are not available at a bench.
  Undo,
  Redo,
  BrowseSeeds,
  SetRegionToView,
  RenameLayer,
  DuplicateLayer,
  DeleteLayer,
  MuteLayer,
  SoloLayer,
  MoveLayerUp,
  MoveLayerDown,
  NewFolder,
  LeaveFolder,
  GoTo,
  CrossSection,
  Contours,
  Chunks,

  ShowMap,
  Show3d,
  ShowCompare,
  /// Further benches follow. See showTab().
  ShowFirstBench,
};

inline bool needsRecipeInSight(Action action) {
  return action >= Action::Undo && action < Action::ShowMap;
}

/// For the views and then the benches, counted from the map.
inline Action showTab(int index) {
  return static_cast<Action>(static_cast<int>(Action::ShowMap) + index);
}

/// Something that the user can ask for. One entry feeds its menu row, its buttons, its shortcut and
/// the list of shortcuts.
struct MenuCommand {
  Action action;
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
  void divert(Action action, const std::function<bool()>& holds, const std::function<void()>& run);

  /// Commands run between frames, when no panel is holding on to the recipe.
  void request(Action action) { requested_.push_back(action); }
  void runRequested();
  void takeShortcut(const Input& input);

  void drawMenu(const std::string& menu);
  void drawButton(Action action, Icon icon, bool lit = false, const std::string& detail = {});

 private:
  const MenuCommand& find(Action action) const;

  std::vector<MenuCommand> all_;
  std::vector<Action> requested_;
};

}  // namespace skerry
