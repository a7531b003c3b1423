#pragma once

#include "export/export_job.h"
#include "export/sampler.h"

namespace skerry {

inline constexpr std::string_view engineScatterHeader =
    "id,layer,model,x,y,z,size,yaw,color,biome\n";

/// Lists a tile's trees and rocks in its engine's axes and units. Tiles divide the items between
/// them. Returns a warning for each layer that had to be thinned.
std::vector<std::string> writeEngineScatter(const ExportJob& job, const Tile& tile,
                                            const Sampler& sampler, AtomicFile& file);

}  // namespace skerry
