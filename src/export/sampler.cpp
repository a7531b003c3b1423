#include "export/sampler.h"

namespace skerry {

Sampler::Sampler(const Plan& compiled, const Backend& computer, Progress& follower,
                 const Turn& placing)
    : plan(compiled),
      backend(computer),
      progress(follower),
      turn(placing),
      surfaces_(compiled.program(std::array<std::string, 2>{"height", "water_level"})) {}

void Sampler::run(const Program& program, const Samples& grid,
                  std::span<float* const> outputs) const {
  if (turn.isNone()) return backend.run(program, grid, outputs, 0);
  // Points that lie close together share their bakes, so they go in upright slices.
  constexpr std::size_t sliceColumns = 64;
  std::vector<Coordinate> x;
  std::vector<Coordinate> y;
  std::vector<float> values(sliceColumns * grid.height() * outputs.size());
  std::vector<float*> planes(outputs.size());
  for (std::size_t first = 0; first < grid.width(); first += sliceColumns) {
    const std::size_t width = std::min(sliceColumns, grid.width() - first);
    x.clear();
    y.clear();
    for (const Coordinate row : grid.y) {
      for (const Coordinate column : grid.x.subspan(first, width)) {
        const Vec2 place = turn.toWorld({toMetres(column), toMetres(row)});
        x.push_back(toCoordinate(place.x));
        y.push_back(toCoordinate(place.y));
      }
    }
    for (std::size_t k = 0; k < planes.size(); ++k) planes[k] = &values[k * x.size()];
    backend.run(program, Samples::points(x, y), planes, 0);
    for (std::size_t k = 0; k < planes.size(); ++k) {
      for (std::size_t j = 0; j < grid.height(); ++j)
        std::copy_n(planes[k] + j * width, width, outputs[k] + j * grid.width() + first);
    }
  }
}

std::vector<std::array<float, 2>> Sampler::surfacesAt(std::span<const Vec2> places) const {
  std::vector<std::array<float, 2>> surfaces(places.size());
  spreadWork(places.size(), 8192, [&](std::size_t first, std::size_t end) {
    std::vector<Coordinate> x(end - first);
    std::vector<Coordinate> y(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
      const Vec2 place = turn.toWorld(places[first + i]);
      x[i] = toCoordinate(place.x);
      y[i] = toCoordinate(place.y);
    }
    std::vector<float> ground(x.size());
    std::vector<float> water(x.size());
    backend.run(surfaces_, Samples::points(x, y), std::array{ground.data(), water.data()}, 0);
    for (std::size_t i = 0; i < x.size(); ++i) surfaces[first + i] = {ground[i], water[i]};
  });
  return surfaces;
}

Features Sampler::features(const Box& sheet, double leastWidthMetres) const {
  const auto* cpu = dynamic_cast<const CpuBackend*>(&backend);
  Features found =
      plan.features({turn.boxInWorld(sheet), leastWidthMetres}, cpu != nullptr ? *cpu : spareCpu_);
  std::vector<Course> courses;
  for (Course& course : found.courses) {
    for (CoursePoint& point : course.points) point.place = turn.toSheet(point.place);
    addCourseWithin(course, sheet, courses);
  }
  found.courses = std::move(courses);
  for (LakeSite& lake : found.lakes) lake.bounds = turn.boxOnSheet(lake.bounds);
  std::erase_if(found.lakes, [&](const LakeSite& lake) { return !overlaps(lake.bounds, sheet); });
  for (DrawnArea& area : found.areas) {
    for (Vec2& place : area.outline) place = turn.toSheet(place);
  }
  return found;
}

}  // namespace skerry
