#include "view3d/still_picture.h"

#include <algorithm>
#include <glm/common.hpp>
#include <semaphore>

#include "engine/core/error.h"
#include "gpu/framebuffer_guard.h"
#include "view3d/chunk_stream.h"
#include "view3d/view_camera.h"
#include "view3d/view_renderer.h"

namespace skerry {
namespace {

void pasteTile(const Picture& tile, glm::ivec2 corner, Picture& whole) {
  const std::ptrdiff_t rowBytes = std::ptrdiff_t{3} * std::min(tile.width, whole.width - corner.x);
  for (std::ptrdiff_t row = 0; row < std::min(tile.height, whole.height - corner.y); ++row) {
    std::copy_n(tile.bytes.begin() + 3 * row * tile.width, rowBytes,
                whole.bytes.begin() + 3 * ((corner.y + row) * whole.width + corner.x));
  }
}

Picture drawInTiles(const ViewScene& scene, int tileSide) {
  const glm::ivec2 size(scene.frustum.width, scene.frustum.height);
  const glm::ivec2 tiles = (size + tileSide - 1) / tileSide;
  const glm::ivec2 tileSize = (size + tiles - 1) / tiles;
  const FramebufferGuard guard;
  ViewRenderer renderer;
  if (tileSize != size) renderer.drawOverview(scene, glm::min(size, tileSide));

  Picture whole{.width = size.x, .height = size.y};
  whole.bytes.resize(std::size_t{3} * size.x * size.y);
  for (int top = 0; top < size.y; top += tileSize.y) {
    for (int left = 0; left < size.x; left += tileSize.x) {
      pasteTile(renderer.drawTile(scene, {left, top}, tileSize), {left, top}, whole);
    }
  }
  return whole;
}

}  // namespace

Picture drawStill(const Plan& plan, std::shared_ptr<const Backend> backend,
                  const StillRequest& request) {
  const ViewSettings& settings = request.view.settings;
  std::counting_semaphore<> news(0);
  Workers workers([&] { news.release(); });
  ChunkStream stream(workers);
  stream.setSource(std::make_shared<const ChunkSource>(plan, std::move(backend)));
  ViewCamera camera([&](Vec2 position, double detailMetres) {
    return stream.surfaceHeight(position, detailMetres);
  });
  request.view.aim(camera);
  const auto frustum = [&] {
    return ViewFrustum(camera.pose(), settings.fieldOfViewDegrees, request.width, request.height,
                       settings.exaggeration, stream.seaLevel());
  };

  // The camera rides on the ground, so what it needs changes until all of that has come.
  ChunkSelection selection;
  while (stream.shown() == nullptr || stream.pending() > 0) {
    if (!stream.hasNews()) std::ignore = news.try_acquire_for(std::chrono::milliseconds(100));
    stream.receive(frustum(), 1);
    if (!stream.error().empty()) throw Failure(stream.error());
    selection = stream.select(frustum());
  }
  stream.shown()->light(selection, settings);
  return drawInTiles({frustum(), settings, stream.shown(), selection}, request.tileSide);
}

}  // namespace skerry
