#pragma once

#include <memory>

#include "lab/scene/painter.h"
#include "lab/solids/solid_renderer.h"
#include "ui/kit/widgets.h"
#include "ui/session/view.h"
#include "view3d/view_settings.h"

namespace skerry {

/// Shows a scene that workers make and paint. The wheel zooms it, and dragging moves it.
class ScenePane {
 public:
  explicit ScenePane(Workers& workers) : scene_(workers), painted_(workers) {}

  /// Call in every frame, before draw(). `key` stands for all that `make` depends on.
  void ask(std::uint64_t key, std::function<Scene()> make);
  /// The last that was made, perhaps for an earlier key; null before the first.
  std::shared_ptr<const Scene> scene() const;
  bool current() const { return scene_.current(); }

  /// A scene with a solid is not zoomed. Instead `fly` gets what the user does, and the pane's
  /// height.
  using Fly = std::function<void(const ViewInput&, int)>;
  ViewStatus draw(Session& session, const Box& box, const Fly& fly = {});
  /// Shows the whole scene again.
  void frame();

 private:
  struct Made {
    std::shared_ptr<const Scene> scene;
    std::uint64_t key = 0;
  };
  struct Painted {
    std::shared_ptr<const Picture> picture;
    Framing framing;
  };

  /// `pixels` is the size of the pane in the framebuffer.
  Framing steer(const Scene& scene, const Touch& touch, Vec2 pixels);

  void drawPainted(Session& session, const Made& made, const Touch& touch);
  /// Returns whether the picture is final.
  bool drawSolid(const Made& made, const Touch& touch, bool isMoving);

  Query<Made> scene_;
  /// Counts the times that a partial scene has been asked for again.
  std::uint64_t retries_ = 0;
  std::unique_ptr<SolidRenderer> solids_;
  /// Why the driver cannot draw solids, or nothing.
  std::string refusal_;
  /// What the solid's texture shows, and whether smoothly.
  std::uint64_t solidKey_ = 0;
  unsigned solidTexture_ = 0;
  bool isSolidSmooth_ = false;
  Query<Painted> painted_;
  double zoom_ = 1;
  /// From the scene's middle to the point in the pane's, in the scene's units.
  Vec2 pan_;
};

}  // namespace skerry
