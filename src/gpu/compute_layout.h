#pragma once

// What shaders/compute/prelude.glsl expects to be given, whichever API runs it.

#include <string>

#include "engine/graph/blocks.h"
#include "engine/graph/schedule.h"

namespace skerry {

/// All are storage buffers but the last, which is a uniform block.
enum Binding : unsigned {
  ArgsBinding,
  CoordinatesBinding,
  TableBinding,
  PlanesBinding,
  BatchBinding
};

/// The whole compute shader for a kernel.
std::string computeSource(const Kernel& kernel);

Words coordinateWords(const Samples& samples);

/// How the registers of one block lie in their buffer, one after another and row by row.
struct BlockLayout {
  /// Both include the schedule's overhang.
  std::uint32_t width = 0;
  std::uint32_t count = 0;
  bool isGrid = false;
  float detailMetres = 0;

  std::uint32_t startOf(const Operand& operand) const {
    return operand.plane * count + operand.row * width + operand.column;
  }

  /// The uniform block for one dispatch. A step that wraps must be given shifted coordinates.
  Words batchWords(const Step& step, const SampleWindow& window) const;
};

BlockLayout layoutOf(const Samples& block, double detailMetres);

/// Work groups across and down.
std::array<std::uint32_t, 2> groupsFor(const SampleWindow& window);

}  // namespace skerry
