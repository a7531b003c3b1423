#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "view3d/chunk_set.h"
#include "view3d/view_program.h"
#include "view3d/view_settings.h"

namespace skerry {

/// What a pixel shows, as the stencil buffer records it. Each is lit by a shader of its own, since
/// a software renderer pays for every branch of one.
enum class PixelKind { Sky, FarGround, CloseGround, Tree };

/// Where a pixel covers more than this, ground shows none of its fine relief.
inline constexpr double closeFootprintMetres = 4;

/// What one pass has left in the buffers.
struct DrawnSurface {
  std::size_t triangles = 0;
  std::set<PixelKind> kinds = {PixelKind::Sky};
  /// See ChunkSource.
  bool lacksMaterials = false;
};

/// One drawing of the scene. A finished picture is the mean of several, each shifted a little.
struct ViewSample {
  const ViewFrustum& frustum;
  const ViewSettings& settings;
  /// The size drawn, which may be less than the frustum's.
  glm::ivec2 size;
  /// How many of the frustum's pixels that covers: all of them, or a tile.
  glm::ivec2 span;
  /// The shift, in clip space, which also brings a tile to the middle.
  glm::dvec2 jitter;
  /// How far meshes may stray, in the frustum's pixels.
  double tolerancePixels;

  /// In radians.
  double pixelAngle() const { return span.y / (frustum.focalPixels * size.y); }
  /// Sets the uniforms of shaders/view3d/camera.glsl.
  void setCamera(ViewProgram& program) const;
};

/// Draws patches, and the trees and rocks on them, into the bound framebuffer, unlit: see
/// shaders/view3d/surface.frag.
class SurfacePass {
 public:
  SurfacePass();

  /// The selected chunks must be lit.
  DrawnSurface draw(const ViewSample& sample, const ChunkSet& chunks,
                    const ChunkSelection& selection);

 private:
  struct Mesh {
    GlVertexArray array;
    GlBuffer vertices;
    GlBuffer indices;
    GLsizei indexCount = 0;
  };
  static Mesh makeMesh(int stride);
  static void setPatch(ViewProgram& program, const ViewFrustum& frustum, const ChunkSet& chunks,
                       const ChunkSelection& selection, const ChunkPatch& patch);
  /// Puts it in use. Each is compiled when it is first needed.
  ViewProgram& useProgram(const ViewSample& sample, const std::string& name,
                          const std::string& defines);
  void drawItems(const ViewSample& sample, const ChunkSet& chunks, const ChunkSelection& selection,
                 DrawnSurface& drawn);

  std::map<std::string, ViewProgram> programs_;
  GlTexture treeSprites_;
  std::array<Mesh, patchMeshCount> meshes_;
};

}  // namespace skerry
