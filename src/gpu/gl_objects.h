#pragma once

#include "gpu/gl_handle.h"

namespace skerry {

inline void deleteGlTexture(GLuint name) {
  glDeleteTextures(1, &name);
}
inline void deleteGlFramebuffer(GLuint name) {
  glDeleteFramebuffers(1, &name);
}
inline void deleteGlVertexArray(GLuint name) {
  glDeleteVertexArrays(1, &name);
}

using GlTexture = GlHandle<deleteGlTexture>;
using GlFramebuffer = GlHandle<deleteGlFramebuffer>;
using GlVertexArray = GlHandle<deleteGlVertexArray>;

inline GlTexture makeGlTexture() {
  GLuint name = 0;
  glGenTextures(1, &name);
  return GlTexture(name);
}
inline GlFramebuffer makeGlFramebuffer() {
  GLuint name = 0;
  glGenFramebuffers(1, &name);
  return GlFramebuffer(name);
}
inline GlVertexArray makeGlVertexArray() {
  GLuint name = 0;
  glGenVertexArrays(1, &name);
  return GlVertexArray(name);
}

}  // namespace skerry
