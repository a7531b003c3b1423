#pragma once

#include "engine/graph/backend.h"
#include "engine/recipe/plan.h"
#include "lab/sketches/voxel/blocks.h"

namespace skerry {

inline constexpr int mostVoxelLayers = 256;

/// The terrain under side × side voxels about a place. The block is as tall as the ground needs, up
/// to mostVoxelLayers; ground that rises further is cut off.
VoxelSite surveySite(const Plan& plan, const Backend& backend, Vec2 center, int side,
                     double voxelMetres);

/// A place in the region where a block this wide would have both water and hills, if there is one.
Vec2 scenicPlace(const Plan& plan, const Backend& backend, const Box& region, double blockMetres);

}  // namespace skerry
