#include "engine/layers/features.h"

#include <algorithm>
#include <tuple>

#include "engine/core/error.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

void appendMoved(Features&& copy, Vec2 shift, Features& all) {
  for (Course& course : copy.courses) {
    for (CoursePoint& point : course.points) point.place = point.place + shift;
    all.courses.push_back(std::move(course));
  }
  for (LakeSite& lake : copy.lakes) {
    lake.bounds = moved(lake.bounds, shift);
    all.lakes.push_back(std::move(lake));
  }
  for (DrawnArea& area : copy.areas) {
    for (Vec2& place : area.outline) place = place + shift;
    all.areas.push_back(std::move(area));
  }
}

void addEveryCopy(const FeatureSource& source, const FeatureQuery& query, const CpuBackend& cpu,
                  Features& all) {
  const double period = toMetres(source.wrap.period);
  const Box first =
      squareAbout({toMetres(source.wrap.center.x), toMetres(source.wrap.center.y)}, period);
  const auto copyAt = [&](Vec2 place) {
    const Vec2 periods = (place - first.low) / period;
    return Vec2{std::floor(periods.x), std::floor(periods.y)};
  };
  const Vec2 low = copyAt(query.metres.low);
  const Vec2 counts = copyAt(query.metres.high) - low + Vec2{1, 1};
  if (counts.x * counts.y > 1e6) {
    throw InputError(
        "the region holds over a million copies of the world's period; ask for a smaller one");
  }
  const auto columns = static_cast<int>(counts.x);
  for (int k = 0; k < counts.x * counts.y; ++k) {
    checkpoint();
    const auto [row, column] = std::div(k, columns);
    const Vec2 shift = (low + Vec2{1.0 * column, 1.0 * row}) * period;
    Features copy;
    source.add({intersection(moved(query.metres, shift * -1), first), query.leastWidthMetres}, cpu,
               copy);
    appendMoved(std::move(copy), shift, all);
  }
}

}  // namespace

Features featuresOf(std::span<const FeatureSource> sources, const FeatureQuery& query,
                    const CpuBackend& cpu) {
  Features all;
  for (const FeatureSource& source : sources) {
    if (source.widestMetres < query.leastWidthMetres) continue;
    source.wrap.period == 0 ? source.add(query, cpu, all) : addEveryCopy(source, query, cpu, all);
  }
  // A lake on the border of a period is found from both sides.
  const auto identity = [](const LakeSite& lake) {
    return std::tuple(lake.level, std::round(lake.bounds.low.x), std::round(lake.bounds.low.y));
  };
  std::ranges::stable_sort(all.lakes, {}, identity);
  const auto areSame = [&](const LakeSite& a, const LakeSite& b) {
    return identity(a) == identity(b);
  };
  all.lakes.erase(std::unique(all.lakes.begin(), all.lakes.end(), areSame), all.lakes.end());
  return all;
}

void addCourseWithin(const Course& course, const Box& metres, std::vector<Course>& courses) {
  bool isOpen = false;
  for (std::size_t i = 1; i < course.points.size(); ++i) {
    const bool isInside =
        overlaps(boxAround(course.points[i - 1].place, course.points[i].place), metres);
    if (isInside && !isOpen)
      courses.push_back({course.layerId, course.isRoad, {course.points[i - 1]}});
    if (isInside) courses.back().points.push_back(course.points[i]);
    isOpen = isInside;
  }
}

}  // namespace skerry
