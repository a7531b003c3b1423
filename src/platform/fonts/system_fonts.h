#pragma once

#include <functional>
#include <optional>
#include <string>

namespace skerry {

struct SystemFont {
  std::string file;
  int faceIndex = 0;
};

/// The best installed outline font that has this character, for the scripts that Inter lacks, among
/// those that `isUsable` accepts.
std::optional<SystemFont> systemFontWith(char32_t character,
                                         const std::function<bool(const SystemFont&)>& isUsable);

}  // namespace skerry
