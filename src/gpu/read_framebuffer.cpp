#include "gpu/read_framebuffer.h"

#include <algorithm>

#include "gpu/gl_handle.h"

namespace skerry {

Picture readFramebuffer(int width, int height) {
  const auto rowBytes = static_cast<std::size_t>(width) * 3;
  std::vector<std::uint8_t> bottomUp(rowBytes * height);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, bottomUp.data());

  Picture picture{.width = width, .height = height};
  for (int row = height - 1; row >= 0; --row) {
    const std::uint8_t* start = &bottomUp[row * rowBytes];
    picture.bytes.insert(picture.bytes.end(), start, start + rowBytes);
  }
  return picture;
}

}  // namespace skerry
