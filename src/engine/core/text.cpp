#include "engine/core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <sstream>
#include <vector>

namespace skerry {
namespace {

constexpr std::size_t longestQuote = 80;

// Levenshtein distance, one row at a time.
std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < to.size(); ++j) {
      const std::size_t substitute = diagonal + (letter == to[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({substitute, row[j] + 1, row[j + 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string inQuotes(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continuesCharacter = (byte & 0xC0) == 0x80;
    if (result.size() > longestQuote && !continuesCharacter) return result + "...\"";
    result += byte < ' ' ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
  }
  return result + '"';
}

std::size_t readLeadingNumber(std::string_view text, double& number) {
  const auto past = [&](std::size_t at, std::string_view any) {
    return at < text.size() && any.find(text[at]) != std::string_view::npos ? at + 1 : at;
  };
  const auto pastDigits = [&](std::size_t at) {
    return std::min(text.find_first_not_of("0123456789", at), text.size());
  };
  std::size_t end = pastDigits(past(pastDigits(past(0, "-")), "."));
  if (const std::size_t mark = past(end, "eE"); mark > end) {
    const std::size_t exponent = past(mark, "+-");
    if (pastDigits(exponent) > exponent) end = pastDigits(exponent);
  }
  std::istringstream stream{std::string(text.substr(0, end))};
  stream.imbue(std::locale::classic());
  double found = 0;
  if (!(stream >> found)) return 0;
  number = found;
  return end;
}

std::string commaList(std::span<const std::string> items) {
  return fmt::format("{}", fmt::join(items, ", "));
}

const std::string& nearestWord(std::string_view word, std::span<const std::string> candidates) {
  const std::string lower = lowerCase(word.substr(0, longestQuote));
  return *std::min_element(candidates.begin(), candidates.end(), [&](const auto& a, const auto& b) {
    return editDistance(lower, a) < editDistance(lower, b);
  });
}

}  // namespace skerry
