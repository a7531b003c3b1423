#include "view3d/view_renderer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "engine/core/error.h"
#include "view3d/baked_textures.h"
#include "view3d/daylight.h"
#include "view3d/grain.h"

namespace skerry {
namespace {

constexpr TextureFormat bytesFormat{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr TextureFormat shortsFormat{GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT};
constexpr TextureFormat floatsFormat{GL_RGBA32F, GL_RGBA, GL_FLOAT};
constexpr TextureFormat depthFormat{GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8};

const std::initializer_list<const char*> lightingSamplers = {
    "surfaceColor",      "surfaceShape",     "surfacePlace", "surfaceWoods",
    "surfaceStonyLooks", "surfaceSoftLooks", "wholeColor",   "wholeShape",
    "wholePlace",        "wholeWoods",       "grainTexture", "groundPatterns"};
/// For each PixelKind.
constexpr std::array lightingDefines = {"#define SKY\n", "", "#define CLOSE\n", "#define TREES\n"};

/// In sixteenths of a pixel. No two share a row or a column, and the first four cover it evenly.
constexpr std::array<Vec2, ViewRenderer::mostSamples> sampleOffsets = {
    {{1, -3}, {-3, 5}, {5, 3}, {-7, -1}, {-1, 1}, {7, -5}, {3, 7}, {-5, -7}}};

glm::dvec2 sampleJitter(int index, glm::ivec2 size) {
  const Vec2 offset = sampleOffsets.at(index);
  return glm::dvec2(offset.x, offset.y) / (8.0 * glm::dvec2(size));
}

constexpr double meshTolerancePixels = 0.6;

/// The coarsest grain repeats over this distance, and so does every finer one.
constexpr double grainPeriodMetres = 16 * grainSide;

}  // namespace

ViewRenderer::ViewRenderer()
    : noVertices_(makeGlVertexArray()),
      grain_(makeFilteredTexture(bytesFormat, grainSide, grainSide, makeGrain().data())) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

std::size_t ViewRenderer::draw(const ViewScene& scene, int index, double scale) {
  resize({scene.frustum.width, scene.frustum.height});
  drawnSize_ = glm::ceil(glm::dvec2(size_) * scale);
  const ViewSample sample{scene.frustum,
                          scene.settings,
                          drawnSize_,
                          size_,
                          sampleJitter(index, drawnSize_),
                          meshTolerancePixels / (scale * scale)};
  const std::size_t triangles = drawSurface(scene, sample);
  const bool isDraft = drawnSize_ != size_;
  blend(sample, index, isDraft ? draft_ : picture_);
  if (isDraft) {
    // Stopping short of the last texel keeps the filter off what lies beyond it.
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture_.framebuffer.get());
    glBlitFramebuffer(0, 0, drawnSize_.x - 1, drawnSize_.y - 1, 0, 0, size_.x, size_.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
  }
  return triangles;
}

void ViewRenderer::drawOverview(const ViewScene& scene, glm::ivec2 size) {
  resize(size);
  const glm::ivec2 whole(scene.frustum.width, scene.frustum.height);
  drawSurface(scene, {scene.frustum, scene.settings, size, whole, {0, 0}, meshTolerancePixels});
  overview_ = std::move(surface_);
  overviewSize_ = std::exchange(size_, {0, 0});
}

Picture ViewRenderer::drawTile(const ViewScene& scene, glm::ivec2 corner, glm::ivec2 size) {
  resize(size);
  const glm::ivec2 whole(scene.frustum.width, scene.frustum.height);
  const glm::dvec2 shift = glm::dvec2(whole - size - 2 * corner) / glm::dvec2(size.x, -size.y);
  for (int index = 0; index < mostSamples; ++index) {
    const ViewSample sample{
        scene.frustum,      scene.settings, size, size, shift + sampleJitter(index, size),
        meshTolerancePixels};
    drawSurface(scene, sample);
    blend(sample, index, picture_);
  }
  return readFramebuffer(size.x, size.y);
}

std::size_t ViewRenderer::drawSurface(const ViewScene& scene, const ViewSample& sample) {
  glViewport(0, 0, sample.size.x, sample.size.y);
  glDisable(GL_SCISSOR_TEST);
  glDisable(GL_BLEND);
  glBindFramebuffer(GL_FRAMEBUFFER, surface_.framebuffer.get());
  // A distance of 0 marks the sky, where colour and shape go unread.
  constexpr std::array<GLenum, 4> cleared = {GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3,
                                             GL_COLOR_ATTACHMENT4, GL_COLOR_ATTACHMENT5};
  glDrawBuffers(cleared.size(), cleared.data());
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  for (const GLenum test : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE}) glEnable(test);
  glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  drawn_ = scene.chunks != nullptr ? surfacePass_.draw(sample, *scene.chunks, scene.selection)
                                   : DrawnSurface{};
  for (const GLenum test : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE}) glDisable(test);
  return drawn_.triangles;
}

