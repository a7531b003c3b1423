#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "view3d/view_settings.h"

namespace skerry {

class Backend;
class Plan;
class Workers;

/// The lit 3D view of an endless world. The workers make its terrain, and no call waits
/// for them. Make, use and destroy it on one thread, with one OpenGL 3.3 core context current.
///
/// Each frame: setSettings(), advance(), render(). Draw another frame while needsFrame(), and
/// otherwise sleep until there is input or the workers call for one.
class TerrainView {
 public:
  /// Throws Failure if the shaders do not compile.
  explicit TerrainView(Workers& workers);
  ~TerrainView();

  /// The old terrain stays on screen until the new one replaces it. Costs next to nothing if the
  /// heights, water and colours are the same as before. No terrain is made until render().
  void setTerrain(const Plan& plan, std::shared_ptr<const Backend> backend);

  void setSettings(const ViewSettings& settings);

  /// Moves the camera.
  void advance(const ViewInput& input);

  /// Frames `extentMetres` of ground about `center`, keeping the heading. A walker is put there.
  void lookAt(Vec2 center, double extentMetres);
  /// Turns the camera as dragging would. Angles are as in Viewpoint.
  void turnTo(double headingDegrees, double pitchDegrees);
  Viewpoint viewpoint() const;

  /// The ground or water under a pixel of the last picture, from its top left. Empty for the sky.
  std::optional<WorldPoint> pick(Vec2 pixel) const;

  /// The pixel of the last picture at which the surface over a place lies, whether or not something
  /// hides it. Empty if it is behind the camera.
  std::optional<Vec2> project(Vec2 position) const;

  /// Returns the name of an opaque sRGB-encoded RGBA8 texture of this size, bottom row first, that
  /// is valid until the next call. Draws only if something has changed. Keeps the framebuffer
  /// bindings and the viewport; leaves blending, culling and the depth, stencil and scissor tests
  /// off.
  unsigned render(int width, int height);

  /// Stops making terrain until the next render(), for when the view is hidden.
  void pause();

  /// Whether render() would give a different picture now.
  bool needsFrame() const;
  /// Whether the last picture is final: all of its terrain has arrived, at full resolution.
  bool settled() const;
  /// Why terrain could not be made, or nothing. Cleared by a change of terrain.
  std::string error() const;

  struct Statistics {
    std::size_t tilesDrawn = 0;
    std::size_t tilesPending = 0;
    std::size_t triangles = 0;
    /// Tiles held, in main and graphics memory together.
    std::size_t bytes = 0;
  };
  Statistics statistics() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace skerry
