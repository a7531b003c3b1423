#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/core/position.h"
#include "engine/kernel/target.h"

namespace skerry {

/// Every row and coordinate array that a kernel sees is padded to a multiple of this.
inline constexpr int maxLanes = 16;
/// The most rows that one batch may have.
inline constexpr int maxBatchRows = 128;
inline constexpr int maxKernelInputs = 16;
inline constexpr int maxKernelOutputs = 12;

constexpr std::size_t paddedToLanes(std::size_t count) {
  return (count + maxLanes - 1) / maxLanes * maxLanes;
}

struct Plane {
  float* values = nullptr;
  std::ptrdiff_t stride = 0;
};

/// One axis of some positions, split into 32-bit halves.
struct SplitCoordinates {
  const std::uint32_t* high = nullptr;
  const std::uint32_t* low = nullptr;
};

/// What one call of a kernel on the CPU works on.
struct Batch {
  /// x by column. y by row on a grid, and by column for points, which form one row.
  SplitCoordinates x;
  SplitCoordinates y;
  bool isGrid = false;
  bool isLonePoint = false;
  /// Added to every position.
  Position shift;

  /// The first column is a multiple of maxLanes.
  int firstColumn = 0;
  int endColumn = 0;
  int firstRow = 0;
  int endRow = 0;

  std::array<Plane, maxKernelInputs> inputs;
  std::array<Plane, maxKernelOutputs> outputs;
  /// The kernel's Args struct.
  const std::uint32_t* args = nullptr;
  const std::uint32_t* table = nullptr;
  float detailMetres = 0;
};

/// The text shaders/kernels/NAME.glsl, compiled for each instruction set that this build has.
struct Kernel {
  const char* name;
  std::size_t argsBytes;
  std::array<void (*)(const Batch&), targetCount> entries;
};

}  // namespace skerry
