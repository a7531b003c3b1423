#include "view3d/view_program.h"

#include <glm/gtc/type_ptr.hpp>

#include "gpu/shader.h"

namespace skerry {

ViewProgram::ViewProgram(const std::string& name, std::initializer_list<const char*> samplers)
    : program_(linkProgram("the 3D view's " + name,
                           {{GL_VERTEX_SHADER, shaderSource("view3d/" + name + ".vert")},
                            {GL_FRAGMENT_SHADER, shaderSource("view3d/" + name + ".frag")}})) {
  use();
  int unit = 0;
  for (const char* sampler : samplers) glUniform1i(locate(sampler), unit++);
  glUseProgram(0);
}

void ViewProgram::set(std::string_view name, double value) {
  glUniform1f(locate(name), static_cast<float>(value));
}

void ViewProgram::set(std::string_view name, const glm::dvec2& value) {
  glUniform2fv(locate(name), 1, glm::value_ptr(glm::vec2(value)));
}

void ViewProgram::set(std::string_view name, const glm::dvec3& value) {
  glUniform3fv(locate(name), 1, glm::value_ptr(glm::vec3(value)));
}

void ViewProgram::set(std::string_view name, const glm::dvec4& value) {
  glUniform4fv(locate(name), 1, glm::value_ptr(glm::vec4(value)));
}

void ViewProgram::set(std::string_view name, const glm::dmat4& value) {
  glUniformMatrix4fv(locate(name), 1, GL_FALSE, glm::value_ptr(glm::mat4(value)));
}

void enableAttribute(GLuint location, GLenum type, GLsizei stride, std::size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
  glVertexAttribPointer(location, 4, type, GL_TRUE, stride, reinterpret_cast<const void*>(offset));
  glEnableVertexAttribArray(location);
}

GLint ViewProgram::locate(std::string_view name) {
  const auto [entry, isNew] = locations_.try_emplace(name);
  if (isNew) entry->second = glGetUniformLocation(program_.get(), std::string(name).c_str());
  return entry->second;
}

}  // namespace skerry
