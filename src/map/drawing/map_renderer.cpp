#include "map/drawing/map_renderer.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "engine/core/error.h"
#include "map/drawing/tile_painter.h"

namespace skerry {
namespace {

struct RenderSlot {
  GlTexture texture;
  int width = 0;
  int height = 0;
  /// What the texture shows.
  MapScene scene;
  std::shared_ptr<const Picture> picture;
  std::string error;
  bool used = false;
};

bool samePicture(const MapScene& a, const MapScene& b) {
  const auto samePatch = [](const TilePatch& first, const TilePatch& second) {
    return first.tile == second.tile && first.area.low == second.area.low &&
           first.area.high == second.area.high;
  };
  return a.camera == b.camera && a.style == b.style && a.range == b.range &&
         a.contourMetres == b.contourMetres &&
         std::equal(a.patches.begin(), a.patches.end(), b.patches.begin(), b.patches.end(),
                    samePatch);
}

}  // namespace

struct MapRenderer::State {
  TilePainter painter;
  GlFramebuffer framebuffer = makeGlFramebuffer();
  std::map<std::string, RenderSlot> slots;
};

MapRenderer::MapRenderer() : state_(std::make_unique<State>()) {}

MapRenderer::~MapRenderer() = default;

unsigned MapRenderer::map(const std::string& slot, const MapScene& scene, double density) {
  RenderSlot& target = state_->slots[slot];
  target.used = true;
  const auto width = static_cast<int>(std::ceil(scene.camera.sizePixels().x * density));
  const auto height = static_cast<int>(std::ceil(scene.camera.sizePixels().y * density));
  if (width != target.width || height != target.height) {
    target.texture = makeMapTexture(rgbaBytes, width, height, nullptr, GL_NEAREST);
    target.width = width;
    target.height = height;
  } else if (samePicture(scene, target.scene)) {
    return target.texture.get();
  }

  target.scene = scene;
  glBindFramebuffer(GL_FRAMEBUFFER, state_->framebuffer.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture.get(),
                         0);
  glViewport(0, 0, width, height);
  try {
    target.error.clear();
    state_->painter.paint(scene);
  } catch (const Failure& failure) {
    target.error = failure.what();
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  return target.texture.get();
}

unsigned MapRenderer::picture(const std::string& slot,
                              const std::shared_ptr<const Picture>& picture) {
  RenderSlot& target = state_->slots[slot];
  target.used = true;
  if (target.picture != picture) {
    target.picture = picture;
    target.texture =
        makeMapTexture(rgbBytes, picture->width, picture->height, picture->bytes.data());
  }
  return target.texture.get();
}

std::string MapRenderer::error() const {
  for (const auto& [name, slot] : state_->slots) {
    if (slot.used && !slot.error.empty()) return slot.error;
  }
  return {};
}

void MapRenderer::endFrame() {
  std::erase_if(state_->slots, [](const auto& entry) { return !entry.second.used; });
  for (auto& [name, slot] : state_->slots) slot.used = false;
  state_->painter.dropDeadTiles();
}

}  // namespace skerry
