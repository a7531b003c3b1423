#include "gpu/shader.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "engine/core/embedded.h"
#include "engine/core/error.h"

namespace skerry {

std::span<const EmbeddedFile> shaderFiles();

namespace {

std::string_view embeddedShader(std::string_view path) {
  for (const EmbeddedFile& file : shaderFiles()) {
    if (file.path == path) return file.content;
  }
  throw std::logic_error(fmt::format("there is no shader {}", path));
}

// Shaders and programs report through functions of the same shape.
void checkStatus(std::string_view label, GLuint object, GLenum status, PFNGLGETSHADERIVPROC query,
                 PFNGLGETSHADERINFOLOGPROC readLog) {
  GLint succeeded = GL_FALSE;
  query(object, status, &succeeded);
  if (succeeded == GL_TRUE) return;
  std::string log(1000, '\0');
  GLsizei size = 0;
  readLog(object, static_cast<GLsizei>(log.size()), &size, log.data());
  log.resize(size);
  std::replace(log.begin(), log.end(), '\n', ' ');
  throw Failure(fmt::format("the graphics driver rejected the {} shader: {}", label, log));
}

}  // namespace

std::string shaderSource(std::string_view path) {
  constexpr std::string_view directive = "#include \"";
  std::string_view rest = embeddedShader(path);
  std::string source;
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (line.starts_with(directive)) {
      source += shaderSource(line.substr(directive.size(), line.rfind('"') - directive.size()));
    } else {
      // GLSL 3.30 allows only ASCII, even in comments, and some drivers hold to that.
      std::replace_copy_if(
          line.begin(), line.end(), std::back_inserter(source),
          [](unsigned char byte) { return byte > 127; }, '?');
    }
  }
  return source;
}

ShaderProgram::ShaderProgram(std::string_view label, std::initializer_list<ShaderStage> stages)
    : program_(glCreateProgram()) {
  for (const ShaderStage& stage : stages) {
    const GlShader shader(glCreateShader(stage.type));
    const char* text = stage.source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    checkStatus(label, shader.get(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(program_.get(), shader.get());
  }
  glLinkProgram(program_.get());
  checkStatus(label, program_.get(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
}

void ShaderProgram::setSamplers(std::initializer_list<const char*> names) {
  use();
  int unit = 0;
  for (const char* name : names) setInts(name, unit++);
}

void ShaderProgram::setMatrix(std::string_view name, const float* columns) {
  glUniformMatrix4fv(locate(name), 1, GL_FALSE, columns);
}

GLint ShaderProgram::locate(std::string_view name) {
  if (const auto known = locations_.find(name); known != locations_.end()) return known->second;
  const std::string text(name);
  return locations_[text] = glGetUniformLocation(program_.get(), text.c_str());
}

}  // namespace skerry
