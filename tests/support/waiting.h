#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <thread>

namespace skerry {

/// Stands in for the window's loop: runs `frame` until it returns true.
template <typename Frame>
void runFramesUntil(const Frame& frame) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!frame()) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline) << "the condition never came true";
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
}

}  // namespace skerry
