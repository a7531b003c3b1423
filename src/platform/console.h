#pragma once

#include <string_view>

namespace skerry {

bool standardErrorIsTerminal();

/// The text is UTF-8. A failure is ignored, as there is nowhere left to report it.
void writeToStandardError(std::string_view text);

/// Says that someone is sitting at this run. It closes the console that Windows opens for a program
/// that is double-clicked.
void becomeWindowed();

/// For the error that ends the program. After becomeWindowed(), this opens a message box if nothing
/// would show standard error.
void showIfUnseen(std::string_view error);

}  // namespace skerry
