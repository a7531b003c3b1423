#pragma once

#include "engine/layers/rivers/river_network.h"
#include "kernels/rivers.h"

namespace skerry {

/// A river network in the form that shaders/kernels/rivers.glsl reads.
struct RiverBake : Bake {
  RiverBake(const Region& region, const RiverNetwork& network);
  std::size_t bytes() const override { return table.size() * 4; }

  /// Without the layer's own settings.
  kernels::rivers::Args args{};
  Words table;
};

}  // namespace skerry
