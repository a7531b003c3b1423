#include "document/document.h"

#include <atomic>

namespace skerry {

Document::Document(LoadedRecipe loaded)
    : saved_(loaded.recipe),
      name_(std::move(loaded.name)),
      file_(std::move(loaded.file)),
      folder_(std::move(loaded.folder)) {
  history_.push_back({std::move(loaded.recipe), "Open " + name_});
  moveTo(0);
}

void Document::edit(const std::string& label, Recipe next) {
  if (next == recipe()) return;
  if (stepOpen_ && history_.back().label == label) {
    history_.pop_back();
  } else {
    const auto redoStart = history_.begin() + static_cast<std::ptrdiff_t>(position_) + 1;
    displacedRedo_.assign(redoStart, history_.end());
    history_.erase(redoStart, history_.end());
  }

  if (next == history_.back().recipe) {
    moveTo(history_.size() - 1);
    history_.insert(history_.end(), displacedRedo_.begin(), displacedRedo_.end());
    return;
  }
  history_.push_back({std::move(next), label});
  if (history_.size() > maxRevisions) history_.pop_front();
  moveTo(history_.size() - 1);
  stepOpen_ = true;
}

void Document::undo() {
  if (canUndo()) moveTo(position_ - 1);
}

void Document::redo() {
  if (canRedo()) moveTo(position_ + 1);
}

void Document::setFile(const std::filesystem::path& file) {
  const std::filesystem::path folder = file.parent_path();
  for (auto* revisions : {&history_, &displacedRedo_}) {
    for (Revision& revision : *revisions) {
      revision.recipe = withImagesRelativeTo(std::move(revision.recipe), folder_, folder);
    }
  }
  folder_ = folder;
  moveTo(position_);
  file_ = file;
  name_ = file.filename().string();
}

void Document::moveTo(std::size_t position) {
  static std::atomic<std::uint64_t> lastVersion = 0;
  position_ = position;
  stepOpen_ = false;
  version_ = ++lastVersion;
}

}  // namespace skerry
