#pragma once

#include "gpu/gl_objects.h"

namespace skerry {

struct TexelFormat {
  GLint internal;
  GLenum components;
  GLenum type;
};

inline constexpr TexelFormat rgbaFloats{GL_RGBA32F, GL_RGBA, GL_FLOAT};
inline constexpr TexelFormat singleFloats{GL_R32F, GL_RED, GL_FLOAT};
inline constexpr TexelFormat rgbaBytes{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr TexelFormat rgbBytes{GL_RGBA8, GL_RGB, GL_UNSIGNED_BYTE};

/// Clamped, without mipmaps, and left bound. `texels` may be null.
inline GlTexture makeMapTexture(TexelFormat format, int width, int height, const void* texels,
                                GLint filter = GL_LINEAR) {
  GlTexture texture = makeGlTexture();
  glBindTexture(GL_TEXTURE_2D, texture.get());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, format.internal, width, height, 0, format.components, format.type,
               texels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

}  // namespace skerry
