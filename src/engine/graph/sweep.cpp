#include "engine/graph/sweep.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace skerry {
namespace {

// A band is at least one region high, and has room for this many, so that its own cost is small
// beside theirs.
constexpr double regionsInBand = 32;

double bandMetres(const Program& program, const Box& bounds) {
  const double region = program.bakeSpan().endlessRegionMetres;
  if (region == 0) return std::numeric_limits<double>::infinity();
  return region * std::max(1.0, regionsInBand * region / (bounds.high.x - bounds.low.x + region));
}

// The end of the run of coordinates from `first` that lie within `metres` of that one.
std::size_t endOfBand(std::span<const Coordinate> y, std::size_t first, double metres) {
  std::size_t end = first + 1;
  while (end < y.size() && std::abs(toMetres(y[end] - y[first])) <= metres) ++end;
  return end;
}

void runPointsInBands(const Program& program, const Samples& points, const Box& bounds,
                      std::span<float* const> outputs, const BandRunner& runBand) {
  std::vector<std::size_t> order(points.count());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return points.y[a] > points.y[b]; });
  std::vector<Coordinate> x(order.size());
  std::vector<Coordinate> y(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    x[i] = points.x[order[i]];
    y[i] = points.y[order[i]];
  }

  BakeClaim claim({});
  std::vector<float> values;
  std::vector<float*> planes(outputs.size());
  for (std::size_t first = 0, count = 0; first < order.size(); first += count) {
    claim.narrowTo({claimFor(program, {bounds.low, {bounds.high.x, toMetres(y[first])}})});
    count = endOfBand(y, first, bandMetres(program, bounds)) - first;
    values.resize(count * outputs.size());
    for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = &values[k * count];
    runBand(Samples::points({&x[first], count}, {&y[first], count}), planes);
    for (std::size_t k = 0; k < planes.size(); ++k) {
      for (std::size_t i = 0; i < count; ++i) outputs[k][order[first + i]] = planes[k][i];
    }
  }
}

}  // namespace

Box claimFor(const Program& program, const Box& samples) {
  return grown(samples, program.bakeSpan().reachMetres);
}

RowSweep::RowSweep(const Program& program, const Samples& grid)
    : program_(program),
      grid_(grid),
      bounds_(grid.bounds()),
      claim_({claimFor(program, bounds_)}) {}

void RowSweep::run(const std::function<void(std::size_t, std::size_t)>& visit) {
  const double metres = bandMetres(program_, bounds_);
  for (std::size_t first = 0, end = 0; first < grid_.height(); first = end) {
    if (first > 0) {
      claim_.narrowTo(
          {claimFor(program_, Samples::grid(grid_.x, grid_.y.subspan(first)).bounds())});
    }
    end = endOfBand(grid_.y, first, metres);
    visit(first, end - first);
  }
  claim_.narrowTo({});
}

void runInBands(const Program& program, const Samples& samples, std::span<float* const> outputs,
                double detailMetres, const BandRunner& runBand) {
  if (samples.count() == 0) return;
  if (!program.bakeSpan().hasBakes) return runBand(samples, outputs);

  // What a view bakes is no finer than its pixels, so it can hold all of that.
  const Box bounds = samples.bounds();
  if (detailMetres > 0 || bounds.high.y - bounds.low.y <= bandMetres(program, bounds)) {
    const BakeClaim claim({claimFor(program, bounds)});
    return runBand(samples, outputs);
  }
  if (!samples.isGrid) return runPointsInBands(program, samples, bounds, outputs, runBand);

  std::vector<float*> rows(outputs.size());
  RowSweep(program, samples).run([&](std::size_t first, std::size_t count) {
    for (std::size_t k = 0; k < rows.size(); ++k) rows[k] = outputs[k] + first * samples.width();
    runBand(Samples::grid(samples.x, samples.y.subspan(first, count)), rows);
  });
}

}  // namespace skerry
