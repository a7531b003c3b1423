#include "engine/kernel/exactness_scan.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <regex>
#include <set>

namespace skerry {
namespace {

using Tokens = std::vector<std::string>;

Tokens tokensOf(const std::string& text) {
  static const std::regex token(
      R"(//.*|#.*|0x\w+|\d[\d.]*(e-?\d+)?[fu]?|\w+|<<|>>|\+\+|--|[<>=!*+/-]=|&&|\|\||\S)");
  Tokens tokens;
  for (std::sregex_iterator match(text.begin(), text.end(), token), end; match != end; ++match) {
    const std::string word = match->str();
    if (!word.starts_with("//") && !word.starts_with('#')) tokens.push_back(word);
  }
  return tokens;
}

bool isOneOf(const std::string& word, std::initializer_list<const char*> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

bool isName(const std::string& word) {
  return std::isalpha(static_cast<unsigned char>(word[0])) != 0;
}

bool isFloatLiteral(const std::string& word) {
  return std::isdigit(static_cast<unsigned char>(word[0])) != 0 && !word.starts_with("0x") &&
         word.find_first_of(".ef") != std::string::npos;
}

class Scanner {
 public:
  // Learns which types hold floats, and which functions, fields and constants give one.
  void learn(const Tokens& tokens) {
    std::string openStruct;
    int depth = 0;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
      if (isOneOf(tokens[i], {"{", "("})) ++depth;
      if (isOneOf(tokens[i], {"}", ")"}) && --depth == 0) openStruct.clear();
      if (tokens[i] == "struct") openStruct = tokens[i + 1];
      if (tokens[i] == "KERNEL") functions_.insert(tokens[i + 2]);
      if (depth > 0 && openStruct.empty()) continue;
      if (!openStruct.empty() && laneTypes_.contains(tokens[i])) laneTypes_.insert(openStruct);
      if (isOneOf(tokens[i], {"Real", "float"})) floatMembers_.insert(tokens[i + 1]);
    }
  }

  std::vector<std::string> scan(const Tokens& tokens) {
    int braces = 0;
    bool inFunction = false;
    Tokens statement;
    for (const std::string& token : tokens) {
      if (token == "KERNEL") {
        inFunction = true;
        locals_.clear();
      }
      if (!isOneOf(token, {";", "{", "}"})) {
        statement.push_back(token);
        continue;
      }
      if (inFunction && !statement.empty()) check(statement, braces == 0);
      statement.clear();
      if (token == "{") ++braces;
      if (token == "}" && --braces == 0) inFunction = false;
    }
    return faults_;
  }

 private:
  struct Local {
    bool isPrecise = false;
    bool isFloat = false;
  };

  void fault(const Tokens& statement, const std::string& rule) {
    std::string line = rule + ":";
    for (const std::string& token : statement) line.append(" ").append(token);
    faults_.push_back(line);
  }

  void declare(const Tokens& words, bool isSignature) {
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
      if (!isName(words[i]) || !isName(words[i + 1]) ||
          isOneOf(words[i], {"KERNEL", "precise", "return", "else"})) {
        continue;
      }
      const bool isPrecise = i > 0 && words[i - 1] == "precise";
      const bool holdsFloats = words[i] == "float" || laneTypes_.contains(words[i]);
      if (holdsFloats && !isSignature && !isPrecise) fault(words, "not declared precise");
      locals_[words[i + 1]] = {isPrecise, isOneOf(words[i], {"Real", "float"})};
    }
  }

  // Whether the name or literal at `i` is a float.
  bool isFloat(const Tokens& words, std::size_t i) const {
    const auto local = locals_.find(words[i]);
    if (local != locals_.end() && (i == 0 || words[i - 1] != ".")) return local->second.isFloat;
    return isFloatLiteral(words[i]) || floatMembers_.contains(words[i]);
  }

  // Whether the operand that starts at `i` is a float. Both operands of an operator have one type.
  bool startsFloat(const Tokens& words, std::size_t i) const {
    while (isOneOf(words[i], {"(", "-"})) ++i;
    std::size_t last = i;
    for (int depth = 0; ++i < words.size();) {
      if (words[i] == "[") ++depth;
      if (depth == 0 && words[i] != "." && words[i - 1] != ".") break;
      if (depth == 0 && words[i - 1] == ".") last = i;
      if (words[i] == "]") --depth;
    }
    return isFloat(words, last);
  }

  void check(const Tokens& words, bool isSignature) {
    declare(words, isSignature);
    if (isSignature) return;

    // Float arithmetic is safe only where it goes straight into a precise variable.
    bool feedsPrecise = false;
    std::vector<bool> isCall;
    std::string target;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string& word = words[i];
      if (word == "(") isCall.push_back(i > 0 && isName(words[i - 1]) && words[i - 1] != "return");
      if (word == "(" && isCall.back() && !functions_.contains(words[i - 1])) {
        fault(words, "calls " + words[i - 1]);
      }
      // With none open, this ends the head of a `for`, and its body starts afresh.
      if (word == ")" && isCall.empty()) target.clear();
      if (word == ")" && !isCall.empty()) isCall.pop_back();
      if (isOneOf(word, {"/", "/=", "%", "*=", "+=", "-="})) fault(words, "uses " + word);
      if (isFloatLiteral(word) && !word.ends_with('f')) fault(words, "has a double literal");
      if (target.empty() && isCall.empty() && locals_.contains(word)) target = word;
      if (word == "=" && !target.empty()) feedsPrecise = locals_.at(target).isPrecise;

      const bool isBinary =
          i > 0 && (isOneOf(words[i - 1], {")", "]"}) ||
                    (std::isalnum(static_cast<unsigned char>(words[i - 1][0])) != 0 &&
                     words[i - 1] != "return"));
      if (!isOneOf(word, {"+", "-", "*"}) || !isBinary) continue;
      if (!startsFloat(words, i + 1) && !isFloat(words, i - 1)) continue;
      const bool inCall = std::find(isCall.begin(), isCall.end(), true) != isCall.end();
      if (!feedsPrecise || inCall) fault(words, "has arithmetic outside a precise variable");
    }
  }

  std::set<std::string> laneTypes_{"Real"};
  std::set<std::string> floatMembers_{"minOf",        "maxOf",     "absOf",      "floorOf",
                                      "toReal",       "asReal",    "lookup8",    "signedLookup8",
                                      "readInput",    "tableReal", "gatherReal", "float",
                                      "detailMetres", "lookup12"};
  // Besides those that the texts define: keywords, casts and what the preludes give.
  std::set<std::string> functions_{
      "if",         "for",         "while",          "float",        "uint",
      "select",     "anyLane",     "firstLane",      "minOf",        "maxOf",
      "absOf",      "floorOf",     "toReal",         "toBits",       "asReal",
      "asBits",     "lookup8",     "signedLookup8",  "multiplyHigh", "positionX",
      "positionY",  "columnIndex", "rowIndex",       "readInput",    "writeOutput",
      "writeWhere", "gatherBits",  "gatherReal",     "detailMetres", "tableBits",
      "tableReal",  "lookup12",    "multiplyMiddle", "plusOneWhere", "Bits"};
  std::map<std::string, Local> locals_;
  std::vector<std::string> faults_;
};

}  // namespace

std::vector<std::string> exactnessFaults(const std::string& text, const std::string& context) {
  Scanner scanner;
  const Tokens tokens = tokensOf(text);
  scanner.learn(tokensOf(context));
  scanner.learn(tokens);
  return scanner.scan(tokens);
}

}  // namespace skerry
