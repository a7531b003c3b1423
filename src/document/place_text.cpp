#include "document/place_text.h"

#include <sstream>
#include <string>
#include <vector>

#include "engine/core/text.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

/// With a space for all that only stands between or around the numbers. A comma with no space after
/// it stays, because it may be a decimal one.
std::string withPlainGaps(std::string_view text) {
  std::string plain = lowerCase(text);
  const auto replace = [&](std::string_view from, std::string_view to) {
    for (std::size_t at = plain.find(from); at != std::string::npos; at = plain.find(from, at)) {
      plain.replace(at, from.size(), to);
    }
  };
  replace("\u2212", "-");
  for (const char* gap :
       {"[", "]", "(", ")", "{", "}", "\"", ";", ":", "=", "\t", "\n", "\u00a0"}) {
    replace(gap, " ");
  }
  // Names count only in this order.
  if (plain.find('x') < plain.find('y')) {
    for (const char* name : {"x", "y"}) replace(name, " ");
  }
  plain += ' ';
  for (const char* comma : {", ", " ,"}) replace(comma, " ");
  return plain;
}

}  // namespace

std::optional<Vec2> parsePlace(std::string_view text) {
  std::vector<std::string> parts;
  std::istringstream words(withPlainGaps(text));
  for (std::string word; words >> word;) {
    const bool isUnit = !parts.empty() && (word.starts_with('m') || word.starts_with("km"));
    (isUnit ? parts.back() : parts.emplace_back()) += word;
  }
  if (parts.size() == 1) {
    const std::string whole = parts[0];
    const std::size_t comma = whole.find(',');
    if (comma == std::string::npos || comma != whole.rfind(',')) return std::nullopt;
    parts = {whole.substr(0, comma), whole.substr(comma + 1)};
  }
  if (parts.size() != 2) return std::nullopt;
  const std::optional<double> east = parseQuantity(parts[0], "m");
  const std::optional<double> north = parseQuantity(parts[1], "m");
  if (!east || !north) return std::nullopt;
  return Vec2{*east, *north};
}

}  // namespace skerry
