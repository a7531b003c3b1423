#pragma once

#include <functional>
#include <map>

#include "engine/layers/watersheds/basin_solve.h"

namespace skerry {

/// What later layers add to the ground at places, which are in cells of the basin's patch.
using AddedGround = std::function<std::vector<float>(std::vector<Vec2>)>;

/// For each stream node that is the mouth of a river, the cells by which it runs on down the sea
/// bed. They lead a little past the shore, wherever later layers have moved that.
using Outfalls = std::map<int, std::vector<int>>;

Outfalls outfallsOf(const SolvedBasin& basin, float seaLevel, double leastFlow,
                    const AddedGround& addedAt);

}  // namespace skerry
