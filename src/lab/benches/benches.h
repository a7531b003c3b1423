#pragma once

#include <string>

#include "ui/session/bench.h"

namespace skerry {

/// The noise lab, and the sketch workspace on the named sketch, or on the first if that is empty.
/// Throws InputError if there is no such sketch.
BenchMaker labBenches(const std::string& sketchName);

}  // namespace skerry
