#include "platform/fonts/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace skerry {

std::optional<SystemFont> systemFontWith(char32_t character,
                                         const std::function<bool(const SystemFont&)>& isUsable) {
  const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> wanted(FcCharSetCreate(),
                                                                       FcCharSetDestroy);
  FcCharSetAddChar(wanted.get(), character);
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern pattern(FcPatternBuild(nullptr, FC_CHARSET, FcTypeCharSet, wanted.get(), FC_OUTLINE,
                                       FcTypeBool, FcTrue, FC_COLOR, FcTypeBool, FcFalse, nullptr),
                        FcPatternDestroy);
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result = FcResultNoMatch;
  const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> ranked(
      FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy);

  for (int i = 0; ranked && i < ranked->nfont; ++i) {
    FcPattern* const font = ranked->fonts[i];
    FcChar8* file = nullptr;
    FcCharSet* has = nullptr;
    FcBool outline = FcFalse;
    int index = 0;
    const bool isKnown = FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch &&
                         FcPatternGetCharSet(font, FC_CHARSET, 0, &has) == FcResultMatch &&
                         FcPatternGetBool(font, FC_OUTLINE, 0, &outline) == FcResultMatch &&
                         FcPatternGetInteger(font, FC_INDEX, 0, &index) == FcResultMatch;
    if (!isKnown || !outline || !FcCharSetHasChar(has, character)) continue;
    // The upper half of the index names an instance of a variable font.
    const SystemFont found{reinterpret_cast<const char*>(file), index & 0xffff};
    if (isUsable(found)) return found;
  }
  return std::nullopt;
}

}  // namespace skerry
