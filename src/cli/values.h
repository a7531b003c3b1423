#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/command.h"
#include "engine/core/vec2.h"

namespace skerry {

// Each reads the text given for a flag. They throw InputError, naming the flag and the form that
// it takes.

double numberOf(const Arguments& arguments, const std::string& flag);

std::int64_t integerOf(const Arguments& arguments, const std::string& flag, std::int64_t least,
                       std::int64_t most);

/// Two whole numbers from 1 up, in a `form` such as "WxH" or "K/N". With an x, one number stands
/// for both.
std::array<int, 2> countsOf(const Arguments& arguments, const std::string& flag,
                            std::string_view form);

/// The place of the text among the choices, ignoring case. Without the flag, 0.
int choiceOf(const Arguments& arguments, const std::string& flag,
             const std::vector<std::string>& choices);

/// "X,Y", inside the world.
Vec2 parsePoint(const std::string& flag, std::string_view text);

}  // namespace skerry
