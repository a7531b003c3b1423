#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/command.h"
#include "cli/terminal.h"
#include "engine/core/error.h"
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

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  using namespace skerry;
  surviveFileSizeLimit();
  try {
    const int status = runCommandLine(exploreCommand(), allCommands(), argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    printDiagnostic("cannot write to standard output: " + std::generic_category().message(errno));
  } catch (const InputError& error) {
    printDiagnostic(error.what());
    return 2;
  } catch (const Cancelled& error) {
    printDiagnostic(error.what());
    StopRequests::obey();
  } catch (const std::bad_alloc&) {
    printDiagnostic("out of memory");
  } catch (const std::exception& error) {
    printDiagnostic(error.what());
  }
  return 1;
}
