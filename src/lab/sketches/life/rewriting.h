#pragma once

// L-systems (Lindenmayer, 1968), and the turtle that draws them.

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/hash.h"
#include "engine/core/vec2.h"

namespace skerry {

inline constexpr std::size_t mostSymbols = 1'000'000;

/// Rules are "X=TEXT" or "X->TEXT", parted by semicolons, commas or lines. Spaces mean nothing.
/// Where a letter has several rules, chance picks one each time. Throws InputError for a malformed
/// rule, and for a result of over mostSymbols, saying what depth would fit.
std::string rewritten(std::string_view axiom, std::string_view rules, int depth, Random& random);

struct TurtleStep {
  Vec2 from;
  Vec2 to;
  /// How many brackets it is inside.
  int nesting = 0;
};

/// From the origin, heading up. F and G draw a step, f moves one, + and - turn left and right, |
/// turns round, and [ and ] save and restore the turtle. Other letters do nothing. `jitter` varies
/// each turn by that share. Throws InputError if the brackets do not pair up.
std::vector<TurtleStep> walkTurtle(std::string_view symbols, double degrees, double jitter,
                                   Random& random);

}  // namespace skerry
