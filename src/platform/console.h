#pragma once

#include <string_view>

namespace skerry {

bool standardErrorIsTerminal();

/// The text is UTF-8. A failure is ignored, as there is nowhere left to report it.
void writeToStandardError(std::string_view text);

/// For the error that ends the program. If nothing would show standard error, as when Windows
/// starts it from an icon, this opens a message box.
void showIfUnseen(std::string_view error);

/// Closes the console that Windows opens for a program when it is double-clicked.
void closeOwnConsole();

}  // namespace skerry
