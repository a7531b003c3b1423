#include "lab/sketches/life/rewriting.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/core/text.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

using Productions = std::array<std::vector<std::string>, 128>;

// Without spaces, and with the arrows and minus signs of books made plain.
std::string plainSymbols(std::string_view text) {
  std::string plain(text);
  for (const auto& [printed, typed] :
       {std::pair<std::string_view, const char*>{"→", "="}, {"->", "="}, {"−", "-"}, {"–", "-"}}) {
    for (std::size_t at = 0; (at = plain.find(printed, at)) != std::string::npos;)
      plain.replace(at, printed.size(), typed);
  }
  std::erase_if(plain,
                [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; });
  if (std::any_of(plain.begin(), plain.end(), [](unsigned char letter) {
        return letter > '~' || (letter < ' ' && letter != '\n');
      })) {
    throw InputError(fmt::format("{} has a symbol that is not ASCII", inQuotes(text)));
  }
  return plain;
}

Productions parseRules(std::string_view rules) {
  const std::string plain = plainSymbols(rules);
  Productions productions;
  for (std::size_t start = 0; start < plain.size();) {
    const std::size_t end = std::min(plain.find_first_of(";,\n", start), plain.size());
    const std::string rule = plain.substr(start, end - start);
    start = end + 1;
    if (rule.empty()) continue;
    if (rule.find('=') != 1 || rule.rfind('=') != 1) {
      throw InputError(fmt::format(
          "the rule {} needs one symbol, then =, then what it becomes; part rules with ;",
          inQuotes(rule)));
    }
    productions[rule[0]].push_back(rule.substr(2));
  }
  return productions;
}

}  // namespace

std::string rewritten(std::string_view axiom, std::string_view rules, int depth, Random& random) {
  const Productions productions = parseRules(rules);
  std::string symbols = plainSymbols(axiom);
  for (int done = 0; done < depth; ++done) {
    std::string next;
    for (const char symbol : symbols) {
      const std::vector<std::string>& choices = productions[symbol];
      next +=
          choices.empty() ? std::string_view(&symbol, 1) : choices[random.below(choices.size())];
      if (next.size() <= mostSymbols) continue;
      throw InputError(fmt::format(
          R"(these rules grow past {} symbols; "depth" may be at most {} for them, not {})",
          formatCount(mostSymbols), done, depth));
    }
    symbols = std::move(next);
  }
  return symbols;
}

std::vector<TurtleStep> walkTurtle(std::string_view symbols, double degrees, double jitter,
                                   Random& random) {
  struct Turtle {
    Vec2 place;
    double heading = 90;
  };
  std::vector<Turtle> saved;
  Turtle turtle;
  std::vector<TurtleStep> steps;
  for (const char symbol : symbols) {
    if (symbol == 'F' || symbol == 'G' || symbol == 'f') {
      const Vec2 from = turtle.place;
      turtle.place = from + exact::direction(turtle.heading / 360);
      if (symbol != 'f') steps.push_back({from, turtle.place, static_cast<int>(saved.size())});
    } else if (symbol == '+' || symbol == '-') {
      turtle.heading += (symbol == '+' ? degrees : -degrees) * (1 + jitter * random.uniform(-1, 1));
    } else if (symbol == '|') {
      turtle.heading += 180;
    } else if (symbol == '[') {
      saved.push_back(turtle);
    } else if (symbol == ']') {
      if (saved.empty()) throw InputError("the rules give a ] with no [ before it");
      turtle = saved.back();
      saved.pop_back();
    }
  }
  if (!saved.empty()) throw InputError("the rules give a [ with no ] after it");
  return steps;
}

}  // namespace skerry
