#include "platform/user_folders.h"

#include "platform/paths.h"
#include "platform/windows/win32.h"

namespace skerry {

std::filesystem::path homeFolder() {
  return environmentValue(L"USERPROFILE");
}

std::filesystem::path configFolder() {
  const std::filesystem::path chosen = environmentValue(L"XDG_CONFIG_HOME");
  if (isRooted(chosen)) return chosen / "skerry";
  const std::filesystem::path roaming = environmentValue(L"APPDATA");
  return roaming.empty() ? roaming : roaming / "Skerry";
}

}  // namespace skerry
