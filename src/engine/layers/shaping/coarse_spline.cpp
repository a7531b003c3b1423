#include "engine/layers/shaping/coarse_spline.h"

#include <array>
#include <bit>

#include "engine/graph/cpu_backend.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/shaping/lattice_axis.h"
#include "engine/layers/shaping/resampling_passes.h"
#include "kernels/coarse_spline.h"

namespace skerry {
namespace {

constexpr int splineSpan = 4;

// Returns where they start. Spare lanes read past the last entry, and find it again.
std::uint32_t appendSplineAxis(const LatticeAxis& axis, std::size_t stride, Words& table) {
  const auto start = static_cast<std::uint32_t>(table.size());
  for (std::size_t k = 0; k < axis.firsts.size() + maxLanes; ++k) {
    const std::size_t i = std::min(k, axis.firsts.size() - 1);
    table.push_back(static_cast<std::uint32_t>(axis.firsts[i] * stride));
    table.push_back(std::bit_cast<std::uint32_t>(uniformReal(axis.fractions[i])));
  }
  return start;
}

// The axes' nodes are then a list of points, 4 × 4 for each cell that has samples in it.
std::pair<LatticeAxis, LatticeAxis> cellsOfPoints(const Samples& points, double cellMetres) {
  struct Cell {
    std::int64_t east = INT64_MAX;
    std::int64_t north = 0;
    std::size_t first = 0;
  };
  // A cell that loses its slot to another is only listed again.
  std::vector<Cell> seen(std::bit_ceil(points.count()));
  LatticeAxis columns;
  LatticeAxis rows;
  rows.firsts.resize(points.count());
  for (LatticeAxis* axis : {&columns, &rows}) {
    axis->nodes.reserve(points.count() * splineSpan * splineSpan);
    axis->fractions.reserve(points.count());
  }
  for (std::size_t i = 0; i < points.count(); ++i) {
    const LatticePlace east = placeOnLattice(points.x[i], cellMetres);
    const LatticePlace north = placeOnLattice(points.y[i], cellMetres);
    Cell& cell = seen[static_cast<std::size_t>(east.node + 181 * north.node) & (seen.size() - 1)];
    if (cell.east != east.node || cell.north != north.node) {
      cell = {east.node, north.node, columns.nodes.size()};
      std::array<Coordinate, splineSpan> x{};
      for (int k = 0; k < splineSpan; ++k) x[k] = coordinateOfNode(east.node + k - 1, cellMetres);
      for (int k = 0; k < splineSpan; ++k) {
        columns.nodes.insert(columns.nodes.end(), x.begin(), x.end());
        rows.nodes.insert(rows.nodes.end(), splineSpan,
                          coordinateOfNode(north.node + k - 1, cellMetres));
      }
    }
    columns.firsts.push_back(cell.first);
    columns.fractions.push_back(east.fraction);
    rows.fractions.push_back(north.fraction);
  }
  return {std::move(columns), std::move(rows)};
}

class CoarsePasses final : public ResamplingPasses {
 public:
  CoarsePasses(const Field& field, double cellMetres)
      : ResamplingPasses(field, cellMetres, splineSpan) {}

  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override {
    // A view needs no more nodes than it has pixels.
    double cell = cellMetres();
    while (cell < detailMetres) cell *= 2;
    const auto [columns, rows] = samples.isGrid
                                     ? std::pair(LatticeAxis(samples.x, cell, splineSpan),
                                                 LatticeAxis(samples.y, cell, splineSpan))
                                     : cellsOfPoints(samples, cell);
    const std::vector<float> nodes =
        cpu.sample(input(), {columns.nodes, rows.nodes, samples.isGrid}, detailMetres);

    const auto table = std::make_shared<Words>();
    table->reserve(nodes.size() +
                   2 * (samples.x.size() + samples.y.size() + 2 * std::size_t{maxLanes}));
    table->resize(nodes.size());
    std::memcpy(table->data(), nodes.data(), nodes.size() * sizeof(float));
    const std::size_t stride = samples.isGrid ? columns.nodes.size() : splineSpan;
    const kernels::coarse_spline::Args args{.columnStart = appendSplineAxis(columns, 1, *table),
                                            .rowStart = appendSplineAxis(rows, stride, *table),
                                            .rowsByColumn = samples.isGrid ? 0U : 1U,
                                            .rowStride = static_cast<std::uint32_t>(stride),
                                            .inverseCell = uniformReal(1 / cell)};
    run({packArgs(args), table});
  }
};

}  // namespace

Field coarseSpline(const Field& field, double cellMetres, Coordinate period) {
  constexpr int outputCount = 4;
  return makeField(
      {.kernel = &kernels::coarse_spline::kernel,
       .inputs = std::vector(outputCount, constantField(0)),
       .outputCount = outputCount,
       .passes = std::make_shared<const CoarsePasses>(field, cellForPeriod(cellMetres, period)),
       .wrap = {period}});
}

}  // namespace skerry
