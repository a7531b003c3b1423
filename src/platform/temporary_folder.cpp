#include "platform/temporary_folder.h"

#include <cerrno>
#include <cstdlib>

#include "engine/core/error.h"

namespace skerry {

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  std::string name = error ? "" : absolute(parent / "skerry-XXXXXX").string();
  if (!error && mkdtemp(name.data()) == nullptr) error.assign(errno, std::generic_category());
  if (error) throw Failure("cannot make a temporary folder (see TMPDIR): " + error.message());
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace skerry
