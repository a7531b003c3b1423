#include "document/files.h"

#include <utility>

#include "engine/core/error.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "platform/atomic_file.h"
#include "platform/files.h"
#include "platform/user_folders.h"

namespace skerry {

namespace fs = std::filesystem;

namespace {

// Whether the text holds more than its recipe: comments, or an edit that does not load.
bool holdsHandwork(const std::string& text) {
  try {
    parseRecipe(text);
    return hasComments(text);
  } catch (const InputError&) {
    return !text.empty();
  }
}

// Never over an earlier copy that differs.
fs::path keepCopy(const fs::path& file, const std::string& text) {
  fs::path copy = file.string() + ".bak";
  for (int number = 2; isTaken(copy) && readFile(copy) != text; ++number) {
    copy = file.string() + ".bak" + std::to_string(number);
  }
  saveFile(copy, text);
  return copy;
}

}  // namespace

Files::Files(Editor& editor, fs::path configFolder)
    : editor_(&editor),
      configFolder_(std::move(configFolder)),
      autosave_(configFolder_ / "recovery"),
      stamp_(stampOnDisk()) {
  if (configFolder_.empty()) return;
  preferences_ = loadPreferences(configFolder_);
  if (stamp_) preferences_.noteRecent(editor.document().file());
  abandoned_ = Autosave::claimAbandoned(configFolder_ / "recovery");
  if (abandoned_) recoverable_ = abandoned_->load();
}

bool Files::open(const fs::path& file) {
  return editor_->notices().attempt([&] {
    adopt(loadRecipe(wholePath(file).string()));
    preferences_.noteRecent(file);
    storePreferences();
  });
}

void Files::openPreset(const std::string& name) {
  adopt({.recipe = findPreset(name).value(), .name = name});
}

void Files::openNew(LoadedRecipe loaded) {
  adopt(std::move(loaded));
}

bool Files::saveAs(const fs::path& file) {
  return editor_->notices().attempt([&] {
    Document& document = editor_->document();
    std::string aside;
    if (file == document.file() && stampOnDisk()) {
      if (const std::string old = readFile(file); holdsHandwork(old)) {
        aside = "; your hand edits are in " + keepCopy(file, old).filename().string();
      }
    }
    saveRecipe(document.recipe(), document.folder(), file);
    document.setFile(file);
    document.setSaved(document.recipe());
    stamp_ = stampOnDisk();
    onDisk_.reset();
    keepAutosave();
    preferences_.noteRecent(file);
    storePreferences();
    editor_->notices().inform("Saved " + document.name() + aside);
  });
}

bool Files::poll(double nowSeconds) {
  constexpr double intervalSeconds = 0.4;
  if (nowSeconds < nextPollSeconds_) return false;
  nextPollSeconds_ = nowSeconds + intervalSeconds;
  const bool reloaded = followDisk();
  // Saving waits for the disk, so it waits for a pause in the editing first.
  const std::uint64_t version = editor_->document().version();
  const bool resting = std::exchange(polledVersion_, version) == version;
  return (resting && keepAutosave()) || reloaded;
}

void Files::resolveConflict(bool takeDisk) {
  Document& document = editor_->document();
  if (takeDisk) {
    document.finishStep();
    document.edit("Reload " + document.name(), *onDisk_);
    document.finishStep();
  }
  document.setSaved(std::exchange(onDisk_, std::nullopt));
}

void Files::resolveRecovery(bool restore) {
  if (restore) {
    adopt(*recoverable_);
    editor_->document().setSaved(std::nullopt);
    keepAutosave();
  }
  if (!restore || !autosaveFailed_) abandoned_->discard();
  abandoned_.reset();
  recoverable_.reset();
}

void Files::close() {
  storePreferences();
  autosave_.discard();
}

std::optional<Files::Stamp> Files::stampOnDisk() const {
  const FileFacts facts = factsOf(editor_->document().file());
  if (facts.kind != FileKind::File) return std::nullopt;
  return Stamp{facts.modified, facts.size};
}

void Files::adopt(LoadedRecipe loaded) {
  editor_->open(std::move(loaded));
  stamp_ = stampOnDisk();
  onDisk_.reset();
}

bool Files::followDisk() {
  const std::optional<Stamp> stamp = stampOnDisk();
  // Some editors empty or remove a file for a moment as they save it.
  if (!stamp || stamp->size == 0 || stamp == stamp_) return false;
  stamp_ = stamp;
  editor_->notices().attempt([&] {
    const Document& document = editor_->document();
    onDisk_ = loadRecipe(wholePath(document.file()).string()).recipe;
    if (onDisk_ == document.saved() || onDisk_ == document.recipe()) {
      resolveConflict(false);
    } else if (!document.modified()) {
      resolveConflict(true);
      editor_->notices().inform("Reloaded " + document.name());
    }
  });
  return true;
}

bool Files::keepAutosave() {
  const Document& document = editor_->document();
  const std::uint64_t wanted = document.modified() ? document.version() : 0;
  if (configFolder_.empty() || wanted == autosavedVersion_) return false;
  autosavedVersion_ = wanted;
  try {
    wanted == 0 ? autosave_.discard() : autosave_.store(document);
    autosaveFailed_ = false;
    return false;
  } catch (const std::runtime_error& failure) {
    if (std::exchange(autosaveFailed_, true)) return false;
    editor_->notices().complain(std::string("Autosave is not working: ") + failure.what());
    return true;
  }
}

void Files::storePreferences() {
  if (configFolder_.empty()) return;
  editor_->notices().attempt([&] { savePreferences(preferences_, configFolder_); });
}

}  // namespace skerry
