#pragma once

#include <atomic>
#include <memory>

#include "library_calls.h"
#include "variant.h"

namespace skerry::godot {

/// What an instance of SkerryNative holds. Once it is open, any threads may share it.
struct NativeWorld {
  std::unique_ptr<skerry_world, void (*)(skerry_world*)> world{nullptr, skerry_world_destroy};
  /// A bake stops when this changes.
  std::atomic<int> cancellations = 0;
};

struct NativeMethod {
  const char* name;
  int leastArguments;
  /// Throws to fail.
  Variant (*run)(NativeWorld& self, std::span<const Variant> arguments);
};

std::span<const NativeMethod> nativeMethods();

}  // namespace skerry::godot
