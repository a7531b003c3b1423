#include "gpu/shader.h"

#include <fmt/format.h>

#include <algorithm>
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
      source += line;
    }
  }
  return source;
}

GlProgram linkProgram(std::string_view label, std::initializer_list<ShaderStage> stages) {
  GlProgram program(glCreateProgram());
  for (const ShaderStage& stage : stages) {
    const GlShader shader(glCreateShader(stage.type));
    const char* text = stage.source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    checkStatus(label, shader.get(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(program.get(), shader.get());
  }
  glLinkProgram(program.get());
  checkStatus(label, program.get(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
  return program;
}

}  // namespace skerry
