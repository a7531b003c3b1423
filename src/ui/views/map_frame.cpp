#include "ui/views/map_frame.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/units.h"
#include "ui/charts/legends.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

std::string modeTitle(const MapStyle& style) {
  const std::string titles[] = {"Colour", "Hillshade", "Height", displayName(style.channel),
                                "Biomes"};
  return titles[static_cast<int>(style.mode)];
}

}  // namespace

bool keysSteer() {
  return !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

MapFrame steerMap(Session& session, const Box& box, const Touch& touch, bool mayPan) {
  constexpr double walkPixelsPerSecond = 420;
  constexpr double zoomPerNotch = 1.25;
  MapCamera& camera = session.camera;
  const bool refits = camera == session.framed && camera.sizePixels().x != sizeOf(box).x;
  camera.resize(sizeOf(box));
  if (std::exchange(session.framesRegion, false) || refits) {
    const Box region = regionOf(session.editor.recipe());
    // Leaves the corners clear of the toolbar and the scale bar.
    const Vec2 room = camera.sizePixels() - Vec2{px(32), px(112)};
    camera.moveTo(centerOf(region));
    camera.setMetresPerPixel(sizeOf(region).x / std::max(1.0, std::min(room.x, room.y)));
    session.framed = camera;
  }

  const Input& input = Gui::current().input();
  if (const Input::Walk walk = input.walk(); keysSteer()) {
    const double pace = input.shift() ? 3 : 1;
    camera.walk({walk.right, walk.forward}, pace * px(walkPixelsPerSecond), walk.seconds);
    if (walk.up != 0) {
      camera.zoomAbout(camera.sizePixels() / 2, std::exp2(-2 * pace * walk.up * walk.seconds));
    }
  }
  if (const double notches = ImGui::GetIO().MouseWheel; touch.hovered && notches != 0) {
    camera.zoomAbout(pointerPosition() - box.low, std::pow(zoomPerNotch, notches));
  }
  if (mayPan && touch.held && !touch.pressed) camera.drag(fromIm(ImGui::GetIO().MouseDelta));

  const MapFrame frame{camera, box};
  if (touch.hovered || touch.held) session.pointedAt = frame.toWorld(pointerPosition());
  return frame;
}

TileView tileViewOf(const MapCamera& camera) {
  // On a dense screen a sample for every pixel costs far more than it shows.
  const double density = ImGui::GetIO().DisplayFramebufferScale.x;
  return {.camera = camera, .samplePixels = std::max(1 / density, 0.7 * Gui::current().scale())};
}

void drawMapScene(Session& session, const std::string& slot, const MapScene& scene,
                  const Box& box) {
  const double density = ImGui::GetIO().DisplayFramebufferScale.x;
  drawTexture(session.renderer.map(slot, scene, density),
              boxAt(box.low, scene.camera.sizePixels()));
}

void drawModeMenu(Session& session) {
  MapStyle& style = session.style;
  dropdown("Mode", modeTitle(style), px(128), [&] {
    for (const MapMode mode :
         {MapMode::Color, MapMode::Hillshade, MapMode::Height, MapMode::Biomes}) {
      if (menuRow(modeTitle({.mode = mode}), {.checked = mode == style.mode})) style.mode = mode;
    }
    if (!session.shown) return;
    rule();
    menuHeading("Channels in false colour");
    for (const Channel& channel : session.shown->plan->channels()) {
      const bool chosen = style.mode == MapMode::Channel && style.channel == channel.name;
      if (channel.kind == ChannelKind::Scalar &&
          menuRow(channel.name, {.note = channel.unit, .checked = chosen})) {
        style = showingChannel(style, channel);
      }
    }
  });
}

void drawStyleRows(MapStyle& style) {
  for (const auto& [label, flag] :
       {std::pair{"Contours", &style.contours}, std::pair{"Steep ground", &style.slopeOverlay},
        std::pair{"Biome borders", &style.biomeOverlay}}) {
    if (menuRow(label, {.checked = *flag, .keepsMenuOpen = true})) *flag = !*flag;
  }
}

void drawMapKeys(const Session& session, const MapScene& scene, const Box& box) {
  const Box inner = grown(box, -px(10));
  drawScaleBar(scene, {inner.low.x, inner.high.y});
  if (session.shown) drawLegends(scene, *session.shown->plan, inner.high);
}

}  // namespace skerry
