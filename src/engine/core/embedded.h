#pragma once

#include <span>
#include <string_view>

namespace skerry {

/// A file compiled into the binary by skerry_embed() in CMake. A zero byte follows its content.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

}  // namespace skerry
