#include "view3d/view_program.h"

#include <glm/gtc/type_ptr.hpp>

namespace skerry {
namespace {

std::string withDefines(std::string source, const std::string& defines) {
  return source.insert(source.find('\n') + 1, defines);
}

}  // namespace

ViewProgram::ViewProgram(const std::string& name, std::initializer_list<const char*> samplers,
                         const std::string& defines)
    : ShaderProgram(
          "3D view's " + name,
          {{GL_VERTEX_SHADER, shaderSource("view3d/" + name + ".vert")},
           {GL_FRAGMENT_SHADER, withDefines(shaderSource("view3d/" + name + ".frag"), defines)}}) {
  setSamplers(samplers);
  glUseProgram(0);
}

void ViewProgram::set(std::string_view name, const glm::dmat4& value) {
  setMatrix(name, glm::value_ptr(glm::mat4(value)));
}

void enableAttribute(GLuint location, GLenum type, GLsizei stride, std::size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
  glVertexAttribPointer(location, 4, type, GL_TRUE, stride, reinterpret_cast<const void*>(offset));
  glEnableVertexAttribArray(location);
}

}  // namespace skerry
