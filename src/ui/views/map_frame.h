#pragma once

#include <optional>

#include "ui/kit/widgets.h"
#include "ui/session/session.h"

// What the map and the compare view have in common.
namespace skerry {

/// A camera's picture, placed on the screen.
struct MapFrame {
  MapCamera camera;
  Box box;

  Vec2 toScreen(Vec2 metres) const { return box.low + camera.toPixel(metres); }
  Vec2 toWorld(Vec2 screen) const { return camera.toWorld(screen - box.low); }
  Box toScreen(const Box& metres) const {
    return {toScreen(Vec2{metres.low.x, metres.high.y}),
            toScreen(Vec2{metres.high.x, metres.low.y})};
  }
};

/// Whether the keys should move a view: not while a dialog or a menu is open.
bool keysSteer();

/// Sizes the session's camera to `box`, and moves it by the keys, the wheel and, if `mayPan`, a
/// drag.
MapFrame steerMap(Session& session, const Box& box, const Touch& touch, bool mayPan);

TileView tileViewOf(const MapCamera& camera);
void drawMapScene(Session& session, const std::string& slot, const MapScene& scene, const Box& box);

/// A dropdown of the map's modes and the terrain's channels.
void drawModeMenu(Session& session);
/// Menu rows for what can be shaded over any mode.
void drawStyleRows(MapStyle& style);

/// The scale bar at the bottom left, and legends at the bottom right.
void drawMapKeys(const Session& session, const MapScene& scene, const Box& box);

}  // namespace skerry
