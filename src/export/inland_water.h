#pragma once

#include "export/export_job.h"
#include "export/vectors.h"

namespace skerry {

// Rivers and lakes, fitted to the samples of an export.

struct WaterVertex {
  /// On the sheet.
  Vec2 place;
  double level = 0;
};

struct WaterMesh {
  std::vector<WaterVertex> vertices;
  /// Three for each triangle, anticlockwise from above.
  std::vector<std::uint32_t> corners;
};

/// The surfaces above sea level. Their edges run on under the banks. Where the samples miss a
/// river's bed, its water lies on the ground between them.
WaterMesh inlandWaterOf(const Vectors& vectors, const ExportJob& job, const Tile& tile,
                        const Sampler& sampler);

/// The pixels that rivers run through, side to side, in some of a tile's rows. They count from the
/// start of the first row.
std::vector<std::size_t> riverPixels(const ExportJob& job, const Tile& tile, int firstRow,
                                     int rowCount, const Sampler& sampler);

}  // namespace skerry
