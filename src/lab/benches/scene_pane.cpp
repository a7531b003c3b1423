#include "lab/benches/scene_pane.h"

#include <algorithm>
#include <utility>

#include "engine/core/hash.h"
#include "ui/kit/surfaces.h"
#include "ui/views/landscape_view.h"

namespace skerry {

void ScenePane::ask(std::uint64_t key, std::function<Scene()> make) {
  const Made* last = scene_.latest();
  if (scene_.current() && scene_.error().empty() && last != nullptr && last->scene->isPartial)
    ++retries_;
  const std::uint64_t attempt = hashOf(key, retries_);
  scene_.ask(attempt, [attempt, make = std::move(make)] {
    return Made{std::make_shared<const Scene>(make()), attempt};
  });
}

std::shared_ptr<const Scene> ScenePane::scene() const {
  return scene_.latest() ? scene_.latest()->scene : nullptr;
}

void ScenePane::frame() {
  zoom_ = 1;
  pan_ = {};
}

Framing ScenePane::steer(const Scene& scene, const Touch& touch, Vec2 pixels) {
  constexpr double mostZoom = 24;
  Framing framing = fitted(scene, static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  const double unitsPerPoint =
      sizeOf(touch.box).x > 0 ? pixels.x / sizeOf(touch.box).x / framing.scale : 1;
  if (touch.held && !touch.pressed)
    pan_ = pan_ - fromIm(ImGui::GetIO().MouseDelta) * (unitsPerPoint / zoom_);
  if (touch.hovered) {
    const double zoom =
        std::clamp(zoom_ * std::pow(1.25, ImGui::GetIO().MouseWheel), 1.0, mostZoom);
    pan_ =
        pan_ + (pointerPosition() - centerOf(touch.box)) * (unitsPerPoint * (1 / zoom_ - 1 / zoom));
    zoom_ = zoom;
  }
  const Vec2 slack = scene.size * ((1 - 1 / zoom_) / 2);
  pan_ = {std::clamp(pan_.x, -slack.x, slack.x), std::clamp(pan_.y, -slack.y, slack.y)};
  framing.scale *= zoom_;
  framing.origin = pixels / 2 - (scene.size / 2 + pan_) * framing.scale;
  return framing;
}

void ScenePane::drawPainted(Session& session, const Made& made, const Touch& touch) {
  const double density = ImGui::GetIO().DisplayFramebufferScale.x;
  const Framing wanted = steer(*made.scene, touch, sizeOf(touch.box) * density);
  const Painted* painted = painted_.ask(
      hashOf(made.key, wanted.width, wanted.height, wanted.origin.x, wanted.origin.y, wanted.scale),
      [scene = made.scene, wanted] {
        return Painted{std::make_shared<const Picture>(paintScene(*scene, wanted)), wanted};
      });
  if (painted == nullptr) return;

  // Until the next is painted, the last is stretched to where it now belongs.
  const Framing& had = painted->framing;
  const double stretch = wanted.scale / had.scale;
  const Vec2 corner = wanted.origin - had.origin * stretch;
  const Vec2 size = Vec2{static_cast<double>(had.width), static_cast<double>(had.height)} * stretch;
  drawTexture(session.renderer.picture("scene", painted->picture),
              boxAt(touch.box.low + corner / density, size / density));
}

bool ScenePane::drawSolid(const Made& made, const Touch& touch, bool isMoving) {
  if (!solids_ && refusal_.empty()) {
    refusal_ = failureOf([&] { solids_ = std::make_unique<SolidRenderer>(); });
  }
  if (!solids_) return true;
  const Vec2 pixels = sizeOf(touch.box) * ImGui::GetIO().DisplayFramebufferScale.x;
  const std::uint64_t key = hashOf(made.key, pixels.x, pixels.y);
  const bool isStill = !isMoving && scene_.current() && !made.scene->isPartial;
  if (std::exchange(solidKey_, key) != key || (isStill && !isSolidSmooth_)) {
    solidTexture_ = solids_->render(*made.scene->solid, static_cast<int>(pixels.x),
                                    static_cast<int>(pixels.y), isStill);
    isSolidSmooth_ = isStill;
  }
  Gui::drawTexture(solidTexture_, touch.box, {0, 1}, {1, 0}, 0);
  drawTag({touch.box.low.x + px(10), touch.box.high.y - px(10)}, {0, 1},
          "Drag to look · WASD, E and Q to fly · Shift is faster · F to go back", theme::muted);
  return isSolidSmooth_;
}

ViewStatus ScenePane::draw(Session& session, const Box& box, const Fly& fly) {
  const Made* made = scene_.latest();
  bool complete = scene_.current();
  panel("scene", box, {.ink = theme::backdrop}, [&] {
    const Touch touch = touchArea("view", sizeOf(box), true);
    if (made == nullptr) return;
    if (!made->scene->solid) {
      drawPainted(session, *made, touch);
      complete = complete && painted_.current();
      return;
    }
    const ViewInput input = viewInputOf(touch, 1);
    const bool isMoving = input.forward != 0 || input.right != 0 || input.up != 0 ||
                          input.wheel != 0 || input.dragPixels != Vec2{};
    if (isMoving && fly) fly(input, static_cast<int>(sizeOf(box).y));
    complete = drawSolid(*made, touch, isMoving || touch.held) && complete && !isMoving;
    if (isMoving || (scene_.current() && made->scene->isPartial && scene_.error().empty()))
      requestFrame();
  });
  const std::string& drawing = made && made->scene->solid ? refusal_ : painted_.error();
  const std::string& error = scene_.error().empty() ? drawing : scene_.error();
  return {complete, complete, error};
}

}  // namespace skerry
