#pragma once

#include "cli/command.h"

namespace skerry {

inline constexpr const char* labAbsence = "this build has no lab: build with -DSKERRY_LAB=ON";

/// What runs when no command is named: the window, or a word on why this build has none.
Command exploreCommand();

}  // namespace skerry
