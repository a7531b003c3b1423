#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/views/map_frame.h"

namespace skerry {

/// Something on the map that can be dragged.
struct MapHandle {
  std::string name;
  Vec2 position;
  /// Given where it has been dragged to, in metres, rounded to about a pixel.
  std::function<void(Vec2)> moveTo;
  /// If set, the handle is this tag, with `position` at its bottom left.
  std::string label;
  Ink ink = theme::accent;
  bool small = false;
  /// If set, a line joins it to this place.
  std::optional<Vec2> stalkFrom;
};

/// The corners and the label of the export region.
void addRegionHandles(Session& session, std::vector<MapHandle>& handles);
/// The points and the radius of the selected layer, and the first point of every other one.
void addLayerHandles(Session& session, std::vector<MapHandle>& handles);

void drawRegionOutline(const Session& session, const MapFrame& frame);
void drawLayerOutline(const Session& session, const MapFrame& frame);
/// A line with a dark edge, which shows on any terrain. Any part may lie far off the screen.
void drawMapLine(const MapFrame& frame, Vec2 fromMetres, Vec2 toMetres, Ink ink, double thickness);

/// Which handle the pointer has hold of.
class HandleDrag {
 public:
  /// Picks up, moves or lets go of a handle. Returns whether one is held.
  bool update(const std::vector<MapHandle>& handles, const MapFrame& frame, const Touch& touch);
  /// Starts a drag of a handle that has just been made under the pointer.
  void grab(std::string name) {
    held_ = std::move(name);
    offset_ = {};
  }
  void draw(const std::vector<MapHandle>& handles, const MapFrame& frame, const Touch& touch) const;

 private:
  std::string held_;
  /// From the pointer to the handle, in pixels.
  Vec2 offset_;
};

}  // namespace skerry
