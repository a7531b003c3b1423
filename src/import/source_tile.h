#pragma once

#include "import/elevation_data.h"
#include "import/ground_grid.h"

namespace skerry {

/// One of the files as floats in metres, with north up and NaN for no data, but still in its own
/// coordinates. `crs` replaces the file's. Throws InputError, naming the file.
Mosaic prepareTile(Gdal& gdal, const std::filesystem::path& file, const std::optional<Crs>& crs,
                   HeightUnit heightUnit, ImportRemarks& remarks);

}  // namespace skerry
