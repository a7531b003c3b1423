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
  static constexpr std::size_t bytes = std::size_t{chunkSide} * chunkSide * (4 + 4 + 8 + 4);
  static constexpr int count = 4;

  explicit ChunkTextures(const BuiltChunk& chunk);

  void setLight(const ChunkLight& light);
  /// Binds heights, colours, shape and light to `count` units from this one.
  void bind(int firstUnit) const;

 private:
  GlTexture heights_;
  GlTexture color_;
  GlTexture shape_;
  GlTexture light_;
};

}  // namespace skerry
