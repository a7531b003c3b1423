#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/embedded.h"

namespace skerry {

/// "text", "bold" and "icons", in that order.
std::span<const EmbeddedFile> fontFiles();

struct SystemFont {
  std::string file;
  int faceIndex = 0;
};

/// An installed outline font that has this character, for the scripts that Inter lacks.
std::optional<SystemFont> systemFontWith(char32_t character);

}  // namespace skerry
