#pragma once

#include "export/inland_water.h"

namespace skerry {

/// JSON that describes one tile of an engine's folder, in that engine's axes and units: its files,
/// its place, the sea, its vectors and its warnings. The import scripts read it.
std::string levelFileOf(const ExportJob& job, const Tile& tile, const Vectors& vectors,
                        const WaterMesh& water, const std::vector<std::string>& warnings);

/// Whether a text starts as that does.
bool isLevelFile(std::string_view text);

}  // namespace skerry
