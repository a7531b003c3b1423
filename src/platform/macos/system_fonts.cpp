#include "platform/system_fonts.h"

namespace skerry {

std::optional<SystemFont> systemFontWith(char32_t /*character*/,
                                         const std::function<bool(const SystemFont&)>& hasIt) {
  for (const char* name : {"Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc",
                           "AppleSDGothicNeo.ttc", "Apple Symbols.ttf"}) {
    const SystemFont font{std::string("/System/Library/Fonts/") + name};
    if (hasIt(font)) return font;
  }
  return std::nullopt;
}

}  // namespace skerry
