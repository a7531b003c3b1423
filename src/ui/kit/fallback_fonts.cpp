#include "ui/kit/fallback_fonts.h"

#include <stb_truetype.h>

#include "engine/core/error.h"
#include "platform/files.h"
#include "platform/fonts/system_fonts.h"

namespace skerry {
namespace {

bool stbCanRead(const SystemFont& font) {
  try {
    const std::string content = readFile(font.file);
    constexpr std::size_t headerBytes = 100;
    if (content.size() <= headerBytes) return false;
    const auto* bytes = reinterpret_cast<const unsigned char*>(content.data());
    const int offset = stbtt_GetFontOffsetForIndex(bytes, font.faceIndex);
    stbtt_fontinfo info;
    return offset >= 0 && stbtt_InitFont(&info, bytes, offset) != 0;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::set<FallbackFonts::Face> FallbackFonts::facesFor(const std::set<char16_t>& characters) {
  const auto isUsable = [&](const SystemFont& font) {
    const auto [entry, isNew] = isReadable_.try_emplace({font.file, font.faceIndex});
    if (isNew) entry->second = stbCanRead(font);
    return entry->second;
  };
  constexpr char16_t firstBeyondInter = 0x530;
  std::set<Face> faces;
  for (auto next = characters.lower_bound(firstBeyondInter); next != characters.end(); ++next) {
    if (const auto font = systemFontWith(*next, isUsable))
      faces.emplace(font->file, font->faceIndex);
  }
  return faces;
}

}  // namespace skerry
