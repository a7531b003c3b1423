#pragma once

#include "engine/layers/rivers/river_network.h"
#include "engine/layers/watersheds/basin_solve.h"
#include "engine/layers/watersheds/channel_net.h"
#include "engine/layers/watersheds/outfalls.h"

namespace skerry {

/// Half the width of a river with this flow, in metres.
double halfWidthOf(double flow, const RiverOptions& options, double cellMetres);

/// The centre lines of a basin's rivers. They follow its streams, and wind over their flood plains.
std::vector<ChannelPoint> riverLinesOf(const Landscape& landscape, const SolvedBasin& basin,
                                       const RiverOptions& options, const Outfalls& outfalls);

}  // namespace skerry
