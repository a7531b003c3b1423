#include "import/text_grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/work.h"
#include "platform/files.h"

namespace skerry {
namespace {

using TextWords = std::vector<std::string_view>;

TextWords wordsOfLine(std::string_view line, std::string_view separators) {
  TextWords words;
  for (std::size_t at = 0; (at = line.find_first_not_of(separators, at)) != std::string::npos;) {
    words.push_back(line.substr(at, line.find_first_of(separators, at) - at));
    at += words.back().size();
  }
  return words;
}

// With a decimal point or a decimal comma.
std::optional<double> numberOfWord(std::string_view word) {
  std::string text(word.substr(word.starts_with('+') ? 1 : 0));
  if (text.ends_with(',')) return {};
  std::ranges::replace(text, ',', '.');
  // Not every standard library has from_chars for doubles. The program keeps the C locale.
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const bool isWhole = !text.empty() && end == text.data() + text.size();
  if (!isWhole || std::isinf(value) || text.find_first_of("xX") != std::string::npos) return {};
  return value;
}

class GridText {
 public:
  GridText(const std::filesystem::path& file, char lineEnd)
      : stream_(pathToOpen(file), std::ios::binary), lineEnd_(lineEnd) {}

  /// Skips blank lines. False at the end.
  bool nextLine() {
    while (std::getline(stream_, line_, lineEnd_)) {
      if (++lineNumber_ % 256 == 0) checkpoint();
      if (lineNumber_ == 1 && line_.starts_with("\xEF\xBB\xBF")) line_.erase(0, 3);
      // The end-of-file mark of DOS.
      std::erase(line_, '\x1A');
      if (line_.find_first_not_of(" \t\r") != std::string::npos) return true;
    }
    return false;
  }
  const std::string& line() const { return line_; }

  [[noreturn]] void refuse(const std::string& fault) const {
    throw InputError(fmt::format("line {} {}", lineNumber_, fault));
  }

  double number(std::string_view word) {
    const std::optional<double> value = numberOfWord(word);
    if (!value) refuse(fmt::format("has {}, which is not a number", inQuotes(word)));
    hasPoints_ = hasPoints_ || word.find('.') != std::string::npos;
    if (const std::size_t comma = word.find(','); comma != std::string::npos) {
      if (withComma_.empty())
        withComma_ = fmt::format("line {} has {}", lineNumber_, inQuotes(word));
      const double size = std::abs(*value);
      mayBeThousands_ = mayBeThousands_ && word.size() - comma == 4 && size >= 1 && size < 1000;
    }
    return *value;
  }

  /// GDAL takes a comma in a number for its decimal point.
  void checkCommas() const {
    if (withComma_.empty() || !(hasPoints_ || mayBeThousands_)) return;
    throw InputError(withComma_ +
                     ", whose comma may mark decimals or thousands; write decimals with a point, "
                     "and thousands with no mark");
  }

 private:
  std::ifstream stream_;
  char lineEnd_;
  std::string line_;
  std::size_t lineNumber_ = 0;
  std::string withComma_;
  bool hasPoints_ = false;
  bool mayBeThousands_ = true;
};

void checkEsriGrid(GridText& text) {
  static const std::set<std::string> keys = {"ncols",     "nrows",       "xllcorner", "yllcorner",
                                             "xllcenter", "yllcenter",   "cellsize",  "dx",
                                             "dy",        "nodata_value"};
  double expected = 1;
  double count = 0;
  do {
    const TextWords words = wordsOfLine(text.line(), " \t\r");
    for (std::size_t k = 0; k < words.size(); ++k) {
      const std::string key = count == 0 ? lowerCase(words[k]) : "";
      if (!keys.contains(key) || k + 1 == words.size()) {
        if (words[k] != "null") text.number(words[k]);
        ++count;
      } else if (key == "ncols" || key == "nrows") {
        expected *= text.number(words[++k]);
      } else if (const std::string_view value = words[++k];
                 value != "null" && !numberOfWord(value)) {
        text.number(value);
      }
    }
  } while (text.nextLine());
  if (count != expected) {
    throw InputError(
        fmt::format("its ncols and nrows call for {} heights, and it has {}", expected, count));
  }
}

// GDAL goes by the names of the columns only if it knows all three.
void checkXyzHeading(const GridText& text) {
  const std::string line = lowerCase(text.line());
  const TextWords names = wordsOfLine(line, " \t\r;,\"");
  const auto isHeight = [](std::string_view name) {
    return name == "z" || name == "height" || name.starts_with("alt");
  };
  if (names.empty() || std::ranges::any_of(names, isHeight)) return;
  if (names[0] == "y" || names[0].starts_with("lat") || names[0].starts_with("north"))
    text.refuse("puts north before east; name the columns y, x and z");
}

void checkXyzPoints(GridText& text) {
  const auto isNumber = [](std::string_view word) { return numberOfWord(word).has_value(); };
  std::size_t columns = 0;
  bool hasHeading = false;
  do {
    const bool isComment = text.line().starts_with('#') || text.line().starts_with('/');
    if (isComment && columns == 0 && !hasHeading) continue;
    TextWords words = wordsOfLine(text.line(), " \t\r;");
    if (words.size() < 3 || !isNumber(words[0])) words = wordsOfLine(text.line(), " \t\r;,");
    if (columns == 0 && std::ranges::none_of(words, isNumber) && !std::exchange(hasHeading, true)) {
      checkXyzHeading(text);
      continue;
    }
    // A column of remarks may follow the numbers.
    std::size_t count = 0;
    for (; count < words.size() &&
           (count < std::max<std::size_t>(columns, 3) || isNumber(words[count]));
         ++count) {
      if (std::isnan(text.number(words[count])))
        text.refuse("has a NaN; leave out points with no height");
    }
    if (count < 3) text.refuse("lacks an x, a y or a z");
    if (columns == 0) columns = count;
    if (count != columns)
      text.refuse(fmt::format("has {} numbers, and those above it have {}", count, columns));
  } while (text.nextLine());
  if (columns == 0) throw InputError("it has no points");
}

}  // namespace

void checkTextGrid(const std::filesystem::path& file) {
  static const std::set<std::string> textEndings = {".asc", ".xyz", ".csv", ".txt"};
  const std::string start = lowerCase(startOfFile(file).substr(0, 200));
  const bool isEsri =
      start.find("ncols") != std::string::npos && start.find("nrows") != std::string::npos;
  if (!isEsri && !textEndings.contains(lowerCase(file.extension().string()))) return;
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    throw InputError("it is saved as UTF-16; save it as UTF-8");
  }
  // A grid of GRASS, which shares these endings.
  if (start.starts_with("north:")) return;
  GridText text(file, start.find('\n') == std::string::npos && start.find('\r') < start.size() - 1
                          ? '\r'
                          : '\n');
  if (!text.nextLine()) throw InputError("it is empty");
  isEsri ? checkEsriGrid(text) : checkXyzPoints(text);
  text.checkCommas();
}

}  // namespace skerry
