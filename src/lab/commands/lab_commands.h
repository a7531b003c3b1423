#pragma once

#include <vector>

#include "cli/command.h"

namespace skerry {

Command analyzeCommand();
Command mimicCommand();
Command sketchCommand();

std::vector<ListedSketch> listedSketches();

}  // namespace skerry
