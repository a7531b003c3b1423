#include "export/vectors.h"

#include <algorithm>

namespace skerry {
namespace {

// The shares of a segment between which it is inside the box (Liang and Barsky).
Range sharesInside(Vec2 from, Vec2 to, const Box& box) {
  Range shares{0, 1};
  for (const auto axis : {&Vec2::x, &Vec2::y}) {
    const double run = to.*axis - from.*axis;
    const double toLow = box.low.*axis - from.*axis;
    const double toHigh = box.high.*axis - from.*axis;
    if (run == 0 && (toLow > 0 || toHigh < 0)) return {1, 0};
    if (run == 0) continue;
    shares.low = std::max(shares.low, std::min(toLow / run, toHigh / run));
    shares.high = std::min(shares.high, std::max(toLow / run, toHigh / run));
  }
  return shares;
}

void addCutToBox(const Course& course, const Box& box, std::vector<Course>& courses) {
  bool isOpen = false;
  for (std::size_t i = 1; i < course.points.size(); ++i) {
    const CoursePoint& from = course.points[i - 1];
    const CoursePoint& to = course.points[i];
    if (from.place == to.place) continue;
    const Range shares = sharesInside(from.place, to.place, box);
    const bool isInside = shares.low < shares.high;
    if (isInside && !isOpen)
      courses.push_back({course.layerId, course.isRoad, {partWay(from, to, shares.low)}});
    if (isInside) courses.back().points.push_back(partWay(from, to, shares.high));
    isOpen = isInside && shares.high == 1;
  }
}

}  // namespace

CoursePoint partWay(const CoursePoint& from, const CoursePoint& to, double share) {
  if (share == 1) return to;
  return {from.place + (to.place - from.place) * share, exact::mix(from.level, to.level, share),
          exact::mix(from.width, to.width, share)};
}

std::vector<Course> wetRivers(const Sampler& sampler, const std::vector<Course>& courses) {
  std::vector<Vec2> places;
  for (const Course& course : courses) {
    if (course.isRoad) continue;
    for (const CoursePoint& point : course.points) places.push_back(point.place);
  }
  const auto surfaces = sampler.surfacesAt(places);
  auto surface = surfaces.begin();
  std::vector<Course> rivers;
  for (const Course& course : courses) {
    if (course.isRoad) continue;
    rivers.push_back({course.layerId});
    for (const CoursePoint& point : course.points) {
      const auto [ground, water] = *surface++;
      std::vector<CoursePoint>& points = rivers.back().points;
      if (water > ground) {
        const double level = points.empty() ? water : std::min<double>(water, points.back().level);
        points.push_back({point.place, level, point.width});
      } else if (!points.empty()) {
        rivers.push_back({course.layerId});
      }
    }
  }
  std::erase_if(rivers, [](const Course& river) { return river.points.size() < 2; });
  return rivers;
}

Vectors vectorsIn(const Sampler& sampler, const Box& sheet, double leastWidthMetres) {
  Features features = sampler.features(sheet, leastWidthMetres);
  Vectors vectors{.lakeSites = std::move(features.lakes)};
  for (const Course& river : wetRivers(sampler, features.courses))
    addCutToBox(river, sheet, vectors.courses);
  for (const Course& course : features.courses) {
    if (course.isRoad) addCutToBox(course, sheet, vectors.courses);
  }
  for (const LakeSite& site : vectors.lakeSites) {
    for (LakeShore& shore : shoresOf(sampler, site, sheet))
      vectors.lakes.push_back(std::move(shore));
  }
  for (DrawnArea& area : features.areas) {
    Box bounds{area.outline[0], area.outline[0]};
    for (const Vec2 place : area.outline) bounds = joined(bounds, {place, place});
    if (ringArea(area.outline) < 0) std::ranges::reverse(area.outline);
    if (overlaps(bounds, sheet)) vectors.areas.push_back(std::move(area));
  }
  return vectors;
}

}  // namespace skerry
