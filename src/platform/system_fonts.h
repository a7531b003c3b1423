#pragma once

#include <functional>
#include <optional>
#include <string>

namespace skerry {

struct SystemFont {
  std::string file;
  int faceIndex = 0;
};

/// For the scripts that Inter lacks: the best installed font that may have this character, among
/// those that `hasIt` accepts.
std::optional<SystemFont> systemFontWith(char32_t character,
                                         const std::function<bool(const SystemFont&)>& hasIt);

}  // namespace skerry
