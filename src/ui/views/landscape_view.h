#pragma once

#include <memory>

#include "ui/kit/widgets.h"
#include "ui/session/view.h"
#include "ui/views/drawing_pointer.h"
#include "view3d/terrain_view.h"

namespace skerry {

/// What the keys, and the pointer on a 3D view, ask of its camera in this frame.
ViewInput viewInputOf(const Touch& touch, double density);

/// The 3D view, with its controls. It takes its place from the map's camera, and hands it back.
class LandscapeView : public View {
 public:
  ViewStatus draw(Session& session, const Box& whole) override;
  void leave(Session& session) override;

 private:
  void followMapCamera(Session& session, const Box& box);
  GroundSurface surfaceOf(const Box& box, double density) const;
  void drawToolbar(Session& session, const Box& box);
  void drawLightMenu();
  void drawStoredViewMenu(Session& session);
  void goToStoredView(const Recipe& recipe);

  /// Made on first use, so that those who stay on the map do not pay for its shaders.
  std::unique_ptr<TerrainView> view_;
  /// Why the driver cannot draw this view, or nothing.
  std::string refusal_;
  ViewSettings settings_;
  DrawingPointer pointer_;
  std::uint64_t terrainKey_ = 0;
  /// Editor::openCount() when this view was last drawn.
  std::optional<int> openCount_;
  /// The map's camera as this view last left it. If it has moved since, this view follows.
  std::optional<MapCamera> handedBack_;
};

}  // namespace skerry
