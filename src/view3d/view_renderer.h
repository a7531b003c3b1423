#pragma once

#include <optional>

#include "gpu/read_framebuffer.h"
#include "view3d/surface_pass.h"

namespace skerry {

/// All that a picture shows.
struct ViewScene {
  ViewFrustum frustum;
  const ViewSettings& settings;
  /// May be null.
  const ChunkSet* chunks;
  const ChunkSelection& selection;
};

/// Draws the surface into buffers and then lights each pixel once, which matters where triangles
/// are a few pixels across and the renderer is a CPU. It changes the framebuffer bindings.
class ViewRenderer {
 public:
  static constexpr int mostSamples = 8;

  ViewRenderer();

  /// Averages sample `index` into the picture; sample 0 starts a new one. A `scale` under 1 draws
  /// smaller and coarser, and stretches the result. Returns the number of triangles.
  std::size_t draw(const ViewScene& scene, int index, double scale);

  /// Draws the whole scene at this size, for water to mirror what lies outside a tile.
  void drawOverview(const ViewScene& scene, glm::ivec2 size);
  /// One finished part of the picture. `corner` counts pixels from its top left.
  Picture drawTile(const ViewScene& scene, glm::ivec2 corner, glm::ivec2 size);

  GLuint picture() const { return picture_.textures.front().get(); }
  /// How far ahead the surface lay in the last sample, at a place in the picture from (0, 0) at its
  /// top left to (1, 1).
  std::optional<double> depthAt(Vec2 place) const;

 private:
  struct Target {
    GlFramebuffer framebuffer;
    std::vector<GlTexture> textures;
  };
  /// It takes its depth and stencil from `depth_`.
  Target makeTarget(glm::ivec2 size, std::initializer_list<TextureFormat> formats) const;

  void resize(glm::ivec2 size);
  std::size_t drawSurface(const ViewScene& scene, const ViewSample& sample);
  /// Averages sample `index` into the target.
  void blend(const ViewSample& sample, int index, const Target& target);
  void bindSurface();
  void light(const ViewSample& sample, PixelKind kind);

  SurfacePass surfacePass_;
  DrawnSurface drawn_;
  /// Each is compiled when it is first needed.
  std::map<PixelKind, ViewProgram> lighting_;
  GlVertexArray noVertices_;
  GlTexture grain_;
  GlTexture groundPatterns_;
  GlTexture depth_;
  glm::ivec2 size_{0};
  glm::ivec2 drawnSize_{0};
  Target surface_;
  /// Empty unless the picture is drawn in tiles.
  Target overview_;
  glm::ivec2 overviewSize_{0};
  Target draft_;
  Target picture_;
};

}  // namespace skerry
