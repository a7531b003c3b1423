#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/command.h"
#include "cli/terminal.h"
#include "engine/core/error.h"
#include "platform/console.h"
#include "platform/process.h"
#include "program/explore_command.h"
#include "program/render_command.h"
#ifdef SKERRY_LAB
#include "lab/commands/lab_commands.h"
#endif

namespace skerry {
namespace {

// Stands in for a command that this build leaves out, so that using it says why.
[[maybe_unused]] Command labOnly(const std::string& name) {
  return {.name = name, .absence = labAbsence};
}

std::vector<Command> allCommands() {
  std::vector<Command> commands = {importCommand(),  exportCommand(), renderCommand(),
                                   compareCommand(), sampleCommand(), recipeCommand()};
#ifdef SKERRY_LAB
  commands.insert(commands.end(), {listCommand(listedSketches()), analyzeCommand(), mimicCommand(),
                                   sketchCommand()});
#else
  commands.insert(commands.end(),
                  {listCommand({}), labOnly("analyze"), labOnly("mimic"), labOnly("sketch")});
#endif
  return commands;
}

int endWith(std::string_view error, int status) {
  printDiagnostic(error);
  showIfUnseen(error);
  return status;
}

int endForOutput(std::error_code problem) {
  return endWith("cannot write to standard output: " + problem.message(), 1);
}

int runSkerry(std::span<const char* const> words) {
  try {
    const int status = runCommandLine(exploreCommand(), allCommands(), words);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    return endForOutput({errno, std::generic_category()});
  } catch (const InputError& error) {
    return endWith(error.what(), 2);
  } catch (const Cancelled& error) {
    printDiagnostic(error.what());
    StopRequests::obey();
  } catch (const std::system_error& error) {
    return std::ferror(stdout) != 0 ? endForOutput(error.code()) : endWith(error.what(), 1);
  } catch (const std::bad_alloc&) {
    return endWith("out of memory", 1);
  } catch (const std::exception& error) {
    return endWith(error.what(), 1);
  }
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  return skerry::runProcess(argc, argv, skerry::runSkerry);
}
