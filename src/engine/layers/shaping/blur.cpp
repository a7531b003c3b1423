#include "engine/layers/shaping/blur.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "engine/core/error.h"
#include "engine/graph/cpu_backend.h"
#include "engine/layers/shaping/lattice_axis.h"
#include "engine/layers/shaping/resampling_passes.h"
#include "kernels/given.h"

namespace skerry {
namespace {

constexpr int nodesInSpan = 12;
constexpr double nodesPerRadius = 4;

// The lattice nodes that some coordinates of one axis need, and how each coordinate weighs its own.
class BlurAxis {
 public:
  struct Span {
    /// In nodes().
    std::size_t first = 0;
    std::array<double, nodesInSpan> weights{};

    /// `values[k * stride]` is that of node k.
    template <typename Value>
    double weigh(const Value* values, std::size_t stride) const {
      double sum = 0;
      for (std::size_t k = 0; k < weights.size(); ++k)
        sum += weights[k] * values[(first + k) * stride];
      return sum;
    }
  };

  BlurAxis(std::span<const Coordinate> coordinates, double cellMetres)
      : spans_(coordinates.size()) {
    LatticeAxis axis(coordinates, cellMetres, nodesInSpan);
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
      spans_[i] = {axis.firsts[i], weightsAt(axis.fractions[i])};
    }
    nodes_ = std::move(axis.nodes);
  }

  const std::vector<Coordinate>& nodes() const { return nodes_; }
  const Span& operator[](std::size_t coordinate) const { return spans_[coordinate]; }

 private:
  // (1 − t²)⁴ is close to a Gaussian, and ends with no crease for erosion to catch on.
  static std::array<double, nodesInSpan> weightsAt(double fraction) {
    constexpr double halfSpan = nodesInSpan / 2.0;
    std::array<double, nodesInSpan> weights{};
    double total = 0;
    for (int k = 0; k < nodesInSpan; ++k) {
      const double t = (k + 1 - halfSpan - fraction) / halfSpan;
      const double squared = (1 - t * t) * (1 - t * t);
      weights[k] = squared * squared;
      total += weights[k];
    }
    for (double& weight : weights) weight /= total;
    return weights;
  }

  std::vector<Coordinate> nodes_;
  std::vector<Span> spans_;
};

// Grids and points both weigh each row of nodes first and then those sums, so their bits agree.
class BlurPasses final : public ResamplingPasses {
 public:
  BlurPasses(const Field& field, double cellMetres)
      : ResamplingPasses(field, cellMetres, nodesInSpan) {}

  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override {
    std::vector<float> values(samples.count());
    if (detailMetres > cellMetres() * nodesPerRadius) {
      // A blur within one pixel would not show.
      values = cpu.sample(input(), samples, detailMetres);
    } else if (samples.isGrid) {
      blurGrid(samples, detailMetres, cpu, values);
    } else {
      blurPoints(samples, detailMetres, cpu, values);
    }
    const auto table = std::make_shared<Words>(values.size() + maxLanes);
    std::memcpy(table->data(), values.data(), values.size() * sizeof(float));
    run({packArgs(kernels::given::Args{static_cast<std::uint32_t>(samples.width())}), table});
  }

 private:
  std::vector<float> nodeValues(const BlurAxis& columns, const BlurAxis& rows, double detailMetres,
                                const CpuBackend& cpu) const {
    return cpu.sample(input(), Samples::grid(columns.nodes(), rows.nodes()), detailMetres);
  }

  void blurGrid(const Samples& grid, double detailMetres, const CpuBackend& cpu,
                std::vector<float>& values) const {
    // Bounds the nodes that are held at once, where samples share none.
    constexpr std::size_t rowsAtOnce = 128;
    const std::size_t width = grid.width();
    const BlurAxis columns(grid.x, cellMetres());
    for (std::size_t top = 0; top < grid.height(); top += rowsAtOnce) {
      const std::size_t height = std::min(rowsAtOnce, grid.height() - top);
      const BlurAxis rows(grid.y.subspan(top, height), cellMetres());
      const std::vector<float> nodes = nodeValues(columns, rows, detailMetres, cpu);
      std::vector<double> sums(rows.nodes().size() * width);
      for (std::size_t j = 0; j < rows.nodes().size(); ++j) {
        const float* row = &nodes[j * columns.nodes().size()];
        for (std::size_t i = 0; i < width; ++i) sums[j * width + i] = columns[i].weigh(row, 1);
      }
      for (std::size_t j = 0; j < height; ++j) {
        float* const out = &values[(top + j) * width];
        for (std::size_t i = 0; i < width; ++i)
          out[i] = static_cast<float>(rows[j].weigh(&sums[i], width));
      }
    }
  }

  // Points that lie close together share one small grid of nodes.
  void blurPoints(const Samples& points, double detailMetres, const CpuBackend& cpu,
                  std::vector<float>& values) const {
    const auto patchOf = [&](Coordinate coordinate) {
      return std::floor(toMetres(coordinate) / (2 * nodesInSpan * cellMetres()));
    };
    std::map<std::pair<double, double>, std::vector<std::size_t>> patches;
    for (std::size_t i = 0; i < points.count(); ++i) {
      patches[{patchOf(points.y[i]), patchOf(points.x[i])}].push_back(i);
    }
    for (const auto& [patch, members] : patches) {
      std::vector<Coordinate> x(members.size());
      std::vector<Coordinate> y(members.size());
      for (std::size_t k = 0; k < members.size(); ++k) {
        x[k] = points.x[members[k]];
        y[k] = points.y[members[k]];
      }
      const BlurAxis columns(x, cellMetres());
      const BlurAxis rows(y, cellMetres());
      const std::vector<float> nodes = nodeValues(columns, rows, detailMetres, cpu);
      std::vector<double> sums(rows.nodes().size());
      for (std::size_t k = 0; k < members.size(); ++k) {
        for (std::size_t j = rows[k].first; j < rows[k].first + nodesInSpan; ++j) {
          sums[j] = columns[k].weigh(&nodes[j * columns.nodes().size()], 1);
        }
        values[members[k]] = static_cast<float>(rows[k].weigh(sums.data(), 1));
      }
    }
  }
};

}  // namespace

Field blurredField(const Field& field, double radiusMetres, Coordinate period) {
  const double cellMetres = cellForPeriod(radiusMetres / nodesPerRadius, period);
  const auto passes = std::make_shared<const BlurPasses>(field, cellMetres);
  if (passes->unbakedDepth() > deepestResampling) {
    throw InputError(
        fmt::format("at most {} smooth layers or erosions can feed one another in turn, "
                    "because each multiplies the work; use one with a larger \"radius\"",
                    deepestResampling));
  }
  return makeField({.kernel = &kernels::given::kernel,
                    .inputs = {constantField(0)},
                    .passes = passes,
                    .wrap = {period}});
}

}  // namespace skerry
