#pragma once

#include <cstdint>

namespace skerry {

/// A seed that is short enough to remember, and differs from call to call.
std::uint32_t freshSeed();

}  // namespace skerry
