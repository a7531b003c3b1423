#include "document/autosave.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/recipe/recipe_json.h"
#include "platform/atomic_file.h"
#include "platform/files.h"
#include "platform/process.h"

namespace skerry {

namespace fs = std::filesystem;

Autosave::Autosave(const fs::path& folder)
    : file_(folder / fmt::format("{}-{}.json",
                                 std::chrono::system_clock::now().time_since_epoch().count(),
                                 processId())) {}

std::unique_ptr<Autosave> Autosave::claimAbandoned(const fs::path& folder) {
  std::vector<fs::path> copies;
  for (const fs::path& path : pathsIn(folder)) {
    if (path.extension() == ".json") copies.push_back(path);
  }
  std::sort(copies.rbegin(), copies.rend());
  for (const fs::path& copy : copies) {
    auto claimed = std::make_unique<Autosave>(folder);
    claimed->file_ = copy;
    if (claimed->lock() && claimed->load()) return claimed;
  }
  return nullptr;
}

void Autosave::store(const Document& document) {
  if (tryToMakeFolder(file_.parent_path()) || !lock())
    throw Failure("cannot write to " + file_.parent_path().string());
  const nlohmann::json copy = {
      {"name", document.name()},
      {"file", document.file().empty() ? "" : wholePath(document.file()).string()},
      {"folder", wholePath(document.folder()).string()},
      {"recipe", formatRecipe(document.recipe())}};
  saveFile(file_, copy.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::optional<LoadedRecipe> Autosave::load() const {
  try {
    const auto copy = nlohmann::json::parse(readFile(file_));
    return LoadedRecipe{.recipe = parseRecipe(copy.at("recipe").get<std::string>()),
                        .folder = copy.at("folder").get<std::string>(),
                        .file = copy.at("file").get<std::string>(),
                        .name = copy.at("name").get<std::string>()};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void Autosave::discard() {
  if (!lock_.isHeld()) return;
  removeFile(file_);
  lock_.remove();
}

bool Autosave::lock() {
  return lock_.tryToHold(fs::path(file_).replace_extension(".lock"));
}

}  // namespace skerry
