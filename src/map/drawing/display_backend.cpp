#include "map/drawing/display_backend.h"

#include <fmt/format.h>

#include "engine/graph/sweep.h"
#include "gpu/compute_device.h"

namespace skerry {
namespace {

constexpr int tileGroupSide = 8;

ShaderProgram linkTileShader() {
  const std::string prelude = fmt::format(
      "#version 430 core\n#define GROUP_SIDE {}\n#define STRIDE {}\n#define REACH {}\n"
      "#define SHORE_REACH {:#}\n#define LEAST_INLAND_SHORE {:#}\n#define HALF_OPEN_RISE {:#}\n",
      tileGroupSide, TileSampling::sparseStride, TileSampling::sparseReach,
      TileSampling::shoreReachSamples, TileSampling::leastInlandShore, TileSampling::halfOpenRise);
  return {"map tile", {{GL_COMPUTE_SHADER, prelude + shaderSource("map/texels.comp")}}};
}

GlBuffer makeStorage(std::size_t bytes) {
  GlBuffer buffer = makeGlBuffer();
  glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffer.get());
  glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STATIC_COPY);
  return buffer;
}

void dispatchSquare(int side) {
  const GLuint groups = (side + tileGroupSide - 1) / tileGroupSide;
  glDispatchCompute(groups, groups, 1);
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_PIXEL_BUFFER_BARRIER_BIT);
}

// For a task to own. The back end must never be dropped on its own thread.
TileSource withoutBackend(TileSource source) {
  source.backend.reset();
  return source;
}

void fillTexels(ShaderProgram& shader, const TileSource& source, const TileSampling& sampling,
                const GpuBlock& fine, const GpuBlock& sparse, const DeviceTile& tile) {
  const int meansSide = sampling.meansSide();
  const GlBuffer means = makeStorage(sizeof(float) * meansSide * meansSide);
  GLuint binding = 0;
  for (const GlBuffer* buffer : {&fine.planes, &sparse.planes, &means, &tile.texels}) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding++, buffer->get());
  }

  shader.use();
  const auto start = [](const GpuBlock& block, const Operand& plane) {
    return static_cast<int>(block.startOf(plane));
  };
  const std::vector<Operand>& planes = source.program.outputs();
  shader.setInts("fineStarts", start(fine, planes[0]), start(fine, planes[1]),
                 start(fine, planes[2]), tile.valuesOffset != 0 ? start(fine, planes[3]) : -1);
  shader.setInts("sparseStart", start(sparse, source.heights.outputs()[0]));
  shader.setInts("side", sampling.steps + 1);
  shader.setInts("meansSide", meansSide);
  shader.setFloats("perMetre", 1 / sampling.stepMetres);
  shader.setFloats("seaLevel", source.seaLevel);

  shader.setInts("makesMeans", GL_TRUE);
  dispatchSquare(meansSide);
  shader.setInts("makesMeans", GL_FALSE);
  dispatchSquare(sampling.steps + 1);
  ComputeDevice::checkErrors();
}

}  // namespace

DisplayBackend::DisplayBackend(std::shared_ptr<BakeCache> bakes,
                               const ContextFactory& makeSharedContext)
    : GpuBackend(std::move(bakes), makeSharedContext),
      shader_(contextThread().make<std::optional<ShaderProgram>>()) {}

MapTile DisplayBackend::makeDeviceTile(const TileSource& source,
                                       const TileSampling& sampling) const {
  const BakeClaim claim({claimFor(source.program, sampling.sparse().bounds())});
  const auto fine = submit({source.program.schedule()}, sampling.fine(), sampling.stepMetres);
  const auto sparse = submit({source.heights.schedule()}, sampling.sparse(), sampling.stepMetres);

  MapTile tile{.area = sampling.area, .side = sampling.steps + 1};
  const auto count = static_cast<std::size_t>(tile.side) * tile.side;
  const auto device = contextThread().make<DeviceTile>();
  device->paintOffset = count * sizeof(Relief);
  tile.deviceBytes = device->paintOffset + count * sizeof(Rgba);
  if (!source.content.channel.empty()) {
    device->valuesOffset = tile.deviceBytes;
    tile.deviceBytes += count * sizeof(float);
  }
  contextThread().call([shader = shader_, bytes = tile.deviceBytes, source = withoutBackend(source),
                        sampling, fine, sparse, device] {
    if (!*shader) *shader = linkTileShader();
    device->texels = makeStorage(bytes);
    fillTexels(**shader, source, sampling, *fine, *sparse, *device);
  });
  // Another context may use the buffer only once it is complete.
  contextThread().finish();
  tile.onDevice = device;
  return tile;
}

}  // namespace skerry
