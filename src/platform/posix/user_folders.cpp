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
#ifdef __APPLE__
  constexpr const char* usual = "Library/Application Support/Skerry";
#else
  constexpr const char* usual = ".config/skerry";
#endif
  return homeFolder().empty() ? std::filesystem::path() : homeFolder() / usual;
}

}  // namespace skerry
