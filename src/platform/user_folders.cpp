#include "platform/user_folders.h"

#include <cstdlib>

namespace skerry {
namespace {

std::filesystem::path pathFromEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

std::filesystem::path homeFolder() {
  return pathFromEnvironment("HOME");
}

std::filesystem::path configFolder() {
  const std::filesystem::path chosen = pathFromEnvironment("XDG_CONFIG_HOME");
  if (chosen.is_absolute()) return chosen / "skerry";
  return homeFolder().empty() ? std::filesystem::path() : homeFolder() / ".config" / "skerry";
}

}  // namespace skerry
