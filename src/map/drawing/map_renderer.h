#pragma once

#include <memory>
#include <string>

#include "formats/picture.h"
#include "map/map_scene.h"

namespace skerry {

/// Turns maps and pictures into textures, top row first, and redraws one only when it has changed.
/// A texture lasts for as long as its `slot` is asked for in every frame. Needs OpenGL 3.3.
class MapRenderer {
 public:
  MapRenderer();
  ~MapRenderer();

  /// `density` is the framebuffer's pixels for each of the camera's.
  unsigned map(const std::string& slot, const MapScene& scene, double density);
  /// The picture must be RGB.
  unsigned picture(const std::string& slot, const std::shared_ptr<const Picture>& picture);

  /// Why a map of this frame is blank, or nothing.
  std::string error() const;

  /// Call once the frame's textures have been drawn.
  void endFrame();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
