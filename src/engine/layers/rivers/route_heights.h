#pragma once

#include "engine/geometry/square_grid.h"
#include "engine/graph/cpu_backend.h"

namespace skerry {

/// A noise from -1 to 1, whose waves are about as long as a river's bends.
SquareGrid<float> routeNoise(int side, std::uint64_t seed, const CpuBackend& cpu);

/// The heights that water is led by, where the true ones would lead it badly. Stairs of
/// `stairMetres` are evened out, a flat is dished so that rivers keep off its sides, and an even
/// slope gets troughs so that it is not ruled with parallel rivers. Wide flats stay exactly flat.
SquareGrid<float> routeHeights(const SquareGrid<float>& heights, const SquareGrid<float>& noise,
                               double cellMetres, double stairMetres);

}  // namespace skerry
