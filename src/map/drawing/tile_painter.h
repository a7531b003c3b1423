#pragma once

#include <map>
#include <memory>

#include "gpu/shader.h"
#include "map/drawing/texture.h"
#include "map/map_scene.h"

namespace skerry {

/// Shades scenes into the bound framebuffer. A tile's textures live as long as the tile does.
class TilePainter {
 public:
  /// The viewport must be the whole picture. North is at row 0. Throws Failure if the driver
  /// rejects the shader, and leaves the picture blank.
  void paint(const MapScene& scene);
  void dropDeadTiles();

 private:
  struct TileTextures {
    GlTexture relief;
    GlTexture paint;
    GlTexture values;
    GlTexture biomes;
  };

  ShaderProgram& programFor(const MapStyle& style);
  void bindTile(const std::shared_ptr<const MapTile>& tile);

  GlVertexArray noAttributes_ = makeGlVertexArray();
  std::map<std::string, ShaderProgram> programs_;
  std::map<std::weak_ptr<const MapTile>, TileTextures, std::owner_less<>> textures_;
};

}  // namespace skerry
