#pragma once

#include "export/inland_water.h"
#include "export/pipeline.h"
#include "formats/model.h"

namespace skerry {

/// Samples and triangulates one tile. The region's centre is the origin, so tiles line up.
Model makeTileModel(const ExportJob& job, const Tile& tile, const Sampler& sampler,
                    const WaterMesh& inland);

}  // namespace skerry
