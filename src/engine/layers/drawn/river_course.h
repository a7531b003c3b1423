#pragma once

#include "engine/layers/drawn/corridor.h"
#include "engine/layers/drawn/path_line.h"

namespace skerry {

/// A river whose last point is on dry land runs on to any water that lies this near.
inline constexpr double mouthSearchMetres = 600;

/// How far a river's centre line may stray from its curve, and the most that it may be wide.
double riverWander(const PathLine& line);
double widestRiver(const PathLine& line);

/// A river that only falls, from the first point to the last. It lies a little under its lower
/// bank, and meets other water at that water's level. With no water to end in, it ends in a pond.
Corridor fitRiver(PathLine line, double seaLevel, const GroundSurvey::Probe& probe);

}  // namespace skerry
