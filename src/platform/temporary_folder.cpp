#include "platform/temporary_folder.h"

#include <fmt/format.h>

#include <random>

#include "engine/core/error.h"
#include "platform/file_system.h"

namespace skerry {

TemporaryFolder::TemporaryFolder() {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path parent = fs::temp_directory_path(error);
  std::random_device random;
  while (!error) {
    path_ = wholePath(parent / fmt::format("skerry-{:08x}{:08x}", random(), random()));
    if (makePrivateFolder(path_, error)) return;
  }
  throw Failure(
      fmt::format("cannot make a temporary folder (see {}): {}", variable, error.message()));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace skerry
