#include <cerrno>
#include <csignal>
#include <cstdio>
#include <new>
#include <system_error>

#include "cli/command.h"
#include "cli/terminal.h"
#include "core/error.h"

int main(int argc, char** argv) {
  using namespace skerry;
  // Passing a limit on file size is then an error like a full disk, and is cleaned up after.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const int status = runCommandLine(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    printDiagnostic("cannot write to standard output: " + std::generic_category().message(errno));
  } catch (const InputError& error) {
    printDiagnostic(error.what());
    return 2;
  } catch (const Cancelled& error) {
    printDiagnostic(error.what());
    exitAsInterrupted();
  } catch (const std::bad_alloc&) {
    printDiagnostic("out of memory");
  } catch (const std::exception& error) {
    printDiagnostic(error.what());
  }
  return 1;
}
