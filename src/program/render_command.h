#pragma once

#include "cli/command.h"

namespace skerry {

/// Saves a picture of the 3D view, or says why this build cannot.
Command renderCommand();

}  // namespace skerry
