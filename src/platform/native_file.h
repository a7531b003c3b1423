#pragma once

namespace skerry {

/// An open file, as the system knows it.
#ifdef _WIN32
using NativeFile = void*;
inline constexpr void* noFile = nullptr;
#else
using NativeFile = int;
inline constexpr int noFile = -1;
#endif

}  // namespace skerry
