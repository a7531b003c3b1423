#include "platform/fonts/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <memory>

namespace skerry {

std::optional<SystemFont> systemFontWith(char32_t character) {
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
  const Pattern match(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);

  FcChar8* file = nullptr;
  FcCharSet* has = nullptr;
  FcBool outline = FcFalse;
  int index = 0;
  const bool found = match && FcPatternGetString(match.get(), FC_FILE, 0, &file) == FcResultMatch &&
                     FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &has) == FcResultMatch &&
                     FcPatternGetBool(match.get(), FC_OUTLINE, 0, &outline) == FcResultMatch &&
                     FcPatternGetInteger(match.get(), FC_INDEX, 0, &index) == FcResultMatch;
  if (!found || !outline || !FcCharSetHasChar(has, character)) return std::nullopt;
  // The upper half of the index names an instance of a variable font.
  return SystemFont{reinterpret_cast<const char*>(file), index & 0xffff};
}

}  // namespace skerry
