#pragma once

#include <span>
#include <string>
#include <string_view>

namespace skerry {

/// Lowers ASCII letters only, so the result does not depend on the locale.
std::string lowerCase(std::string_view text);

/// A user's text for a message: in double quotes, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// Reads the decimal number that the text starts with, in any locale, and returns its length; or
/// returns 0 and leaves `number` alone. Not every standard library has from_chars for doubles.
std::size_t readLeadingNumber(std::string_view text, double& number);

/// "a, b, c".
std::string commaList(std::span<const std::string> items);

/// The candidate that the fewest edits turn `word` into. There must be at least one.
const std::string& nearestWord(std::string_view word, std::span<const std::string> candidates);

}  // namespace skerry
