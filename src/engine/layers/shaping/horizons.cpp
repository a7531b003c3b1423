#include "engine/layers/shaping/horizons.h"

#include "engine/core/exact_math.h"
#include "engine/graph/cpu_backend.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/shaping/lattice_axis.h"
#include "engine/layers/shaping/resampling_passes.h"
#include "kernels/given.h"

namespace skerry {
namespace {

constexpr int compassPoints = 8;
// Each lattice has cells four times those of the last, and is read two and four cells away.
constexpr int horizonLattices = 4;
constexpr int horizonSpan = 12;

// Rises over runs from one sample.
struct Skyline {
  std::array<float, compassPoints> steepest{};
  float sum = 0;
};

class HorizonPasses final : public ResamplingPasses {
 public:
  HorizonPasses(const Field& height, double stepMetres, Coordinate period, bool isOcclusion)
      : ResamplingPasses(height, stepMetres * 64, horizonSpan),
        stepMetres_(stepMetres),
        period_(period),
        isOcclusion_(isOcclusion) {}

  std::uint64_t hash() const override { return hashOf(ResamplingPasses::hash(), isOcclusion_); }
  std::uint64_t hashWithin(const Box& metres) const override {
    return hashOf(ResamplingPasses::hashWithin(metres), isOcclusion_);
  }

  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override {
    const std::vector<float> own = cpu.sample(input(), samples, detailMetres);
    std::vector<Skyline> skylines(own.size());
    if (samples.isGrid) survey(samples, own, detailMetres, cpu, skylines);
    for (std::size_t i = 0; !samples.isGrid && i < own.size(); ++i) {
      survey(Samples::grid(samples.x.subspan(i, 1), samples.y.subspan(i, 1)), {&own[i], 1},
             detailMetres, cpu, {&skylines[i], 1});
    }
    const auto table = std::make_shared<Words>(own.size() + maxLanes);
    for (std::size_t i = 0; i < own.size(); ++i)
      (*table)[i] = std::bit_cast<std::uint32_t>(uniformReal(valueOf(skylines[i])));
    run({packArgs(kernels::given::Args{static_cast<std::uint32_t>(samples.width())}), table});
  }

 private:
  double valueOf(const Skyline& skyline) const {
    if (!isOcclusion_)
      return std::clamp(-3.0 * skyline.sum / (compassPoints * 2 * horizonLattices), -1.0, 1.0);
    // A horizon at an angle θ leaves cos²θ of the light from its side.
    double open = 0;
    for (const double rise : skyline.steepest) open += 1 / (1 + rise * rise);
    return open / compassPoints;
  }

  void survey(const Samples& grid, std::span<const float> own, double detailMetres,
              const CpuBackend& cpu, std::span<Skyline> skylines) const {
    for (int lattice = 0; lattice < horizonLattices; ++lattice) {
      const double cell = cellForPeriod(stepMetres_ * (1 << 2 * lattice), period_);
      const LatticeAxis columns(grid.x, cell, horizonSpan);
      const LatticeAxis rows(grid.y, cell, horizonSpan);
      const std::vector<float> nodes =
          cpu.sample(input(), Samples::grid(columns.nodes, rows.nodes), detailMetres);
      for (int k = 0; k < 2 * compassPoints; ++k) {
        const double cells = k < compassPoints ? 2 : 4;
        const Vec2 offset = exact::direction(static_cast<double>(k) / compassPoints) * cells;
        for (std::size_t i = 0; i < own.size(); ++i) {
          const std::size_t column = i % grid.width();
          const std::size_t row = i / grid.width();
          constexpr int before = horizonSpan / 2 - 1;
          const Vec2 place =
              Vec2{columns.fractions[column] + before, rows.fractions[row] + before} + offset;
          const auto east = static_cast<std::size_t>(place.x);
          const auto north = static_cast<std::size_t>(place.y);
          const auto along = [&](std::size_t line) {
            const float* west = &nodes[(rows.firsts[row] + line) * columns.nodes.size() +
                                       columns.firsts[column] + east];
            return exact::mix(west[0], west[1], place.x - static_cast<double>(east));
          };
          const double there =
              exact::mix(along(north), along(north + 1), place.y - static_cast<double>(north));
          const auto rise = static_cast<float>((there - own[i]) / (cells * cell));
          float& steepest = skylines[i].steepest[k % compassPoints];
          steepest = std::max(steepest, rise);
          skylines[i].sum += rise;
        }
      }
    }
  }

  double stepMetres_;
  Coordinate period_;
  bool isOcclusion_;
};

Field horizonField(const Field& height, double stepMetres, Coordinate period, bool isOcclusion) {
  return makeField(
      {.kernel = &kernels::given::kernel,
       .inputs = {constantField(0)},
       .passes = std::make_shared<const HorizonPasses>(height, stepMetres, period, isOcclusion),
       .wrap = {period}});
}

}  // namespace

Field occlusionField(const Field& height, double stepMetres, Coordinate period) {
  return horizonField(height, stepMetres, period, true);
}

Field curvatureField(const Field& height, double stepMetres, Coordinate period) {
  return horizonField(height, stepMetres, period, false);
}

}  // namespace skerry
