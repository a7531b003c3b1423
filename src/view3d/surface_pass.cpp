#include "view3d/surface_pass.h"

#include <algorithm>

#include "view3d/baked_textures.h"

namespace skerry {
namespace {

/// The part of its range at which a chunk starts turning into its parent.
constexpr double morphStart = 0.78;

const std::initializer_list<const char*> chunkSamplers = {
    "ownHeights",    "ownColor",    "ownShape",    "ownLight",    "ownWoods",
    "parentHeights", "parentColor", "parentShape", "parentLight", "parentWoods",
    "stonyLooks",    "softLooks",   "treeSprites"};
constexpr int looksUnit = 2 * ChunkTextures::count;
constexpr int treeSpriteUnit = looksUnit + 2;

PixelKind groundKind(const ViewSample& sample, const ChunkPatch& patch) {
  const bool isClose = patch.distance * sample.pixelAngle() < closeFootprintMetres;
  return isClose && !sample.settings.plain ? PixelKind::CloseGround : PixelKind::FarGround;
}

void markPixelsAs(PixelKind kind, DrawnSurface& drawn) {
  glStencilFunc(GL_ALWAYS, static_cast<GLint>(kind), 0xFF);
  drawn.kinds.insert(kind);
}

/// A buffer that is left out keeps the zeros that it was cleared to.
void chooseSurfaceBuffers(bool woods, bool looks) {
  const auto buffer = [](GLenum index, bool isUsed) -> GLenum {
    return isUsed ? GL_COLOR_ATTACHMENT0 + index : GL_NONE;
  };
  const std::array buffers = {buffer(0, true),  buffer(1, true),  buffer(2, true),
                              buffer(3, woods), buffer(4, looks), buffer(5, looks)};
  glDrawBuffers(buffers.size(), buffers.data());
}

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

SurfacePass::SurfacePass() {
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

ViewProgram& SurfacePass::useProgram(const ViewSample& sample, const std::string& name,
                                     const std::string& defines) {
  ViewProgram& program =
      programs_.try_emplace(name + defines, name, chunkSamplers, defines).first->second;
  program.use();
  sample.setCamera(program);
  return program;
}

void SurfacePass::drawItems(const ViewSample& sample, const ChunkSet& chunks,
                            const ChunkSelection& selection, DrawnSurface& drawn) {
  for (const bool trees : {true, false}) {
    ViewProgram* program = nullptr;
    for (const ChunkPatch& patch : selection.patches) {
      const ChunkItems& items = chunks.find(patch.key)->items;
      if (items.count(patch.quadrant, trees) == 0) continue;
      if (program == nullptr) {
        glActiveTexture(GL_TEXTURE0 + treeSpriteUnit);
        if (trees && treeSprites_.get() == 0) treeSprites_ = makeTreeSpriteTexture();
        glBindTexture(GL_TEXTURE_2D_ARRAY, treeSprites_.get());
        program = &useProgram(sample, "items", trees ? "#define TREES\n" : "");
        program->set("pixelAngle", sample.pixelAngle());
        program->set("towardsSun", ViewPose{{}, sample.settings.sunAzimuthDegrees, 0}.forward());
        chooseSurfaceBuffers(true, !trees);
      }
      setPatch(*program, sample.frustum, chunks, selection, patch);
      markPixelsAs(trees ? PixelKind::Tree : groundKind(sample, patch), drawn);
      items.draw(patch.quadrant, trees);
      drawn.triangles += 2 * items.count(patch.quadrant, trees);
    }
  }
}

DrawnSurface SurfacePass::draw(const ViewSample& sample, const ChunkSet& chunks,
                               const ChunkSelection& selection) {
  const ViewFrustum& frustum = sample.frustum;
  const bool wireframe = sample.settings.wireframe;
  // Neighbours differ by a pixel or two, unless one of them is standing in for a finer chunk.
  const bool inFlux = selection.missing > 0 || chunks.isEmerging();

  DrawnSurface drawn{.lacksMaterials = chunks.source()->lacksMaterials};
  ViewProgram* program = nullptr;
  std::pair<bool, bool> inUse;
  for (const ChunkPatch& patch : selection.patches) {
    const ChunkTextures& textures = chunks.find(patch.key)->textures;
    const PixelKind kind = groundKind(sample, patch);
    const bool woods = textures.hasWoods();
    const bool looks = textures.hasLooks() && kind == PixelKind::CloseGround;
    if (program == nullptr || inUse != std::pair(woods, looks)) {
      inUse = {woods, looks};
      program = &useProgram(
          sample, "surface",
          std::string(woods ? "#define WOODS\n" : "") + (looks ? "#define LOOKS\n" : ""));
      chooseSurfaceBuffers(woods, looks);
    }
    if (looks) textures.bindLooks(looksUnit);
    markPixelsAs(kind, drawn);
    setPatch(*program, frustum, chunks, selection, patch);
    const double relief = (patch.relief.high - patch.relief.low) * frustum.exaggeration;
    const double skirt =
        relief / 2 + 12 * patch.distance / frustum.focalPixels + chunkSpacing(patch.key.level);
    program->set("skirtDepth", inFlux ? skirt + relief + patch.key.sizeMetres() : skirt);

    const int chosen =
        wireframe ? wireframeMesh(patch) : choosePatchMesh(patch, frustum, sample.tolerancePixels);
    program->set("wireCells", wireframe ? 1 << chosen : 0);
    const Mesh& mesh = meshes_[chosen];
    glBindVertexArray(mesh.array.get());
    glDrawElements(GL_TRIANGLES, mesh.indexCount, GL_UNSIGNED_SHORT, nullptr);
    drawn.triangles += mesh.indexCount / 3;
  }
  drawItems(sample, chunks, selection, drawn);
  return drawn;
}

}  // namespace skerry
