#include "engine/graph/cpu_backend.h"

#include "engine/core/work.h"
#include "engine/graph/block_runner.h"
#include "engine/graph/blocks.h"
#include "engine/graph/sweep.h"

namespace skerry {
namespace {

// A plane of a block is 64 KiB, so the live planes of a program stay in the second-level cache.
constexpr std::size_t blockColumns = 128;
constexpr std::size_t blockPoints = 2048;

}  // namespace

CpuBackend::CpuBackend(std::shared_ptr<BakeCache> bakes, Target target)
    : bakes_(std::move(bakes)), target_(target) {}

CpuBackend CpuBackend::withStandIns(std::shared_ptr<BakeCache> bakes) const {
  CpuBackend other(std::move(bakes), target_);
  other.real_ = &real();
  other.leastRegionPixels = leastRegionPixels;
  return other;
}

void CpuBackend::run(const Program& program, const Samples& samples,
                     std::span<float* const> outputs, double detailMetres) const {
  const auto runBand = [&](const Samples& band, std::span<float* const> values) {
    const GridSchedule grid = program.scheduleFor(band);
    const Overhang overhang = grid.schedule.overhang;
    const std::size_t columns =
        paddedToLanes(evenPart(band.width(), band.isGrid ? blockColumns : blockPoints));
    const std::size_t rows = evenPart(band.height(), maxBatchRows - overhang.rows);
    BlockRunner runner(*this, grid, columns, rows, detailMetres);
    forEachBlock(band, columns, rows, [&](const Samples& block, std::size_t offset) {
      checkpoint();
      runner.run(block, values, offset, static_cast<std::ptrdiff_t>(band.width()));
    });
  };
  if (samples.count() == 1 && !program.bakeSpan().hasBakes)
    return BlockRunner(*this, {program.schedule()}, maxLanes, 1, detailMetres)
        .run(samples, outputs, 0, 1);
  // By reference, which spares a few points an allocation.
  runInBands(program, samples, outputs, detailMetres, std::cref(runBand));
}

}  // namespace skerry
