#pragma once

#include <span>

#include "lab/sketches/voxel/blocks.h"

namespace skerry {

enum class LightMetric { Euclidean, Manhattan };

/// How far light travels to each cell from the nearest source, or `range` if that is less. It
/// passes only from side to side through the cells that are not 0 in `isOpen`.
///
/// Manhattan light counts those steps. Euclidean light, after K.jpg, is a sum of straight lines:
/// each cell remembers where its light last turned a corner.
Volume<float> floodLight(const Volume<std::uint8_t>& isOpen, std::span<const Cell3> sources,
                         float range, LightMetric metric);

}  // namespace skerry
