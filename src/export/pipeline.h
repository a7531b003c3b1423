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
