#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/core/parameter.h"

namespace skerry {

/// A flag, or without dashes a positional argument.
struct Option {
  /// As "--size" or "-o,--output". The last name is the key in Arguments.
  std::string names;
  /// What the help calls the value. Empty for a switch, which takes none.
  std::string valueName;
  std::string help;
  /// The heading that the help lists it under; empty for the main one.
  std::string group;
  bool isRequired = false;
  /// Whether more values may follow the first. Any flag may be given again.
  bool takesMany = false;
};

/// The text given for each option of one command.
class Arguments {
 public:
  void set(const std::string& key, std::vector<std::string> values) {
    values_[key] = std::move(values);
  }

  bool has(const std::string& key) const { return !all(key).empty(); }
  /// The key must be one of the command's options.
  const std::vector<std::string>& all(const std::string& key) const { return values_.at(key); }
  /// The last one given wins.
  std::string text(const std::string& key, const std::string& otherwise = {}) const {
    return has(key) ? all(key).back() : otherwise;
  }

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;
  /// Returns the exit status. May throw InputError or Failure.
  std::function<int(const Arguments&)> run;
  /// If set, this build cannot run the command, and this says why. The help leaves it out.
  std::string absence;
};

/// A generator that `skerry list` describes beside the layer types.
struct ListedSketch {
  std::string name;
  std::string summary;
  const ParameterTable* parameters = nullptr;
};

Command importCommand();
Command exportCommand();
Command compareCommand();
Command sampleCommand();
Command recipeCommand();
Command listCommand(std::vector<ListedSketch> sketches);

/// Parses the command line and runs what it names, or prints the help or the version. `explore`
/// runs when no command is named. Throws InputError for bad arguments.
int runCommandLine(const Command& explore, std::span<const Command> commands,
                   std::span<const char* const> words);

}  // namespace skerry
