#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/graph/backend.h"
#include "engine/recipe/plan.h"
#include "export/map.h"
#include "export/progress.h"
#include "formats/image_writer.h"

namespace skerry {

/// What is sampled, by what, and who is told.
struct Sampler {
  const Plan& plan;
  const Backend& backend;
  Progress& progress;
};

/// A map on its way into one writer.
struct MapStream {
  Map map;
  PixelLayout layout;
  std::unique_ptr<ImageWriter> writer;
  Clamping clamping;
};

/// Samples the grid once for all the streams, and finishes their writers. Strips of rows pass
/// through the calling arena's threads, a bounded number at a time.
void streamMaps(const Sampler& sampler, const Samples& grid, std::span<MapStream> streams);

/// Runs `work` in an arena of this many threads, or at 0 of one for each core.
void withThreads(int threads, const std::function<void()>& work);

/// The size of the calling arena.
int threadCount();

}  // namespace skerry
