#pragma once

#include "gpu/gl_objects.h"
#include "view3d/chunk_light.h"

namespace skerry {

struct TextureFormat {
  GLint internalFormat;
  GLenum channels;
  GLenum type;
};

/// A bilinear texture, clamped at its edges, left bound to the active unit. `texels` may be null.
GlTexture makeFilteredTexture(const TextureFormat& format, int width, int height,
                              const void* texels);

/// A chunk in graphics memory. Each texture is chunkSide².
class ChunkTextures {
 public:
  static constexpr int count = 5;

  explicit ChunkTextures(const BuiltChunk& chunk);

  void setLight(const ChunkLight& light);
  /// From shadeChunk().
  void setWoods(const std::vector<std::array<std::uint8_t, 4>>& texels);
  /// Binds heights, colours, shape, light and woods to `count` units from this one.
  void bind(int firstUnit) const;
  /// Binds the looks to two units.
  void bindLooks(int firstUnit) const;
  bool hasLooks() const { return looks_[0].get() != 0; }
  bool hasWoods() const { return woods_.get() != 0; }
  std::size_t bytes() const {
    return std::size_t{chunkSide} * chunkSide *
           (4 + 4 + 8 + 4 + (hasLooks() ? 8 : 0) + (hasWoods() ? 4 : 0));
  }

 private:
  GlTexture heights_;
  GlTexture color_;
  GlTexture shape_;
  GlTexture light_;
  GlTexture woods_;
  std::array<GlTexture, 2> looks_;
};

}  // namespace skerry
