#pragma once

#include <span>
#include <string>
#include <string_view>

namespace skerry {

/// Lowers ASCII letters only, so the result does not depend on the locale.
std::string lowerCase(std::string_view text);

/// A user's text for a message: in double quotes, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// "a, b, c".
std::string commaList(std::span<const std::string> items);

/// The candidate that the fewest edits turn `word` into. There must be at least one.
const std::string& nearestWord(std::string_view word, std::span<const std::string> candidates);

}  // namespace skerry
