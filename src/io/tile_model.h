#pragma once

#include "io/export_job.h"
#include "io/model.h"
#include "io/pipeline.h"

namespace skerry {

/// Samples and triangulates one tile. The region's centre is the origin, so tiles line up.
Model makeTileModel(const ExportJob& job, const Tile& tile, const Sampler& sampler);

}  // namespace skerry
