#include "export/inland_water.h"

#include <algorithm>

namespace skerry {
namespace {

// In columns and rows.
Vec2 placeInMosaic(const Raster& mosaic, Vec2 onSheet) {
  return Vec2{onSheet.x - mosaic.x(0), mosaic.y(0) - onSheet.y} / mosaic.step();
}

class WaterMesher {
 public:
  WaterMesher(const Vectors& vectors, const ExportJob& job, const Tile& tile,
              const Sampler& sampler)
      : vectors_(vectors),
        mosaic_(job.mosaic),
        sheet_(job.sheetOf(tile)),
        sampler_(sampler),
        sea_(job.plan.world().seaLevel + 0.01) {}

  WaterMesh make() && {
    for (const LakeSite& lake : vectors_.lakeSites) {
      if (lake.level > sea_) addLake(lake);
    }
    for (const Course& course : vectors_.courses) {
      if (!course.isRoad) addRiver(course.points);
    }
    return std::move(mesh_);
  }

 private:
  // To the left and right of the way that a strip runs.
  void addRung(Vec2 left, Vec2 right, double level, bool joinsLast) {
    const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
    for (const Vec2 place : {left, right}) {
      mesh_.vertices.push_back({{std::clamp(place.x, sheet_.low.x, sheet_.high.x),
                                 std::clamp(place.y, sheet_.low.y, sheet_.high.y)},
                                level});
    }
    if (!joinsLast) return;
    mesh_.corners.insert(mesh_.corners.end(),
                         {first - 2, first - 1, first, first, first - 1, first + 1});
  }

  Vec2 sampleAt(double column, double row) const {
    return Vec2{mosaic_.x(0), mosaic_.y(0)} + Vec2{column, -row} * mosaic_.step();
  }

  // Covers each run of cells that have a corner in the lake.
  void addLake(const LakeSite& lake) {
    const Box box = intersection(lake.bounds, sheet_);
    const Vec2 northWest = placeInMosaic(mosaic_, {box.low.x, box.high.y});
    const Vec2 first{std::floor(northWest.x), std::floor(northWest.y)};
    const Vec2 cells = placeInMosaic(mosaic_, {box.high.x, box.low.y}) - first;
    const auto columns = static_cast<int>(std::ceil(cells.x));
    std::vector<bool> above;
    for (int row = 0; row <= std::ceil(cells.y); ++row) {
      const double y = first.y + row;
      std::vector<Vec2> places(columns + 1);
      for (int i = 0; i <= columns; ++i) places[i] = sampleAt(first.x + i, y);
      std::vector<bool> wet;
      for (const auto surfaces : sampler_.surfacesAt(places))
        wet.push_back(isInLake(surfaces, lake.level));
      bool isOpen = false;
      for (int i = 0; row > 0 && i <= columns; ++i) {
        const bool isCovered = i < columns && (wet[i] || wet[i + 1] || above[i] || above[i + 1]);
        if (isCovered != isOpen)
          addRung(sampleAt(first.x + i, y - 1), places[i], lake.level, isOpen);
        isOpen = isCovered;
      }
      above = std::move(wet);
    }
  }

  bool isStill(const CoursePoint& point) const {
    return point.level <= sea_ || std::ranges::any_of(vectors_.lakeSites, [&](const auto& lake) {
             return std::abs(lake.level - point.level) < 0.01 &&
                    overlaps(lake.bounds, {point.place, point.place});
           });
  }

  // With a point in every cell, wherever the samples may miss the bed.
  std::vector<CoursePoint> subdivided(const std::vector<CoursePoint>& points) const {
    std::vector<CoursePoint> dense{points[0]};
    for (std::size_t i = 1; i < points.size(); ++i) {
      const CoursePoint& from = points[i - 1];
      const CoursePoint& to = points[i];
      const double cells = length(to.place - from.place) / mosaic_.step();
      const int parts = from.width < 3 * mosaic_.step() ? static_cast<int>(cells) + 1 : 1;
      for (int k = 1; k <= parts; ++k) dense.push_back(partWay(from, to, 1.0 * k / parts));
    }
    return dense;
  }

