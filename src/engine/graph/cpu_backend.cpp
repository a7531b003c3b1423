#include "engine/graph/cpu_backend.h"

#include <cstring>
#include <memory>

#include "engine/core/work.h"
#include "engine/graph/blocks.h"
#include "engine/graph/sweep.h"

namespace skerry {
namespace {

// A plane of a block is 64 KiB, so the live planes of a program stay in the second-level cache.
constexpr std::size_t blockColumns = 128;
constexpr std::size_t blockPoints = 2048;

constexpr std::size_t paddedToLanes(std::size_t count) {
  return (count + maxLanes - 1) / maxLanes * maxLanes;
}

// Padding repeats the last coordinate, so that spare lanes stay within whatever tables it is in.
SplitCoordinates splitInto(std::span<const Coordinate> coordinates, std::uint32_t* words) {
  const std::size_t padded = paddedToLanes(coordinates.size()) + maxLanes;
  std::uint32_t* low = words + padded;
  for (std::size_t i = 0; i < coordinates.size(); ++i) {
    words[i] = static_cast<std::uint32_t>(coordinates[i] >> 32);
    low[i] = static_cast<std::uint32_t>(coordinates[i]);
  }
  std::fill(words + coordinates.size(), low, words[coordinates.size() - 1]);
  std::fill(low + coordinates.size(), low + padded, low[coordinates.size() - 1]);
  return {words, low};
}

void copyRows(const Plane& from, const Plane& to, std::size_t width, int rowCount) {
  for (int row = 0; row < rowCount; ++row) {
    std::memcpy(to.values + row * to.stride, from.values + row * from.stride,
                width * sizeof(float));
  }
}

// The scratch memory of one call, and the steps of a program over one block at a time.
class BlockRunner {
 public:
  BlockRunner(const CpuBackend& cpu, Target target, const Program& program, std::size_t columns,
              std::size_t rows, double detailMetres)
      : cpu_(cpu),
        target_(static_cast<int>(target)),
        program_(program),
        detailMetres_(detailMetres),
        stride_(paddedToLanes(columns)),
        planeSize_(stride_ * rows),
        axisWords_(2 * (paddedToLanes(std::max(columns, rows)) + maxLanes)),
        coordinates_(std::make_unique_for_overwrite<std::uint32_t[]>(2 * axisWords_)),
        scratch_(std::make_unique_for_overwrite<float[]>(planeSize_ * program.registerCount() +
                                                         maxLanes)),
        planes_(program.registerCount()) {}

  void run(const Samples& block, std::span<float* const> outputs, std::size_t offset,
           std::ptrdiff_t outputStride) {
    const auto destination = [&](std::size_t k) {
      return Plane{outputs[k] + offset, outputStride};
    };
    assignScratch();
    // Whole vectors may go straight to the caller's memory.
    if (block.width() % maxLanes == 0) {
      for (std::size_t k = 0; k < outputs.size(); ++k) {
        planes_[program_.outputs()[k]] = destination(k);
      }
    }

    setPositions(block);
    batch_.isGrid = block.isGrid;
    batch_.detailMetres = static_cast<float>(detailMetres_);
    for (const Step& step : program_.steps()) {
      const bool wraps = step.node->wrap.period != 0;
      if (wraps) setPositions(NodeSamples(*step.node, block).samples());
      batch_.shift = wraps ? Position{} : step.node->shift;
      runStep(step, block);
      if (wraps) setPositions(block);
    }

    for (std::size_t k = 0; k < outputs.size(); ++k) {
      const Plane& result = planes_[program_.outputs()[k]];
      if (result.values == destination(k).values) continue;
      copyRows(result, destination(k), block.width(), static_cast<int>(block.height()));
    }
  }

 private:
  void setPositions(const Samples& samples) {
    batch_.x = splitInto(samples.x, coordinates_.get());
    batch_.y = splitInto(samples.y, coordinates_.get() + axisWords_);
  }

  void assignScratch() {
    const auto misalignment = reinterpret_cast<std::uintptr_t>(scratch_.get()) / sizeof(float);
    float* next = scratch_.get() + (maxLanes - misalignment % maxLanes);
    for (Plane& plane : planes_) {
      plane = {next, static_cast<std::ptrdiff_t>(stride_)};
      next += planeSize_;
    }
  }

  void runStep(const Step& step, const Samples& block) {
    const Node& node = *step.node;
    for (std::size_t k = 0; k < step.inputs.size(); ++k) batch_.inputs[k] = planes_[step.inputs[k]];
    for (int k = 0; k < node.outputCount; ++k) batch_.outputs[k] = planes_[step.outputs[k]];

    const int rowCount = static_cast<int>(block.height());
    if (!node.passes) {
      runKernel(node, node.args, node.table.get(),
                {0, static_cast<int>(block.width()), 0, rowCount});
      return;
    }
    for (int k = 0; k < node.outputCount; ++k) {
      copyRows(batch_.inputs[k], batch_.outputs[k], paddedToLanes(block.width()), rowCount);
    }
    forEachPassWindow(node, block, detailMetres_, cpu_,
                      [&](const Pass& pass, const SampleWindow& window) {
                        runKernel(node, pass.args, pass.table.get(), window);
                      });
  }

  void runKernel(const Node& node, const Words& args, const Words* table,
                 const SampleWindow& window) {
    batch_.args = args.data();
    batch_.table = table != nullptr ? table->data() : nullptr;
    batch_.firstColumn = window.firstColumn / maxLanes * maxLanes;
    batch_.endColumn = window.endColumn;
    batch_.firstRow = window.firstRow;
    batch_.endRow = window.endRow;
    node.kernel->entries[target_](batch_);
  }

  const CpuBackend& cpu_;
  int target_;
  const Program& program_;
  double detailMetres_;
  std::size_t stride_;
  std::size_t planeSize_;
  std::size_t axisWords_;
  std::unique_ptr<std::uint32_t[]> coordinates_;
  std::unique_ptr<float[]> scratch_;
  std::vector<Plane> planes_;
  Batch batch_;
};

// The size of the fewest equal parts, of at most `limit`, that cover `count`.
std::size_t evenPart(std::size_t count, std::size_t limit) {
  const std::size_t parts = (count + limit - 1) / limit;
  return (count + parts - 1) / parts;
}

}  // namespace

CpuBackend::CpuBackend(std::shared_ptr<BakeCache> bakes, Target target)
    : bakes_(std::move(bakes)), target_(target) {}

CpuBackend CpuBackend::withStandIns(std::shared_ptr<BakeCache> bakes) const {
  CpuBackend other(std::move(bakes), target_);
  other.real_ = &real();
  return other;
}

void CpuBackend::run(const Program& program, const Samples& samples,
                     std::span<float* const> outputs, double detailMetres) const {
  const auto runBand = [&](const Samples& band, std::span<float* const> values) {
    const std::size_t columns =
        paddedToLanes(evenPart(band.width(), band.isGrid ? blockColumns : blockPoints));
    const std::size_t rows = evenPart(band.height(), maxBatchRows);
    BlockRunner runner(*this, target_, program, columns, rows, detailMetres);
    forEachBlock(band, columns, rows, [&](const Samples& block, std::size_t offset) {
      checkpoint();
      runner.run(block, values, offset, static_cast<std::ptrdiff_t>(band.width()));
    });
  };
  // By reference, which spares a single point an allocation.
  runInBands(program, samples, outputs, detailMetres, std::cref(runBand));
}

}  // namespace skerry
