#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace skerry {

inline constexpr int grainSide = 512;

/// Fractal noise that tiles, for ripples and for ground seen from closer than its samples:
/// grainSide² texels of a value, its slopes east and north, and a broader value. 128 stands for 0.
std::vector<std::array<std::uint8_t, 4>> makeGrain();

}  // namespace skerry
