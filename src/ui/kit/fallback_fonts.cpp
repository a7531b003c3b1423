#include "ui/kit/fallback_fonts.h"

#include <stb_truetype.h>

#include "platform/files.h"
#include "platform/system_fonts.h"

namespace skerry {
namespace {

// For each of the first 65,536 characters. Empty if stb cannot read the font.
std::vector<bool> charactersOf(const SystemFont& font) {
  constexpr std::size_t headerBytes = 100;
  if (startOfFile(font.file).size() <= headerBytes) return {};
  const std::string content = readFile(font.file);
  const auto* bytes = reinterpret_cast<const unsigned char*>(content.data());
  const int offset = stbtt_GetFontOffsetForIndex(bytes, font.faceIndex);
  stbtt_fontinfo info;
  if (offset < 0 || stbtt_InitFont(&info, bytes, offset) == 0) return {};
  std::vector<bool> has(1 << 16);
  for (int code = 0; code < std::ssize(has); ++code)
    has[code] = stbtt_FindGlyphIndex(&info, code) != 0;
  return has;
}

}  // namespace

std::set<FallbackFonts::Face> FallbackFonts::facesFor(const std::set<char16_t>& characters) {
  constexpr char16_t firstBeyondInter = 0x530;
  std::set<Face> faces;
  for (auto next = characters.lower_bound(firstBeyondInter); next != characters.end(); ++next) {
    const auto hasIt = [&](const SystemFont& font) {
      const auto [entry, isNew] = characters_.try_emplace({font.file, font.faceIndex});
      if (isNew) entry->second = charactersOf(font);
      return !entry->second.empty() && entry->second[*next];
    };
    if (const auto font = systemFontWith(*next, hasIt)) faces.emplace(font->file, font->faceIndex);
  }
  return faces;
}

}  // namespace skerry
