#include "document/autosave.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/core/error.h"
#include "engine/recipe/recipe_json.h"
#include "platform/atomic_file.h"
#include "platform/process.h"

namespace skerry {

namespace fs = std::filesystem;

Autosave::Autosave(const fs::path& folder)
    : file_(folder / fmt::format("{}-{}.json",
                                 std::chrono::system_clock::now().time_since_epoch().count(),
                                 processId())) {}

std::unique_ptr<Autosave> Autosave::claimAbandoned(const fs::path& folder) {
  std::vector<fs::path> copies;
  std::error_code noFolder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, noFolder)) {
    if (entry.path().extension() == ".json") copies.push_back(entry.path());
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
  std::error_code reportedByLocking;
  fs::create_directories(file_.parent_path(), reportedByLocking);
  if (!lock()) throw Failure("cannot write to " + file_.parent_path().string());
  const nlohmann::json copy = {
      {"name", document.name()},
      {"file", document.file().empty() ? "" : fs::absolute(document.file()).string()},
      {"folder", (fs::current_path() / document.folder()).string()},
      {"recipe", formatRecipe(document.recipe())}};
  saveFile(file_, copy.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::optional<LoadedRecipe> Autosave::load() const {
  try {
    const auto copy = nlohmann::json::parse(std::ifstream(file_));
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
  std::error_code alreadyGone;
  fs::remove(file_, alreadyGone);
  lock_.remove();
}

bool Autosave::lock() {
  return lock_.tryToHold(fs::path(file_).replace_extension(".lock"));
}

}  // namespace skerry
