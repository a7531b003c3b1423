#include "view3d/surface_pass.h"

#include <algorithm>

namespace skerry {
namespace {

/// The part of its range at which a chunk starts turning into its parent.
constexpr double morphStart = 0.78;

const std::initializer_list<const char*> chunkSamplers = {
    "ownHeights",    "ownColor",    "ownShape",    "ownLight",
    "parentHeights", "parentColor", "parentShape", "parentLight"};

/// Its cells are large enough to see, but not so large underfoot that they could bury the camera.
int wireframeMesh(const ChunkPatch& patch) {
  return patch.distance < patchCells * chunkSpacing(patch.key.level) ? 1 : 3;
}

}  // namespace

void ViewSample::setCamera(ViewProgram& program) const {
  program.set("cameraRight", frustum.right);
  program.set("cameraUp", frustum.up);
  program.set("cameraForward", frustum.forward);
  program.set("cameraSpread", glm::dvec2(span) / (2 * frustum.focalPixels));
  program.set("cameraJitter", jitter);
  program.set("exaggeration", frustum.exaggeration);
}

SurfacePass::SurfacePass() : program_("surface", chunkSamplers) {
  for (int mesh = 0; mesh < patchMeshCount; ++mesh) meshes_[mesh] = makeMesh(1 << mesh);
}

SurfacePass::Mesh SurfacePass::makeMesh(int stride) {
  // The outermost ring of vertices repeats the edge, and hangs down from it as a skirt.
  const int side = patchCells / stride + 3;
  const auto place = [&](int index) {
    return static_cast<float>(std::clamp((index - 1) * stride, 0, patchCells));
  };
  std::vector<glm::vec3> vertices;
  std::vector<std::uint16_t> indices;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const bool hangs = std::min(row, column) == 0 || std::max(row, column) == side - 1;
      vertices.emplace_back(place(column), place(row), hangs ? 1 : 0);
      if (std::max(row, column) == side - 1) continue;
      for (const int corner : {0, 1, side + 1, 0, side + 1, side}) {
        indices.push_back(static_cast<std::uint16_t>(row * side + column + corner));
      }
    }
  }

  Mesh mesh{makeGlVertexArray(), makeGlBuffer(), makeGlBuffer(),
            static_cast<GLsizei>(indices.size())};
  glBindVertexArray(mesh.array.get());
  fillStaticBuffer(GL_ARRAY_BUFFER, mesh.vertices, vertices);
  fillStaticBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, indices);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
  glBindVertexArray(0);
  return mesh;
}

// Binds the textures and sets the uniforms of shaders/view3d/patch.glsl.
void SurfacePass::setPatch(ViewProgram& program, const ViewFrustum& frustum, const ChunkSet& chunks,
                           const ChunkSelection& selection, const ChunkPatch& patch) {
  const ChunkKey& key = patch.key;
  const ResidentChunk& chunk = *chunks.find(key);
  const ResidentChunk* parent = chunks.find(key.parent());
  const bool morphs = parent != nullptr && key.level < selection.wanted.front().key.level;
  chunk.textures.bind(0);
  (morphs ? *parent : chunk).textures.bind(ChunkTextures::count);

  // Subtracting the eye in doubles leaves floats that are precise wherever they are near.
  const glm::dvec3 corner = glm::dvec3(key.origin().x, key.origin().y, 0) - frustum.eye;
  const auto cornerOf = [](int quadrant) {
    return glm::dvec2(quadrant & 1, quadrant >> 1) * double{patchCells};
  };
  const double range = chunkRange(frustum, key.level);
  program.set("chunkCorner", glm::dvec4(corner, chunkSpacing(key.level)));
  program.set("patchCorners",
              glm::dvec4(cornerOf(patch.quadrant), cornerOf(key.quadrantInParent())));
  program.set("morphing", glm::dvec4(morphStart * range, range, 1 - chunk.emergence, morphs));
  program.set("nearPlane", std::max(0.15, 0.4 * selection.patches.front().distance));
}

std::size_t SurfacePass::drawItems(const ViewSample& sample, const ChunkSet& chunks,
                                   const ChunkSelection& selection) {
  std::size_t triangles = 0;
  for (const ChunkPatch& patch : selection.patches) {
    const ChunkItems& items = chunks.find(patch.key)->items;
    if (items.count(patch.quadrant) == 0) continue;
    // Most recipes have none, and need not wait for the shaders.
    if (!itemProgram_) itemProgram_.emplace("items", chunkSamplers);
    itemProgram_->use();
    sample.setCamera(*itemProgram_);
    setPatch(*itemProgram_, sample.frustum, chunks, selection, patch);
    items.draw(patch.quadrant);
    triangles += 2 * items.count(patch.quadrant);
  }
  return triangles;
}

std::size_t SurfacePass::draw(const ViewSample& sample, const ChunkSet& chunks,
                              const ChunkSelection& selection) {
  const ViewFrustum& frustum = sample.frustum;
  const bool wireframe = sample.settings.wireframe;
  // Neighbours differ by a pixel or two, unless one of them is standing in for a finer chunk.
  const bool inFlux = selection.missing > 0 || chunks.isEmerging();

  program_.use();
  sample.setCamera(program_);
  std::size_t triangles = 0;
  for (const ChunkPatch& patch : selection.patches) {
    setPatch(program_, frustum, chunks, selection, patch);
    const double relief = (patch.relief.high - patch.relief.low) * frustum.exaggeration;
    const double skirt =
        relief / 2 + 12 * patch.distance / frustum.focalPixels + chunkSpacing(patch.key.level);
    program_.set("skirtDepth", inFlux ? skirt + relief + patch.key.sizeMetres() : skirt);

    const int chosen =
        wireframe ? wireframeMesh(patch) : choosePatchMesh(patch, frustum, sample.tolerancePixels);
    program_.set("wireCells", wireframe ? 1 << chosen : 0);
    const Mesh& mesh = meshes_[chosen];
    glBindVertexArray(mesh.array.get());
    glDrawElements(GL_TRIANGLES, mesh.indexCount, GL_UNSIGNED_SHORT, nullptr);
    triangles += mesh.indexCount / 3;
  }
  return triangles + drawItems(sample, chunks, selection);
}

}  // namespace skerry
