#pragma once

#include <array>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "gpu/gl_handle.h"

namespace skerry {

/// The text of a file under shaders/, such as "lib/math.glsl", with each `#include "PATH"` line
/// replaced by that file's text.
std::string shaderSource(std::string_view path);

struct ShaderStage {
  GLenum type;
  std::string source;
};

/// A linked program, and the one way to set its uniforms. It must be in use for that.
class ShaderProgram {
 public:
  /// Throws Failure with the driver's log. `label` names it there.
  ShaderProgram(std::string_view label, std::initializer_list<ShaderStage> stages);

  void use() const { glUseProgram(program_.get()); }

  // Each sets a scalar, or a vector of two to four.
  template <typename... Numbers>
  void setFloats(std::string_view name, Numbers... numbers) {
    setVector<GLfloat>({glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}, name, numbers...);
  }
  template <typename... Numbers>
  void setInts(std::string_view name, Numbers... numbers) {
    setVector<GLint>({glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}, name, numbers...);
  }
  /// Sixteen floats.
  void setMatrix(std::string_view name, const float* columns);

  /// Puts the program in use, and gives the samplers texture units in this order.
  void setSamplers(std::initializer_list<const char*> names);

 private:
  template <typename Value>
  using Setters = std::array<void(GLAD_API_PTR*)(GLint, GLsizei, const Value*), 4>;

  template <typename Value, typename... Numbers>
  void setVector(const Setters<Value>& setters, std::string_view name, Numbers... numbers) {
    const Value values[] = {static_cast<Value>(numbers)...};
    setters[sizeof...(numbers) - 1](locate(name), 1, values);
  }
  GLint locate(std::string_view name);

  GlProgram program_;
  std::map<std::string, GLint, std::less<>> locations_;
};

}  // namespace skerry
