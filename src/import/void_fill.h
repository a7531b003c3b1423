#pragma once

#include "engine/layers/image_pixels.h"
#include "import/gdal.h"

namespace skerry {

/// The pixels of a TIFF of floats in metres that GDAL has made.
ImagePixels readGdalResult(const std::string& file);

/// The same, once GDAL has filled every void from the data around it. The file must have some
/// data, and declare NaN as no data.
ImagePixels withVoidsFilled(Gdal& gdal, const std::string& file);

}  // namespace skerry