void ViewRenderer::blend(const ViewSample& sample, int index, const Target& target) {
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.get());
  if (index > 0) {
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendColor(0, 0, 0, 1.0F / static_cast<float>(index + 1));
    glBlendFuncSeparate(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ONE, GL_ZERO);
  }
  bindSurface();
  glEnable(GL_STENCIL_TEST);
  glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
  for (const PixelKind kind : drawn_.kinds) light(sample, kind);
  glDisable(GL_STENCIL_TEST);
  glDisable(GL_BLEND);
  glBindVertexArray(0);
  glUseProgram(0);
  glActiveTexture(GL_TEXTURE0);
}

std::optional<double> ViewRenderer::depthAt(Vec2 place) const {
  if (!(place.x >= 0 && place.x < 1 && place.y >= 0 && place.y < 1)) return std::nullopt;
  const glm::ivec2 pixel(glm::dvec2(place.x, place.y) * glm::dvec2(drawnSize_));
  float depth = 0;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, surface_.framebuffer.get());
  glReadBuffer(GL_COLOR_ATTACHMENT2);
  glReadPixels(pixel.x, drawnSize_.y - 1 - pixel.y, 1, 1, GL_RED, GL_FLOAT, &depth);
  return depth > 0 ? std::optional<double>(depth) : std::nullopt;
}

ViewRenderer::Target ViewRenderer::makeTarget(glm::ivec2 size,
                                              std::initializer_list<TextureFormat> formats) const {
  Target target{makeGlFramebuffer()};
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.get());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth_.get(),
                         0);
  std::vector<GLenum> colors;
  for (const TextureFormat& format : formats) {
    colors.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(colors.size()));
    target.textures.push_back(makeFilteredTexture(format, size.x, size.y, nullptr));
    glFramebufferTexture2D(GL_FRAMEBUFFER, colors.back(), GL_TEXTURE_2D,
                           target.textures.back().get(), 0);
  }
  glDrawBuffers(static_cast<GLsizei>(colors.size()), colors.data());
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Failure(fmt::format("the graphics driver cannot draw a {}×{} view", size.x, size.y));
  }
  return target;
}

void ViewRenderer::resize(glm::ivec2 size) {
  if (size == size_) return;
  size_ = {0, 0};
  depth_ = makeFilteredTexture(depthFormat, size.x, size.y, nullptr);
  surface_ = makeTarget(
      size, {bytesFormat, shortsFormat, floatsFormat, bytesFormat, bytesFormat, bytesFormat});
  draft_ = makeTarget(size, {bytesFormat});
  picture_ = makeTarget(size, {bytesFormat});
  size_ = size;
}

void ViewRenderer::bindSurface() {
  GLenum unit = GL_TEXTURE0;
  const auto bind = [&](const GlTexture& texture) {
    glActiveTexture(unit++);
    glBindTexture(GL_TEXTURE_2D, texture.get());
  };
  std::ranges::for_each(surface_.textures, bind);
  std::for_each_n((overview_.textures.empty() ? surface_ : overview_).textures.begin(), 4, bind);
  bind(grain_);
  glActiveTexture(unit);
  if (groundPatterns_.get() == 0 && drawn_.kinds.contains(PixelKind::CloseGround))
    groundPatterns_ = makeGroundPatternTexture();
  glBindTexture(GL_TEXTURE_2D_ARRAY, groundPatterns_.get());
}

void ViewRenderer::light(const ViewSample& sample, PixelKind kind) {
  const ViewFrustum& frustum = sample.frustum;
  const ViewSettings& settings = sample.settings;
  const Daylight daylight = daylightAt(settings.sunAzimuthDegrees, settings.sunElevationDegrees);
  const Color backdrop = settings.backdrop.value_or(Color{});

  ViewProgram& program =
      lighting_
          .try_emplace(kind, "lighting", lightingSamplers, lightingDefines[static_cast<int>(kind)])
          .first->second;
  program.use();
  sample.setCamera(program);
  program.set("towardsSun", daylight.towardsSun);
  program.set("sunLight", daylight.sun);
  program.set("skyLight", daylight.ambient);
  program.set("zenithColor", daylight.zenith);
  program.set("horizonColor", daylight.horizon);
  program.set("glowColor", daylight.glow);
  program.set("shadows", settings.shadows ? 1 : 0);
  program.set("hazePerMetre", 2.5e-4 * settings.haze * settings.haze);
  program.set("altitude", frustum.altitude);
  program.set("reach", frustum.reachMetres);
  program.set("pictureSize", glm::dvec2(sample.size));
  program.set("pixelAngle", sample.pixelAngle());
  program.set("closeFootprint", closeFootprintMetres);
  program.set("embellished", settings.plain ? 0 : 1);
  program.set("guessesMaterials", drawn_.lacksMaterials && !settings.plain ? 1 : 0);
  const bool isTile = !overview_.textures.empty();
  program.set("wholeSize", glm::dvec2(isTile ? overviewSize_ : sample.size));
  program.set("wholeSpread", glm::dvec2(frustum.width, frustum.height) / (2 * frustum.focalPixels));
  program.set("grainOrigin", glm::mod(glm::dvec2(frustum.eye), grainPeriodMetres));
  program.set("backdrop",
              glm::dvec4(glm::dvec3(backdrop.red, backdrop.green, backdrop.blue) / 255.0,
                         settings.backdrop.has_value()));

  glStencilFunc(GL_EQUAL, static_cast<GLint>(kind), 0xFF);
  glBindVertexArray(noVertices_.get());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace skerry
