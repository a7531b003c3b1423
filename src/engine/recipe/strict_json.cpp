// Parsing JSON within a recipe's limits.

#include <fmt/format.h>

#include <clocale>
#include <cstring>
#include <set>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/setting_json.h"

namespace skerry {
namespace {

// A recipe needs seven levels.
constexpr std::size_t deepestNesting = 16;
// The time to build an object grows with the square of its length.
constexpr std::size_t mostEntries = 1000;
// Bounds the memory for lists of points and strokes, which may be longer.
constexpr std::size_t mostValues = 3 * maxDrawnPoints + 7 * maxStrokes + 100'000;

#ifndef _WIN32
// The parser copes with a game's locale, unless its decimal point has several bytes, as Pashto's
// does. Only then is the thread's locale swapped, since localeconv() has one buffer for all
// threads.
class NarrowDecimalPoint {
 public:
  NarrowDecimalPoint() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    if (std::strlen(std::localeconv()->decimal_point) > 1) before_ = uselocale(plain);
  }
  NarrowDecimalPoint(const NarrowDecimalPoint&) = delete;
  NarrowDecimalPoint& operator=(const NarrowDecimalPoint&) = delete;
  ~NarrowDecimalPoint() { uselocale(before_); }

 private:
  locale_t before_ = nullptr;
};
#endif

// What people usually did when the parser complains like this.
const char* likelySlip(const std::string& complaint) {
  const std::pair<const char*, const char*> slips[] = {
      {"object key - unexpected number", " (a decimal needs a point, not a comma)"},
      {"object key - unexpected '}'", " (remove the comma before it)"},
      {"value - unexpected ']'", " (remove the comma before it)"},
      {"object - unexpected string", " (is a comma missing before it?)"},
      {"array - unexpected '{'", " (is a comma missing before it?)"},
      {"object key - invalid literal", " (a key needs straight double quotes)"},
      {"after backslash", " (write a path with / or \\\\)"},
      {"ill-formed UTF-8", " (save the file as UTF-8)"},
      {"line 1, column 1: syntax error while parsing value - invalid literal",
       " (a recipe starts with {, and is saved as UTF-8)"}};
  for (const auto& [symptom, advice] : slips) {
    if (complaint.find(symptom) != std::string::npos) return advice;
  }
  return "";
}

// Reads the text through without building anything.
class LimitWatch final : public RecipeJson::json_sax_t {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }

  bool start_object(std::size_t /*size*/) override {
    if (open_.size() == 2) ++layerNumber_;
    return enter(false);
  }
  bool start_array(std::size_t /*size*/) override {
    return enter(open_.empty() || expectsDrawing_);
  }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    expectsDrawing_ = name == "points" || name == "strokes";
    if (open_.back().keys.insert(name).second) return true;
    throw InputError(fmt::format("{}duplicate key {}",
                                 open_.size() > 2 ? fmt::format("layer {}: ", layerNumber_) : "",
                                 inQuotes(name)));
  }

  // The parse that follows reports it.
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const RecipeJson::exception& /*error*/) override {
    return false;
  }

 private:
  struct Open {
    bool mayBeLong = false;
    std::size_t entries = 0;
    std::set<std::string> keys;
  };

  bool count() {
    expectsDrawing_ = false;
    if (++values_ > mostValues)
      throw InputError(fmt::format("the JSON has more than {} values", mostValues));
    if (open_.empty() || open_.back().mayBeLong || ++open_.back().entries <= mostEntries)
      return true;
    throw InputError(fmt::format("a list or object has more than {} entries", mostEntries));
  }

  bool enter(bool mayBeLong) {
    count();
    if (open_.size() > deepestNesting)
      throw InputError(fmt::format("the JSON is nested more than {} levels deep", deepestNesting));
    open_.push_back({mayBeLong});
    return true;
  }

  bool leave() {
    open_.pop_back();
    return true;
  }

  std::vector<Open> open_;
  std::size_t values_ = 0;
  std::size_t layerNumber_ = 0;
  bool expectsDrawing_ = false;
};

}  // namespace

RecipeJson parseStrictJson(std::string_view text) {
  // Without a byte-order mark, half of the first letter is a zero.
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") || text.find('\0') < 2) {
    throw InputError(
        "it is saved as UTF-16, and a recipe is UTF-8; PowerShell's > does that, so use skerry "
        "recipe's -o");
  }
#ifndef _WIN32
  const NarrowDecimalPoint whileParsing;
#endif
  try {
    LimitWatch watch;
    RecipeJson::sax_parse(text, &watch, RecipeJson::input_format_t::json, true, true);
    return RecipeJson::parse(text, nullptr, true, true);
  } catch (const RecipeJson::exception& error) {
    // Past its tag, the library's message gives the line, the column and what it expected.
    std::string message = error.what();
    message.erase(0, message.find("] ") + 2);
    if (const auto echo = message.find("; last read"); echo != std::string::npos)
      message.erase(echo);
    throw InputError("not valid JSON: " + message.substr(0, 200) + likelySlip(message));
  }
}

}  // namespace skerry
