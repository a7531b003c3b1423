#include "lab/solids/solid_renderer.h"

#include <fmt/format.h>

#include <cstddef>
#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <map>

#include "engine/core/error.h"
#include "gpu/framebuffer_guard.h"
#include "gpu/read_framebuffer.h"
#include "lab/solids/solid.h"
#include "view3d/chunk_textures.h"
#include "view3d/daylight.h"
#include "view3d/view_program.h"

namespace skerry {
namespace {

void deleteGlRenderbuffer(GLuint name) {
  glDeleteRenderbuffers(1, &name);
}

// Colour and depth.
struct SampledTarget {
  GlFramebuffer framebuffer;
  std::vector<GlHandle<deleteGlRenderbuffer>> buffers;
};

void checkFramebuffer(glm::ivec2 size) {
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  throw Failure(fmt::format("the graphics driver cannot draw a {}×{} picture", size.x, size.y));
}

SampledTarget makeSampledTarget(glm::ivec2 size, int samples) {
  SampledTarget target{makeGlFramebuffer()};
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.get());
  for (const auto& [format, attachment] :
       {std::pair<GLenum, GLenum>{GL_RGBA8, GL_COLOR_ATTACHMENT0},
        {GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT}}) {
    GLuint name = 0;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, target.buffers.emplace_back(name).get());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
  }
  checkFramebuffer(size);
  return target;
}

struct UploadedMesh {
  std::shared_ptr<const SolidMesh> source;
  GlVertexArray array = makeGlVertexArray();
  GlBuffer corners = makeGlBuffer();
  GlBuffer indices = makeGlBuffer();
  GLsizei indexCount = 0;
};

UploadedMesh uploadMesh(const std::shared_ptr<const SolidMesh>& mesh) {
  std::vector<std::uint32_t> indices;
  for (std::uint32_t first = 0; first < mesh->corners.size(); first += 4) {
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  UploadedMesh uploaded{.source = mesh, .indexCount = static_cast<GLsizei>(indices.size())};
  glBindVertexArray(uploaded.array.get());
  fillStaticBuffer(GL_ARRAY_BUFFER, uploaded.corners, mesh->corners);
  fillStaticBuffer(GL_ELEMENT_ARRAY_BUFFER, uploaded.indices, indices);
  enableAttribute(0, GL_FLOAT, sizeof(SolidVertex), offsetof(SolidVertex, position));
  enableAttribute(1, GL_FLOAT, sizeof(SolidVertex), offsetof(SolidVertex, normal));
  enableAttribute(2, GL_UNSIGNED_BYTE, sizeof(SolidVertex), offsetof(SolidVertex, color));
  enableAttribute(3, GL_UNSIGNED_BYTE, sizeof(SolidVertex), offsetof(SolidVertex, light));
  return uploaded;
}

// The uniforms of shaders/view3d/solid.glsl.
void setSurroundings(ViewProgram& program, const Solid& solid, glm::ivec2 size) {
  const Daylight daylight = daylightAt(0, 50);
  const glm::dvec2 shape = glm::dvec2(size) / static_cast<double>(std::min(size.x, size.y));
  program.use();
  program.set("cameraSpread",
              shape * (solid.space == SolidSpace::PoincareBall
                           ? 1.04
                           : std::tan(glm::radians(Solid::fieldOfViewDegrees) / 2)));
  program.set("space", static_cast<double>(solid.space));
  program.set("groundUp", solid.up);
  program.set("sun", static_cast<double>(solid.sun));
  program.set("sunPlace", solid.sunPlace);
  program.set("sunLight", daylight.sun);
  program.set("skyLight", daylight.ambient * solid.daylight);
  program.set("zenithColor", daylight.zenith * solid.daylight);
  program.set("horizonColor", daylight.horizon * solid.daylight);
  program.set("reach", solid.reach);
  program.set("nearPlane", solid.nearest);
}

}  // namespace

std::array<std::uint8_t, 4> encodeLight(const glm::dvec3& light) {
  const glm::dvec3 levels = glm::round(glm::sqrt(glm::clamp(light / 4.0, 0.0, 1.0)) * 255.0);
  return {static_cast<std::uint8_t>(levels.x), static_cast<std::uint8_t>(levels.y),
          static_cast<std::uint8_t>(levels.z), 255};
}

struct SolidRenderer::State {
  void resize(glm::ivec2 wanted) {
    if (size == wanted) return;
    size = {};
    targets = {};
    texture =
        makeFilteredTexture({GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}, wanted.x, wanted.y, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, resolved.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.get(), 0);
    checkFramebuffer(wanted);
    size = wanted;
  }

  void drawParts(const Solid& solid) {
    setSurroundings(surfaces, solid, size);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    std::map<const SolidMesh*, UploadedMesh> drawn;
    for (const SolidPart& part : solid.parts) {
      drawn.insert(meshes.extract(part.mesh.get()));
      if (!drawn.contains(part.mesh.get())) drawn.emplace(part.mesh.get(), uploadMesh(part.mesh));
      const UploadedMesh& mesh = drawn.at(part.mesh.get());
      surfaces.set("toEye", part.toEye);
      // The eye's frame is left-handed, and every other cell of the honeycomb is mirrored.
      glFrontFace(glm::determinant(part.toEye) < 0 ? GL_CCW : GL_CW);
      part.mesh->isTranslucent ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
      glBindVertexArray(mesh.array.get());
      glDrawElements(GL_TRIANGLES, mesh.indexCount, GL_UNSIGNED_INT, nullptr);
    }
    meshes = std::move(drawn);
    glFrontFace(GL_CCW);
  }

  ViewProgram sky{"solid_sky", {}};
  ViewProgram surfaces{"solid", {}};
  GlVertexArray noVertices = makeGlVertexArray();
  glm::ivec2 size{0};
  /// With one sample, and with several.
  std::array<SampledTarget, 2> targets;
  GlFramebuffer resolved = makeGlFramebuffer();
  GlTexture texture;
  std::map<const SolidMesh*, UploadedMesh> meshes;
};

SolidRenderer::SolidRenderer() : state_(std::make_unique<State>()) {}

SolidRenderer::~SolidRenderer() = default;

unsigned SolidRenderer::render(const Solid& solid, int width, int height, bool smooth) {
  State& state = *state_;
  const FramebufferGuard guard;
  const auto switchOff = [] {
    for (const GLenum feature : {GL_SCISSOR_TEST, GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE})
      glDisable(feature);
  };
  state.resize({std::max(width, 1), std::max(height, 1)});
  SampledTarget& target = state.targets[smooth ? 1 : 0];
  if (!target.framebuffer) target = makeSampledTarget(state.size, smooth ? 4 : 0);
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.get());
  glViewport(0, 0, state.size.x, state.size.y);
  switchOff();
  glClear(GL_DEPTH_BUFFER_BIT);
  setSurroundings(state.sky, solid, state.size);
  glBindVertexArray(state.noVertices.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  state.drawParts(solid);
  switchOff();

  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, state.resolved.get());
  glBlitFramebuffer(0, 0, state.size.x, state.size.y, 0, 0, state.size.x, state.size.y,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindVertexArray(0);
  glUseProgram(0);
  return state.texture.get();
}

Picture SolidRenderer::picture(const Solid& solid, int width, int height) {
  render(solid, width, height, true);
  const FramebufferGuard guard;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, state_->resolved.get());
  return readFramebuffer(state_->size.x, state_->size.y);
}

}  // namespace skerry
