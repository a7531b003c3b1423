#include "platform/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <memory>

#include "platform/posix/shared_library.h"

namespace skerry {
namespace {

struct Fontconfig {
  SharedLibrary library{"libfontconfig.so.1"};
  SKERRY_LOAD(makeSet, FcCharSetCreate);
  SKERRY_LOAD(destroySet, FcCharSetDestroy);
  SKERRY_LOAD(addToSet, FcCharSetAddChar);
  SKERRY_LOAD(setHas, FcCharSetHasChar);
  SKERRY_LOAD(makePattern, FcPatternBuild);
  SKERRY_LOAD(destroyPattern, FcPatternDestroy);
  SKERRY_LOAD(applySettings, FcConfigSubstitute);
  SKERRY_LOAD(applyDefaults, FcDefaultSubstitute);
  SKERRY_LOAD(rankFonts, FcFontSort);
  SKERRY_LOAD(destroyFonts, FcFontSetDestroy);
  SKERRY_LOAD(getText, FcPatternGetString);
  SKERRY_LOAD(getSet, FcPatternGetCharSet);
  SKERRY_LOAD(getInteger, FcPatternGetInteger);
};

}  // namespace

std::optional<SystemFont> systemFontWith(char32_t character,
                                         const std::function<bool(const SystemFont&)>& hasIt) {
  static const Fontconfig fc;
  if (!fc.library.isLoaded()) return std::nullopt;
  const std::unique_ptr<FcCharSet, decltype(fc.destroySet)> wanted(fc.makeSet(), fc.destroySet);
  fc.addToSet(wanted.get(), character);
  const std::unique_ptr<FcPattern, decltype(fc.destroyPattern)> pattern(
      fc.makePattern(nullptr, FC_CHARSET, FcTypeCharSet, wanted.get(), FC_OUTLINE, FcTypeBool,
                     FcTrue, FC_COLOR, FcTypeBool, FcFalse, nullptr),
      fc.destroyPattern);
  fc.applySettings(nullptr, pattern.get(), FcMatchPattern);
  fc.applyDefaults(pattern.get());
  FcResult result = FcResultNoMatch;
  const std::unique_ptr<FcFontSet, decltype(fc.destroyFonts)> ranked(
      fc.rankFonts(nullptr, pattern.get(), FcFalse, nullptr, &result), fc.destroyFonts);

  for (int i = 0; ranked && i < ranked->nfont; ++i) {
    FcPattern* const font = ranked->fonts[i];
    FcChar8* file = nullptr;
    FcCharSet* has = nullptr;
    int index = 0;
    const bool isKnown = fc.getText(font, FC_FILE, 0, &file) == FcResultMatch &&
                         fc.getSet(font, FC_CHARSET, 0, &has) == FcResultMatch &&
                         fc.getInteger(font, FC_INDEX, 0, &index) == FcResultMatch;
    if (!isKnown || !fc.setHas(has, character)) continue;
    // The upper half of the index names an instance of a variable font.
    const SystemFont found{reinterpret_cast<const char*>(file), index & 0xffff};
    if (hasIt(found)) return found;
  }
  return std::nullopt;
}

}  // namespace skerry
