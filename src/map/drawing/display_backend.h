#pragma once

#include "gpu/gpu_backend.h"
#include "gpu/shader.h"
#include "map/tile.h"

namespace skerry {

/// One buffer with a tile's relief, then its paint, then its values if it has any.
struct DeviceTile {
  GlBuffer texels;
  std::size_t paintOffset = 0;
  /// 0 if there are none.
  std::size_t valuesOffset = 0;
};

/// The GPU back end of a window. Its context shares objects with the one that draws, so the map's
/// tiles go from compute shader to texture without passing through the CPU. It must outlive them.
class DisplayBackend final : public GpuBackend, public DeviceTileMaker {
 public:
  DisplayBackend(std::shared_ptr<BakeCache> bakes, const ContextFactory& makeSharedContext);

  MapTile makeDeviceTile(const TileSource& source, const TileSampling& sampling) const override;

 private:
  // Used only on the context's thread, and compiled for the first tile.
  std::shared_ptr<std::optional<ShaderProgram>> shader_;
};

}  // namespace skerry
