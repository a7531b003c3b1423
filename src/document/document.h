#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "engine/recipe/recipe.h"
#include "formats/recipe_file.h"

namespace skerry {

struct Revision {
  Recipe recipe;
  /// What made it, for the Undo command: "Change wavelength".
  std::string label;
};

/// A recipe, its undo history, and the file that it belongs to.
class Document {
 public:
  static constexpr std::size_t maxRevisions = 1000;

  explicit Document(LoadedRecipe loaded);

  const Recipe& recipe() const { return history_[position_].recipe; }
  /// Changes whenever recipe() does, and is never shared with another document.
  std::uint64_t version() const { return version_; }

  /// Edits with one label make one undo step until finishStep(), so a drag is undone as a whole.
  void edit(const std::string& label, Recipe next);
  void finishStep() { stepOpen_ = false; }

  /// Oldest first.
  const std::deque<Revision>& history() const { return history_; }
  std::size_t position() const { return position_; }
  bool canUndo() const { return position_ > 0; }
  bool canRedo() const { return position_ + 1 < history_.size(); }
  void undo();
  void redo();

  const std::string& name() const { return name_; }
  /// Empty until there is a JSON file to save to.
  const std::filesystem::path& file() const { return file_; }
  /// What image paths are relative to.
  const std::filesystem::path& folder() const { return folder_; }

  /// Whether closing would lose work.
  bool modified() const { return saved_ != recipe(); }
  /// The recipe as it was opened or last saved; none for recovered work.
  const std::optional<Recipe>& saved() const { return saved_; }
  void setSaved(std::optional<Recipe> recipe) { saved_ = std::move(recipe); }
  /// Image paths become relative to the file, in every revision.
  void setFile(const std::filesystem::path& file);

 private:
  void moveTo(std::size_t position);

  std::deque<Revision> history_;
  std::size_t position_ = 0;
  bool stepOpen_ = false;
  /// What the open step displaced, in case it ends where it began.
  std::deque<Revision> displacedRedo_;
  std::uint64_t version_ = 0;
  std::optional<Recipe> saved_;
  std::string name_;
  std::filesystem::path file_;
  std::filesystem::path folder_;
};

}  // namespace skerry
