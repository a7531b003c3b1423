#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "document/autosave.h"
#include "document/editor.h"
#include "document/preferences.h"

namespace skerry {

/// Keeps the editor's document and the disk in step: opening, saving, autosave and recovery, and
/// following a file that another program changes. Failures become notices.
class Files {
 public:
  /// With an empty `configFolder`, nothing is remembered or autosaved.
  Files(Editor& editor, std::filesystem::path configFolder);

  Preferences& preferences() { return preferences_; }

  /// A JSON recipe or an exported PNG. These three drop unsaved work, so ask first.
  bool open(const std::filesystem::path& file);
  void openPreset(const std::string& name);
  void openNew(LoadedRecipe loaded);

  bool saveAs(const std::filesystem::path& file);

  /// Call a few times a second, drawing or not. Returns whether there is something new to show.
  bool poll(double nowSeconds);

  /// Whether the file changed on disk while the document had unsaved work of its own.
  bool hasConflict() const { return onDisk_.has_value(); }
  /// Taking the disk's version can be undone.
  void resolveConflict(bool takeDisk);

  /// The work that a crash left behind, until it is restored or discarded.
  const std::optional<LoadedRecipe>& recoverable() const { return recoverable_; }
  void resolveRecovery(bool restore);

  /// For an orderly exit: stores the preferences and drops the autosave.
  void close();

 private:
  struct Stamp {
    std::int64_t time = 0;
    std::uint64_t size = 0;
    bool operator==(const Stamp&) const = default;
  };

  std::optional<Stamp> stampOnDisk() const;
  void adopt(LoadedRecipe loaded);
  bool followDisk();
  bool keepAutosave();
  void storePreferences();

  Editor* editor_;
  std::filesystem::path configFolder_;
  Preferences preferences_;
  Autosave autosave_;
  /// The version that the autosave holds; 0 if there is none.
  std::uint64_t autosavedVersion_ = 0;
  bool autosaveFailed_ = false;
  std::unique_ptr<Autosave> abandoned_;
  std::optional<LoadedRecipe> recoverable_;
  std::optional<Stamp> stamp_;
  std::optional<Recipe> onDisk_;
  double nextPollSeconds_ = 0;
  std::uint64_t polledVersion_ = 0;
};

}  // namespace skerry
