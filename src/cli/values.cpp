#include "cli/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "engine/core/error.h"
#include "engine/core/position.h"
#include "engine/core/text.h"

namespace skerry {
namespace {

template <typename T>
std::optional<T> parsed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  T value = 0;
  if constexpr (std::is_floating_point_v<T>) {
    if (text.empty() || readLeadingNumber(text, value) != text.size()) return {};
  } else {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return {};
  }
  return value;
}

[[noreturn]] void refuseValue(const std::string& flag, std::string_view form,
                              std::string_view text) {
  throw InputError(fmt::format("{} needs {}, not {}", flag, form, inQuotes(text)));
}

}  // namespace

double numberOf(const Arguments& arguments, const std::string& flag) {
  const std::optional<double> number = parsed<double>(arguments.text(flag));
  if (!number) refuseValue(flag, "a number", arguments.text(flag));
  return *number;
}

std::int64_t integerOf(const Arguments& arguments, const std::string& flag, std::int64_t least,
                       std::int64_t most) {
  const std::optional<std::int64_t> number = parsed<std::int64_t>(arguments.text(flag));
  if (!number || *number < least || *number > most) {
    refuseValue(flag, fmt::format("a whole number from {} to {}", least, most),
                arguments.text(flag));
  }
  return *number;
}

std::array<int, 2> countsOf(const Arguments& arguments, const std::string& flag,
                            std::string_view form) {
  const std::string text = lowerCase(arguments.text(flag));
  const char separator = form[1];
  const std::size_t split = text.find(separator);
  const int first = parsed<int>(text.substr(0, split)).value_or(0);
  int second = separator == 'x' ? first : 0;
  if (split != std::string::npos) second = parsed<int>(text.substr(split + 1)).value_or(0);
  if (first < 1 || second < 1) {
    refuseValue(flag, fmt::format("{} in whole numbers from 1 up", form), arguments.text(flag));
  }
  return {first, second};
}

int choiceOf(const Arguments& arguments, const std::string& flag,
             const std::vector<std::string>& choices) {
  const std::string text = arguments.text(flag, choices.front());
  const auto found = std::find(choices.begin(), choices.end(), lowerCase(text));
  if (found == choices.end()) refuseValue(flag, "one of " + commaList(choices), text);
  return static_cast<int>(found - choices.begin());
}

Vec2 parsePoint(const std::string& flag, std::string_view text) {
  const std::size_t comma = text.find(',');
  const std::optional<double> x = parsed<double>(text.substr(0, comma));
  const std::optional<double> y = parsed<double>(text.substr(comma + 1));
  if (comma == std::string_view::npos || !x || !y) refuseValue(flag, "X,Y in metres", text);
  if (std::max(std::abs(*x), std::abs(*y)) > worldLimitMetres) {
    refuseValue(flag, "a point inside the world, which reaches ±1e9 m", text);
  }
  return {*x, *y};
}

}  // namespace skerry
