#pragma once

#include <array>

#include "gpu/gl_handle.h"

namespace skerry {

/// Puts the host's framebuffers and viewport back.
class FramebufferGuard {
 public:
  FramebufferGuard() {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &draw_);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &read_);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
  }
  FramebufferGuard(const FramebufferGuard&) = delete;
  FramebufferGuard& operator=(const FramebufferGuard&) = delete;
  ~FramebufferGuard() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
  }

 private:
  GLint draw_ = 0;
  GLint read_ = 0;
  std::array<GLint, 4> viewport_{};
};

}  // namespace skerry
