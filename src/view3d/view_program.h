#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <initializer_list>
#include <string>
#include <vector>

#include "gpu/shader.h"

namespace skerry {

/// The pair of shaders NAME.vert and NAME.frag in shaders/view3d, which takes its uniforms as
/// doubles.
class ViewProgram : public ShaderProgram {
 public:
  /// The samplers are given texture units in this order. `defines` go before the fragment shader.
  ViewProgram(const std::string& name, std::initializer_list<const char*> samplers,
              const std::string& defines = {});

  void set(std::string_view name, double value) { setFloats(name, value); }
  void set(std::string_view name, const glm::dvec2& v) { setFloats(name, v.x, v.y); }
  void set(std::string_view name, const glm::dvec3& v) { setFloats(name, v.x, v.y, v.z); }
  void set(std::string_view name, const glm::dvec4& v) { setFloats(name, v.x, v.y, v.z, v.w); }
  void set(std::string_view name, const glm::dmat4& value);
};

/// Leaves the buffer bound.
template <typename Value>
void fillStaticBuffer(GLenum target, const GlBuffer& buffer, const std::vector<Value>& values) {
  glBindBuffer(target, buffer.get());
  glBufferData(target, static_cast<GLsizeiptr>(values.size() * sizeof(Value)), values.data(),
               GL_STATIC_DRAW);
}

/// Feeds a vec4 from the bound buffer. Bytes run from 0 to 1.
void enableAttribute(GLuint location, GLenum type, GLsizei stride, std::size_t offset);

}  // namespace skerry
