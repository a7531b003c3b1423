#include "ui/scene_pane.h"

#include <algorithm>

#include "core/hash.h"
#include "ui/surfaces.h"

namespace skerry {

void ScenePane::ask(std::uint64_t key, std::function<Scene()> make) {
  scene_.ask(key, [key, make = std::move(make)] {
    return Made{std::make_shared<const Scene>(make()), key};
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

ViewStatus ScenePane::draw(Session& session, const Box& box) {
  const Made* made = scene_.latest();
  panel("scene", box, {.ink = theme::backdrop}, [&] {
    const Touch touch = touchArea("view", sizeOf(box), true);
    if (made == nullptr) return;
    const double density = ImGui::GetIO().DisplayFramebufferScale.x;
    const Framing wanted = steer(*made->scene, touch, sizeOf(touch.box) * density);
    const Painted* painted = painted_.ask(
        hashOf(made->key, wanted.width, wanted.height, wanted.origin.x, wanted.origin.y,
               wanted.scale),
        [scene = made->scene, wanted] {
          return Painted{std::make_shared<const Picture>(paintScene(*scene, wanted)), wanted};
        });
    if (painted == nullptr) return;

    // Until the next is painted, the last is stretched to where it now belongs.
    const Framing& had = painted->framing;
    const double stretch = wanted.scale / had.scale;
    const Vec2 corner = wanted.origin - had.origin * stretch;
    const Vec2 size =
        Vec2{static_cast<double>(had.width), static_cast<double>(had.height)} * stretch;
    drawTexture(session.renderer.picture("scene", painted->picture),
                boxAt(box.low + corner / density, size / density));
  });
  const bool complete = scene_.current() && (made == nullptr || painted_.current());
  const std::string& error = scene_.error().empty() ? painted_.error() : scene_.error();
  return {complete, complete, error};
}

}  // namespace skerry
