#include "platform/system_fonts.h"

#include "platform/windows/win32.h"

namespace skerry {

std::optional<SystemFont> systemFontWith(char32_t /*character*/,
                                         const std::function<bool(const SystemFont&)>& hasIt) {
  const std::string folder = toUtf8(environmentValue(L"WINDIR")) + "\\Fonts\\";
  // Every Windows 10 and 11 has these, for its own interface.
  for (const char* name :
       {"segoeui.ttf", "msyh.ttc", "msjh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf",
        "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "gadugi.ttf", "mmrtext.ttf", "seguisym.ttf"}) {
    const SystemFont font{folder + name};
    if (hasIt(font)) return font;
  }
  return std::nullopt;
}

}  // namespace skerry
