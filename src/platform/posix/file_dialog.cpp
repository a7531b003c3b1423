#include "platform/file_dialog.h"

#include "engine/core/error.h"

namespace skerry {

std::optional<std::filesystem::path> askForFile(const FileQuestion& /*question*/) {
  throw Failure("this system has no file dialog");
}

}  // namespace skerry
