#pragma once

#include "engine/layers/image_pixels.h"
#include "formats/image_writer.h"

namespace skerry {

/// As a GeoTIFF of floats, like one that Skerry exports. The caller commits the file.
void writeHeights(const ImagePixels& metres, Vec2 center, double stepMetres,
                  const std::optional<EarthLocation>& location, AtomicFile& file);

}  // namespace skerry
