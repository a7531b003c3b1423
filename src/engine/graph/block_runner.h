#pragma once

#include <array>
#include <memory>

#include "engine/graph/blocks.h"
#include "engine/graph/cpu_backend.h"

namespace skerry {

/// The scratch memory of one call on the CPU, and the steps of a schedule over one block at a time.
class BlockRunner {
 public:
  /// No block may be larger than `columns`, a multiple of maxLanes, by `rows`.
  BlockRunner(const CpuBackend& cpu, const GridSchedule& grid, std::size_t columns,
              std::size_t rows, double detailMetres);
  BlockRunner(const BlockRunner&) = delete;
  BlockRunner& operator=(const BlockRunner&) = delete;
  ~BlockRunner() = default;

  /// The block's first sample goes to `outputs[k][offset]`.
  void run(const Samples& block, std::span<float* const> outputs, std::size_t offset,
           std::ptrdiff_t outputStride);

 private:
  Plane planeOf(const Operand& operand) const;
  void setPositions(const Samples& samples);
  void runStep(const Step& step, const Samples& samples);
  void runKernel(const Node& node, const Words& args, const Words* table,
                 const SampleWindow& window);

  const CpuBackend& cpu_;
  const Schedule& schedule_;
  Position spacing_;
  double detailMetres_;
  std::size_t stride_;
  std::size_t planeSize_;
  std::size_t axisWords_;

  // Enough for a few points, which then need no allocation.
  std::array<std::byte, 3072> nearMemory_;
  std::unique_ptr<std::byte[]> farMemory_;
  float* scratch_ = nullptr;
  std::uint32_t* coordinates_ = nullptr;

  // The caller's memory, where that stands in for the registers of the outputs.
  std::span<float* const> direct_;
  std::size_t directOffset_ = 0;
  std::ptrdiff_t directStride_ = 0;
  Batch batch_;
};

}  // namespace skerry
