#pragma once

#include <array>
#include <optional>

#include "view3d/chunk_set.h"
#include "view3d/view_program.h"
#include "view3d/view_settings.h"

namespace skerry {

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

  /// Sets the uniforms of shaders/view3d/camera.glsl.
  void setCamera(ViewProgram& program) const;
};

/// Draws patches, and the trees and rocks on them, into the bound framebuffer, unlit: see
/// shaders/view3d/surface.frag.
class SurfacePass {
 public:
  SurfacePass();

  /// The selected chunks must be lit. Returns the number of triangles.
  std::size_t draw(const ViewSample& sample, const ChunkSet& chunks,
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
  std::size_t drawItems(const ViewSample& sample, const ChunkSet& chunks,
                        const ChunkSelection& selection);

  ViewProgram program_;
  std::optional<ViewProgram> itemProgram_;
  std::array<Mesh, patchMeshCount> meshes_;
};

}  // namespace skerry
