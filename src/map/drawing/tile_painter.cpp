#include "map/drawing/tile_painter.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/core/units.h"
#include "map/drawing/display_backend.h"

namespace skerry {
namespace {

void setSceneUniforms(ShaderProgram& program, const MapScene& scene) {
  const double metresPerPixel = scene.camera.metresPerPixel();
  program.setFloats("metresPerPixel", metresPerPixel);
  program.setFloats("valueRange", scene.range.low, scene.range.high);
  program.setFloats("contourMetres", scene.contourMetres);

  const double azimuth = scene.style.sunAzimuthDegrees * radiansPerDegree;
  const double elevation = 42 * radiansPerDegree;
  program.setFloats("towardsSun", std::sin(azimuth) * std::cos(elevation),
                    std::cos(azimuth) * std::cos(elevation), std::sin(elevation));
  // Slopes measured over longer steps are gentler, so a far view would look flat without this.
  const double forDistance = std::clamp(std::pow(metresPerPixel / 4, 0.3), 1.0, 8.0);
  program.setFloats("exaggeration", scene.style.relief * forDistance);

  for (std::size_t i = 0; i < falseColors.size(); ++i) {
    const Color color = falseColors[i];
    program.setFloats(fmt::format("falseColors[{}]", i), color.red / 255.0, color.green / 255.0,
                      color.blue / 255.0);
  }
  for (std::size_t i = 0; i < slopeClasses.size(); ++i) {
    const auto [degrees, color] = slopeClasses[i];
    program.setFloats(fmt::format("slopeClasses[{}]", i), color.red / 255.0, color.green / 255.0,
                      color.blue / 255.0, std::tan(degrees * radiansPerDegree));
  }
}

void setPatchUniforms(ShaderProgram& program, const TilePatch& patch, const MapCamera& camera) {
  const Vec2 size = camera.sizePixels();
  const Vec2 northWest = camera.toPixel({patch.area.low.x, patch.area.high.y});
  const Vec2 southEast = camera.toPixel({patch.area.high.x, patch.area.low.y});
  program.setFloats("clipBox", 2 * northWest.x / size.x - 1, 2 * northWest.y / size.y - 1,
                    2 * southEast.x / size.x - 1, 2 * southEast.y / size.y - 1);

  const Box& whole = patch.tile->area;
  const double step = (whole.high.x - whole.low.x) / (patch.tile->side - 1);
  program.setFloats("sampleBox", (patch.area.low.x - whole.low.x) / step,
                    (whole.high.y - patch.area.high.y) / step,
                    (patch.area.high.x - whole.low.x) / step,
                    (whole.high.y - patch.area.low.y) / step);
  program.setFloats("tileSide", patch.tile->side);
  program.setFloats("pixelsPerSample", step / camera.metresPerPixel());
}

}  // namespace

void TilePainter::paint(const MapScene& scene) {
  for (const GLenum test : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST}) {
    glDisable(test);
  }
  glClearColor(0.055F, 0.063F, 0.078F, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  ShaderProgram& program = programFor(scene.style);
  program.use();
  glBindVertexArray(noAttributes_.get());
  setSceneUniforms(program, scene);
  for (const TilePatch& patch : scene.patches) {
    bindTile(patch.tile);
    setPatchUniforms(program, patch, scene.camera);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }
}

void TilePainter::dropDeadTiles() {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
}

ShaderProgram& TilePainter::programFor(const MapStyle& style) {
  const std::string prelude = fmt::format(
      "#version 330 core\n#define MODE {}\n#define CONTOURS {:d}\n#define SLOPE_OVERLAY {:d}\n"
      "#define BIOME_OVERLAY {:d}\n",
      static_cast<int>(style.mode), style.contours, style.slopeOverlay, style.biomeOverlay);
  if (const auto known = programs_.find(prelude); known != programs_.end()) return known->second;

  ShaderProgram program("map", {{GL_VERTEX_SHADER, prelude + shaderSource("map/tile.vert")},
                                {GL_FRAGMENT_SHADER, prelude + shaderSource("map/tile.frag")}});
  program.setSamplers({"reliefTexture", "paintTexture", "valueTexture", "biomeTexture"});
  return programs_.emplace(prelude, std::move(program)).first->second;
}

void TilePainter::bindTile(const std::shared_ptr<const MapTile>& tile) {
  TileTextures& textures = textures_[tile];
  const int side = tile->side;
  if (!textures.relief && tile->onDevice) {
    // With an unpack buffer bound, GL takes the pointer as an offset into it.
    const auto fromBuffer = [&](TexelFormat format, std::size_t offset) {
      return makeMapTexture(format, side, side, std::bit_cast<const void*>(offset));
    };
    const DeviceTile& device = *tile->onDevice;
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, device.texels.get());
    textures.relief = fromBuffer(rgbaFloats, 0);
    textures.paint = fromBuffer(rgbaBytes, device.paintOffset);
    if (device.valuesOffset != 0) textures.values = fromBuffer(singleFloats, device.valuesOffset);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  } else if (!textures.relief) {
    textures.relief = makeMapTexture(rgbaFloats, side, side, tile->relief.data());
    textures.paint = makeMapTexture(rgbaBytes, side, side, tile->paint.data());
    if (!tile->values.empty()) {
      textures.values = makeMapTexture(singleFloats, side, side, tile->values.data());
    }
    if (!tile->biomes.empty()) {
      textures.biomes = makeMapTexture(rgbaBytes, side, side, tile->biomes.data());
    }
  }
  GLenum unit = GL_TEXTURE0;
  for (const GlTexture* texture :
       {&textures.relief, &textures.paint, &textures.values, &textures.biomes}) {
    glActiveTexture(unit++);
    glBindTexture(GL_TEXTURE_2D, texture->get());
  }
  glActiveTexture(GL_TEXTURE0);
}

}  // namespace skerry
