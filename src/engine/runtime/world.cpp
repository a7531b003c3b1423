#include "engine/runtime/world.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/error.h"
#include "engine/graph/bake_claim.h"
#include "engine/runtime/caller_images.h"

namespace skerry {
namespace {

// Keeps a call's coordinates in cache, however many points it has.
constexpr std::size_t pointsPerRun = 2048;

// The far end is checked first, so that a wild count is refused before it is allocated.
std::vector<Coordinate> axisCoordinates(double first, double step, int count) {
  checkedCoordinate(first);
  checkedCoordinate(first + (count - 1) * step);
  std::vector<Coordinate> coordinates(count);
  for (int i = 0; i < count; ++i) coordinates[i] = toCoordinate(first + i * step);
  return coordinates;
}

// The first loop has no branch, so that it vectorises. It notes only whether any point is suspect.
void convertPoints(std::span<const double> xy, Coordinate* xs, Coordinate* ys) {
  const auto headroom = [](double metres) {
    return std::bit_cast<std::int64_t>(worldLimitMetres) -
           std::bit_cast<std::int64_t>(std::abs(metres));
  };
  std::int64_t signs = 0;
  for (std::size_t i = 0; i < xy.size() / 2; ++i) {
    signs |= headroom(xy[2 * i]) | headroom(xy[2 * i + 1]);
    xs[i] = toCoordinate(xy[2 * i]);
    ys[i] = toCoordinate(xy[2 * i + 1]);
  }
  if (signs >= 0) return;
  for (const double metres : xy) checkedCoordinate(metres);
}

}  // namespace
}  // namespace skerry

using namespace skerry;

skerry_world::skerry_world(std::string_view recipeJson, const skerry_options& options)
    : recipe(recipeJson, options),
      plan(recipe.value(), callerImages(options).get()),
      cpu(CpuBackend::forGame(std::make_shared<BakeCache>(
          options.cache_bytes == 0 ? BakeCache::defaultBudgetBytes : options.cache_bytes))) {}

void skerry_world::sampleGrid(const ChannelProgram& channels, Vec2 northWest, double step,
                              int width, int height, const DetailLevels& detail,
                              std::span<float* const> outputs) const {
  if (width < 0 || height < 0) {
    throw InputError(fmt::format("a grid cannot have a size of {}x{}", width, height));
  }
  // A single sample has no use for a step, so it may be 0.
  if (!std::isfinite(step) || step < 0 || (step == 0 && std::max(width, height) > 1)) {
    throw InputError(fmt::format("the step must be above 0 m, not {}", step));
  }
  if (width == 0 || height == 0) return;
  const std::vector<Coordinate> columns = axisCoordinates(northWest.x, step, width);
  const std::vector<Coordinate> rows = axisCoordinates(northWest.y, -step, height);
  detail.sample(cpu, channels, Samples::grid(columns, rows), outputs);
}

void skerry_world::samplePoints(const ChannelProgram& channels, const double* xy, std::size_t count,
                                const DetailLevels& detail, std::span<float* const> outputs,
                                std::size_t stride) const {
  if (count == 1) {
    const Position place{checkedCoordinate(xy[0]), checkedCoordinate(xy[1])};
    return detail.sample(cpu, channels, Samples::points({&place.x, 1}, {&place.y, 1}), outputs);
  }
  // Among endless regions the back end needs all the points, to sort them into bands. A few regions
  // can all be held instead.
  const BakeSpan& bakes = channels.program.bakeSpan();
  const std::size_t room = bakes.endlessRegionMetres > 0 ? count : std::min(count, pointsPerRun);
  std::optional<BakeClaim> everywhere;
  if (bakes.hasBakes && room < count) everywhere.emplace(std::vector{squareAbout({}, HUGE_VAL)});
  std::vector<Coordinate> coordinates(2 * room);
  Coordinate* const xs = coordinates.data();
  Coordinate* const ys = xs + room;
  std::vector<float> values(stride > 1 ? room * outputs.size() : 0);
  std::vector<float*> planes(outputs.size());

  for (std::size_t first = 0; first < count; first += room) {
    const std::size_t size = std::min(room, count - first);
    convertPoints({xy + 2 * first, 2 * size}, xs, ys);
    for (std::size_t k = 0; k < planes.size(); ++k)
      planes[k] = stride > 1 ? &values[k * room] : outputs[k] + first;
    detail.sample(cpu, channels, Samples::points({xs, size}, {ys, size}), planes);
    if (stride == 1) continue;
    for (std::size_t k = 0; k < planes.size(); ++k) {
      for (std::size_t i = 0; i < size; ++i) outputs[k][(first + i) * stride] = planes[k][i];
    }
  }
}
