#pragma once

#include <optional>
#include <string>

namespace skerry {

struct SystemFont {
  std::string file;
  int faceIndex = 0;
};

/// An installed outline font that has this character, for the scripts that Inter lacks.
std::optional<SystemFont> systemFontWith(char32_t character);

}  // namespace skerry
