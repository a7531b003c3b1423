#pragma once

#include <optional>
#include <string_view>

#include "engine/core/vec2.h"

namespace skerry {

/// Reads east and north, in metres, as people type or paste them: "1200, -340", "[1200, -340]",
/// "1.2 km -340 m", "x=1200 y=-340", or two cells of a spreadsheet.
std::optional<Vec2> parsePlace(std::string_view text);

}  // namespace skerry
