#include "editor/autosave.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/error.h"
#include "io/atomic_file.h"
#include "terrain/recipe_json.h"

namespace skerry {

namespace fs = std::filesystem;

Autosave::Autosave(const fs::path& folder)
    : file_(folder / fmt::format("{}-{}.json",
                                 std::chrono::system_clock::now().time_since_epoch().count(),
                                 getpid())) {}

Autosave::~Autosave() {
  if (lockDescriptor_ >= 0) close(lockDescriptor_);
}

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
  if (lockDescriptor_ < 0) return;
  std::error_code alreadyGone;
  fs::remove(file_, alreadyGone);
  fs::remove(lockFile(), alreadyGone);
  close(std::exchange(lockDescriptor_, -1));
}

bool Autosave::lock() {
  if (lockDescriptor_ >= 0) return true;
  lockDescriptor_ = ::open(lockFile().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lockDescriptor_ >= 0 && flock(lockDescriptor_, LOCK_EX | LOCK_NB) != 0) {
    close(std::exchange(lockDescriptor_, -1));
  }
  return lockDescriptor_ >= 0;
}

fs::path Autosave::lockFile() const {
  return fs::path(file_).replace_extension(".lock");
}

}  // namespace skerry
