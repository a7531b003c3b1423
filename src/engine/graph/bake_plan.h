#pragma once

#include "engine/graph/cpu_backend.h"
#include "engine/graph/pass_source.h"

namespace skerry {

// What a program will bake, before it is sampled.

/// Adds the bakes that samples inside the box will need. They refer to the program.
void listBakes(const Program& program, const Box& metres, double detailMetres,
               std::vector<PendingBake>& bakes);

/// Makes them, each at most once.
void prepareBakes(const Program& program, const Box& metres, double detailMetres,
                  const CpuBackend& cpu);

/// About how many regions lie under a grid of this span and step, wherever it is.
double expectedRegions(const Program& program, Vec2 spanMetres, double stepMetres);

/// Roughly how long one core takes to bake them.
double expectedBakeSeconds(const Program& program, Vec2 spanMetres, double stepMetres);

/// Roughly how long one core takes over each sample of a grid with this step, once all is baked.
double expectedSampleSeconds(const Program& program, double stepMetres);

}  // namespace skerry
