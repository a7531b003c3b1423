#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "export/map.h"
#include "export/sampler.h"
#include "formats/image_writer.h"

namespace skerry {

/// A map on its way into one writer.
struct MapStream {
  Map map;
  PixelLayout layout;
  std::unique_ptr<ImageWriter> writer;
  Clamping clamping;
  /// For a water map: the pixels of some rows that are wet whatever their samples say.
  std::function<std::vector<std::size_t>(int firstRow, int rowCount)> floodedPixels;
};

/// `count` coordinates from one place to another, both included.
std::vector<Coordinate> spreadEvenly(double from, double to, int count);

/// Samples the grid once for all the streams, and finishes their writers. Strips of rows pass
/// through the current crew's threads, a bounded number at a time.
///
/// Bakes are let go as the strips pass them. `onClaimed`, if set, is called once this has made its
/// own claim on them, so that the caller can drop one that it held for the grid.
void streamMaps(const Sampler& sampler, const Samples& grid, std::span<MapStream> streams,
                const std::function<void()>& onClaimed = {});

/// Runs `work` with a crew of this many threads. At 0 that is the current crew, or if there is
/// none, one for each core.
void withThreads(int threads, const std::function<void()>& work);

/// The size of the current crew.
int threadCount();

}  // namespace skerry
