#pragma once

#include "engine/layers/drawn/corridor.h"
#include "engine/layers/drawn/path_line.h"

namespace skerry {

/// A road that stays close to the ground, but never rises or falls by more than `maxGrade`. Where
/// that allows, it meets the ground at its ends, the elevations of its points, earlier roads, and
/// itself where it crosses. It stays above water.
Corridor fitRoad(const PathLine& line, double maxGrade, const GroundSurvey::Probe& probe);

/// How far apart the stations of a road or river lie.
double stationSpacing(const PathLine& line);

/// For each place, the ground to its left, at it and to its right, so many widths away.
std::vector<GroundReading> probeAcross(std::span<const CurvePoint> curve,
                                       const std::vector<double>& widths, double shareOfWidth,
                                       const GroundSurvey::Probe& probe);

}  // namespace skerry
