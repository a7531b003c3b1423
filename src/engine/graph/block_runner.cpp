#include "engine/graph/block_runner.h"

#include <cstring>

#ifdef _MSC_VER
#define SKERRY_NOINLINE __declspec(noinline)
#else
#define SKERRY_NOINLINE [[gnu::noinline]]
#endif

namespace skerry {
namespace {

// Padding repeats the last coordinate, so that spare lanes stay within whatever tables it is in.
SplitCoordinates splitInto(std::span<const Coordinate> coordinates, std::uint32_t* words) {
  const std::size_t count = coordinates.size();
  std::uint32_t* low = words + count + maxLanes;
  // Two loops, and a shift without a sign, so that they vectorise.
  for (std::size_t i = 0; i < count; ++i)
    words[i] = static_cast<std::uint32_t>(static_cast<std::uint64_t>(coordinates[i]) >> 32);
  for (std::size_t i = 0; i < count; ++i) low[i] = static_cast<std::uint32_t>(coordinates[i]);
  std::fill_n(words + count - 1, maxLanes, static_cast<std::uint32_t>(coordinates.back() >> 32));
  std::fill_n(low + count - 1, maxLanes, static_cast<std::uint32_t>(coordinates.back()));
  return {words, low};
}

void copyRows(const Plane& from, const Plane& to, std::size_t width, std::size_t rowCount) {
  if (width * rowCount == 1) {
    *to.values = *from.values;
    return;
  }
  for (std::size_t row = 0; row < rowCount; ++row) {
    std::memcpy(to.values + row * to.stride, from.values + row * from.stride,
                width * sizeof(float));
  }
}

// The spare lanes of a reader that starts aside would otherwise see another field's values.
void padRows(const Plane& plane, std::size_t width, std::size_t rowCount) {
  for (std::size_t row = 0; row < rowCount; ++row) {
    float* const end = plane.values + row * plane.stride + width;
    std::fill_n(end, maxLanes, end[-1]);
  }
}

}  // namespace

BlockRunner::BlockRunner(const CpuBackend& cpu, const GridSchedule& grid, std::size_t columns,
                         std::size_t rows, double detailMetres, std::span<std::byte> lent)
    : cpu_(cpu),
      schedule_(grid.schedule),
      spacing_(grid.spacing),
      detailMetres_(detailMetres),
      stride_(columns + (schedule_.overhang.columns > 0 ? Schedule::widestOverhang + maxLanes : 0)),
      planeSize_(stride_ * (rows + schedule_.overhang.rows)),
      axisWords_(2 * (std::max(stride_, rows + schedule_.overhang.rows) + maxLanes)) {
  const std::size_t floats = planeSize_ * schedule_.registerCount;
  const std::size_t bytes = (floats + 2 * axisWords_) * sizeof(float);
  constexpr std::size_t alignment = maxLanes * sizeof(float);
  std::size_t room = bytes + alignment;
  if (room > lent.size()) ownMemory_ = std::make_unique_for_overwrite<std::byte[]>(room);
  void* start = ownMemory_ ? ownMemory_.get() : lent.data();
  scratch_ = static_cast<float*>(std::align(alignment, bytes, start, room));
  coordinates_ = reinterpret_cast<std::uint32_t*>(scratch_ + floats);
  batch_.detailMetres = static_cast<float>(detailMetres);
}

void BlockRunner::run(const Samples& block, std::span<float* const> outputs, std::size_t offset,
                      std::ptrdiff_t outputStride) {
  // Whole vectors may go straight to the caller's memory.
  const bool isDirect = block.width() % maxLanes == 0 && schedule_.overhang == Overhang{};
  direct_ = outputs.first(isDirect ? outputs.size() : 0);
  directOffset_ = offset;
  directStride_ = outputStride;
  batch_.isGrid = block.isGrid;
  batch_.isLonePoint = block.count() == 1 && schedule_.overhang == Overhang{};

  const OverhungSamples whole(block, spacing_, schedule_.overhang);
  constexpr Overhang nowhere{-1, -1};
  Overhang placed = nowhere;
  for (const Step& step : schedule_.steps) {
    const Samples samples = whole.with(step.overhang);
    if (step.node->wrap.period != 0) {
      setPositions(NodeSamples(*step.node, samples).samples());
      placed = nowhere;
      batch_.shift = {};
    } else {
      if (placed != step.overhang) setPositions(samples);
      placed = step.overhang;
      batch_.shift = step.node->shift;
    }
    runStep(step, samples);
  }

  for (std::size_t k = 0; k < outputs.size(); ++k) {
    const Plane result = planeOf(schedule_.outputs[k]);
    const Plane destination{outputs[k] + offset, outputStride};
    if (result.values != destination.values) {
      copyRows(result, destination, block.width(), block.height());
    } else if (result.stride == 0) {
      copyRows(result, {result.values + outputStride, outputStride}, block.width(),
               block.height() - 1);
    }
  }
}

// A constant has one row, which stands for them all.
Plane BlockRunner::planeOf(const Operand& operand) const {
  for (std::size_t k = 0; k < direct_.size(); ++k) {
    if (schedule_.outputs[k].plane == operand.plane)
      return {direct_[k] + directOffset_, operand.isConstant ? 0 : directStride_};
  }
  return {scratch_ + operand.plane * planeSize_ + operand.row * stride_ + operand.column,
          operand.isConstant ? 0 : static_cast<std::ptrdiff_t>(stride_)};
}

void BlockRunner::setPositions(const Samples& samples) {
  batch_.x = splitInto(samples.x, coordinates_);
  batch_.y = splitInto(samples.y, coordinates_ + axisWords_);
}

void BlockRunner::runStep(const Step& step, const Samples& samples) {
  const Node& node = *step.node;
  for (std::size_t k = 0; k < step.inputs.size(); ++k) batch_.inputs[k] = planeOf(step.inputs[k]);
  for (int k = 0; k < node.outputCount; ++k) batch_.outputs[k] = planeOf({step.outputs[k]});

  const std::size_t rowCount = isConstant(node) ? 1 : samples.height();
  if (node.passes) {
    for (int k = 0; k < node.outputCount; ++k)
      copyRows(batch_.inputs[k], batch_.outputs[k], paddedToLanes(samples.width()), rowCount);
    const auto runPass = [&](const Pass& pass, const SampleWindow& window) {
      runKernel(node, pass.args, pass.table.get(), window);
    };
    forEachPassWindow(node, samples, detailMetres_, cpu_, std::cref(runPass));
  } else {
    runKernel(node, node.args, node.table.get(),
              {0, static_cast<int>(samples.width()), 0, static_cast<int>(rowCount)});
  }
  if (!step.isReadAside) return;
  for (int k = 0; k < node.outputCount; ++k) padRows(batch_.outputs[k], samples.width(), rowCount);
}

void BlockRunner::runKernel(const Node& node, const Words& args, const Words* table,
                            const SampleWindow& window) {
  batch_.args = args.data();
  batch_.table = table != nullptr ? table->data() : nullptr;
  batch_.firstColumn = window.firstColumn / maxLanes * maxLanes;
  batch_.endColumn = window.endColumn;
  batch_.firstRow = window.firstRow;
  batch_.endRow = window.endRow;
  node.kernel->entries[static_cast<int>(cpu_.target())](batch_);
}

// Its memory must not join the frame of every call, since bakes nest those deeply.
SKERRY_NOINLINE void runLonePoint(const CpuBackend& cpu, const Schedule& schedule,
                                  const Samples& sample, std::span<float* const> outputs,
                                  double detailMetres) {
  std::array<std::byte, 2048> memory;
  BlockRunner(cpu, {schedule}, maxLanes, 1, detailMetres, memory).run(sample, outputs, 0, 1);
}

}  // namespace skerry
