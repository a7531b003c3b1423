#include "engine/core/color.h"

#include <fmt/format.h>

#include <charconv>

namespace skerry {

std::string toHex(Color color) {
  return fmt::format("#{:06x}", color.packed());
}

std::optional<Color> parseHexColor(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  std::uint32_t packed = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 6 || std::from_chars(text.data(), end, packed, 16).ptr != end) return {};
  return Color::fromPacked(packed);
}

}  // namespace skerry
