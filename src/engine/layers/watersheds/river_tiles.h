#pragma once

#include "engine/layers/features.h"
#include "engine/layers/rivers/river_table.h"
#include "engine/layers/watersheds/basin_rivers.h"

namespace skerry {

/// A river_beds node for the rivers of every basin. `inputs` are that kernel's.
Field shedRivers(const ShedRiverSource& source, const RiverBed& bed, std::vector<Field> inputs,
                 Coordinate period);

/// The same rivers, and their lakes.
FeatureSource shedRiverFeatures(const ShedRiverSource& source, const std::string& layerId);

}  // namespace skerry
