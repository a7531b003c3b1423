#include "platform/console.h"

#include <unistd.h>

#include <cstdio>

namespace skerry {

bool standardErrorIsTerminal() {
  return isatty(STDERR_FILENO) != 0;
}

void writeToStandardError(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void showIfUnseen(std::string_view /*error*/) {}

void becomeWindowed() {}

}  // namespace skerry