  // Of the samples around each point, blended.
  std::vector<double> meshHeightsAt(const std::vector<CoursePoint>& points) const {
    std::vector<Vec2> corners;
    std::vector<Vec2> shares;
    for (const CoursePoint& point : points) {
      const Vec2 place = placeInMosaic(mosaic_, point.place);
      const Vec2 cell{std::floor(place.x), std::floor(place.y)};
      shares.push_back(place - cell);
      for (const Vec2 way : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}})
        corners.push_back(sampleAt(cell.x + way.x, cell.y + way.y));
    }
    const auto surfaces = sampler_.surfacesAt(corners);
    std::vector<double> heights(points.size());
    for (std::size_t i = 0; i < heights.size(); ++i) {
      const auto along = [&](std::size_t k) {
        return exact::mix(surfaces[4 * i + k][0], surfaces[4 * i + k + 1][0], shares[i].x);
      };
      heights[i] = exact::mix(along(0), along(2), shares[i].y);
    }
    return heights;
  }

  void addRiver(const std::vector<CoursePoint>& course) {
    const std::vector<CoursePoint> points = subdivided(course);
    const std::vector<double> ground = meshHeightsAt(points);
    bool isOpen = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const CoursePoint& point = points[i];
      const CoursePoint& before = points[i > 0 ? i - 1 : i];
      const CoursePoint& after = points[std::min(i + 1, points.size() - 1)];
      const double least = ground[i] + std::min(point.width, mosaic_.step()) / 25;
      if (point.level >= least && isStill(before) && isStill(point) && isStill(after)) {
        isOpen = false;
        continue;
      }
      const Vec2 along = after.place - before.place;
      const Vec2 left = Vec2{-along.y, along.x} * (0.55 * point.width / (length(along) + 1e-9));
      addRung(point.place + left, point.place - left, std::max(point.level, least),
              std::exchange(isOpen, true));
    }
  }

  const Vectors& vectors_;
  const Raster& mosaic_;
  Box sheet_;
  const Sampler& sampler_;
  double sea_;
  WaterMesh mesh_;
};

}  // namespace

WaterMesh inlandWaterOf(const Vectors& vectors, const ExportJob& job, const Tile& tile,
                        const Sampler& sampler) {
  return WaterMesher(vectors, job, tile, sampler).make();
}

std::vector<std::size_t> riverPixels(const ExportJob& job, const Tile& tile, int firstRow,
                                     int rowCount, const Sampler& sampler) {
  const Raster& mosaic = job.mosaic;
  const std::int64_t width = job.outline.width;
  const int north = tile.firstSampleRow + firstRow;
  Box strip = job.sheetOf(tile);
  strip.low.y = mosaic.y(north + rowCount - 1);
  strip.high.y = mosaic.y(north);
  const Features features =
      sampler.features(grown(strip, 2 * mosaic.step()), narrowestRiverAt(mosaic.step()));

  std::vector<std::size_t> pixels;
  const auto mark = [&](Vec2 column, Vec2 row) {
    const std::int64_t i = std::llround(std::floor(column.x + 0.5)) - tile.firstSampleColumn;
    const std::int64_t j = std::llround(std::floor(row.y + 0.5)) - north;
    if (i >= 0 && i < width && j >= 0 && j < rowCount) pixels.push_back(j * width + i);
  };
  for (const Course& river : wetRivers(sampler, features.courses)) {
    for (std::size_t k = 1; k < river.points.size(); ++k) {
      // The samples themselves keep a wide river joined.
      if (std::min(river.points[k - 1].width, river.points[k].width) > 8 * mosaic.step()) continue;
      const Vec2 from = placeInMosaic(mosaic, river.points[k - 1].place);
      const Vec2 to = placeInMosaic(mosaic, river.points[k].place);
      const int steps = static_cast<int>(2 * length(to - from)) + 1;
      Vec2 last = from;
      for (int step = 0; step <= steps; ++step) {
        const Vec2 place = step == steps ? to : from + (to - from) * (1.0 * step / steps);
        mark(place, last);
        mark(place, place);
        last = place;
      }
    }
  }
  return pixels;
}

}  // namespace skerry
