#pragma once

#include <glad/gl.h>

#include <utility>

namespace skerry {

/// Owns one OpenGL object. It must be destroyed while its context is current.
template <void (*Delete)(GLuint)>
class GlHandle {
 public:
  GlHandle() = default;
  explicit GlHandle(GLuint name) : name_(name) {}
  GlHandle(GlHandle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlHandle& operator=(GlHandle&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlHandle() {
    if (name_ != 0) Delete(name_);
  }

  GLuint get() const { return name_; }
  explicit operator bool() const { return name_ != 0; }

 private:
  GLuint name_ = 0;
};

inline void deleteGlBuffer(GLuint name) {
  glDeleteBuffers(1, &name);
}
inline void deleteGlShader(GLuint name) {
  glDeleteShader(name);
}
inline void deleteGlProgram(GLuint name) {
  glDeleteProgram(name);
}

using GlBuffer = GlHandle<deleteGlBuffer>;
using GlShader = GlHandle<deleteGlShader>;
using GlProgram = GlHandle<deleteGlProgram>;

inline GlBuffer makeGlBuffer() {
  GLuint name = 0;
  glGenBuffers(1, &name);
  return GlBuffer(name);
}

}  // namespace skerry
