// The one file that includes CLI11, which is slow to compile.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "cli/command.h"
#include "engine/core/error.h"
#include "engine/core/parameter.h"
#include "engine/core/text.h"
#include "platform/console.h"
#include "report/system_report.h"

namespace skerry {
namespace {

constexpr std::size_t helpColumn = 30;

// Leaves out CLI11's notes on counts and types.
class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter() {
    column_width(helpColumn);
    label("SUBCOMMAND", "COMMAND");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const bool showsValue = option->nonpositional() && option->get_items_expected_max() > 0;
    return showsValue ? " " + option->get_type_name() : "";
  }
};

void declareOptions(CLI::App& app, const Command& command) {
  for (const Option& option : command.options) {
    CLI::Option* declared = nullptr;
    if (option.valueName.empty()) {
      declared = app.add_flag(option.names, option.help)->disable_flag_override();
    } else {
      declared = app.add_option(option.names)->description(option.help);
      declared->type_name(option.valueName)->take_all()->allow_extra_args(option.takesMany);
    }
    declared->required(option.isRequired);
    if (!option.group.empty()) declared->group(option.group);
  }
  app.footer(fmt::format("Examples:\n  {}", fmt::join(command.examples, "\n  ")));
}

std::string keyOf(const Option& option) {
  return option.names.substr(option.names.rfind(',') + 1);
}

// What CLI11 could not place: unknown flags and spare words.
void checkLeftovers(const CLI::App& app, const Command& command) {
  for (const std::string& word : app.remaining()) {
    if (word == "--") continue;
    if (!word.starts_with('-')) throw InputError("unexpected argument " + inQuotes(word));
    std::vector<std::string> flags = {"--help"};
    for (const Option& option : command.options) {
      if (option.names.starts_with('-')) flags.push_back(keyOf(option));
    }
    const std::string flag = word.substr(0, word.find('='));
    throw InputError(fmt::format("unknown option {}; did you mean {}?", inQuotes(flag),
                                 nearestWord(flag, flags)));
  }
}

// Scripts read the plain form, so that stays one line.
int printVersion(bool isVerbose) {
  if (isVerbose) {
    fmt::print("{}", formatReport(reportWithoutWindow()));
    return 0;
  }
  fmt::print("skerry {}\n", SKERRY_VERSION);
  std::fflush(stdout);
  if (standardErrorIsTerminal()) writeToStandardError("For a bug report, add --verbose.\n");
  return 0;
}

int runParsed(const CLI::App& app, const Command& command) {
  checkLeftovers(app, command);
  Arguments arguments;
  for (const Option& option : command.options) {
    arguments.set(keyOf(option), app.get_option(keyOf(option))->results());
  }
  return command.run(arguments);
}

}  // namespace

int runCommandLine(const Command& explore, std::span<const Command> commands,
                   std::span<const char* const> words) {
  using namespace std::string_view_literals;
  CLI::App app(explore.summary, "skerry");
  app.formatter(std::make_shared<HelpFormatter>());
  // On Windows, CLI11 would take a path that starts with "/" for a flag.
  app.allow_windows_style_options(false);
  app.allow_extras()->require_subcommand(0, 1);
  app.set_help_flag("-h,--help", "Print this help");
  for (const Command& command : commands) {
    if (!command.absence.empty()) {
      if (words.size() > 1 && words[1] == command.name) throw Failure(command.absence);
      continue;
    }
    declareOptions(*app.add_subcommand(command.name, command.summary)->group("Commands"), command);
  }
  const CLI::Option* verbose = app.add_flag("--verbose")->group("");
  app.set_version_flag("--version", "skerry " SKERRY_VERSION)
      ->description("Print the version; with --verbose, all that a bug report needs");
  declareOptions(app, explore);

  if (words.size() == 2 && (words[1] == "help"sv || words[1] == "/?"sv))
    return app.exit(CLI::CallForHelp());
  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForVersion&) {
    return printVersion(verbose->count() > 0);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }

  if (verbose->count() > 0) throw InputError("--verbose goes with --version");

  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (!command.absence.empty()) continue;
    names.push_back(command.name);
    if (!app.got_subcommand(command.name)) continue;
    if (words[1] != command.name) {
      throw InputError(fmt::format("the command comes first: skerry {} ...", command.name));
    }
    checkLeftovers(app, explore);
    return runParsed(*app.get_subcommand(command.name), command);
  }
  // In "skerry exprot island", the first word was taken for the explorer's recipe.
  const std::vector<std::string> spare = app.remaining();
  if (!spare.empty() && !spare[0].starts_with('-') && isIdentifier(words[1]) && *words[1] != '-') {
    throw InputError(
        fmt::format("unknown command {}: use one of {}", inQuotes(words[1]), commaList(names)));
  }
  return runParsed(app, explore);
}

}  // namespace skerry
