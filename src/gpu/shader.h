#pragma once

#include <initializer_list>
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

/// Throws Failure, with `label` and the driver's log, if the stages do not compile or link.
GlProgram linkProgram(std::string_view label, std::initializer_list<ShaderStage> stages);

}  // namespace skerry
