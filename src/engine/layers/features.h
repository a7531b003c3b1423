#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "engine/core/position.h"

namespace skerry {

class CpuBackend;

/// A place on the centre line of a river or a road.
struct CoursePoint {
  Vec2 place;
  /// The height of its surface.
  double level = 0;
  double width = 0;
};

/// A river's points run downstream. A tributary ends on a point of the river that it joins.
struct Course {
  std::string layerId;
  bool isRoad = false;
  std::vector<CoursePoint> points;
};

/// A lake is whatever lies under water of its level, within its bounds.
struct LakeSite {
  std::string layerId;
  double level = 0;
  Box bounds;
};

struct DrawnArea {
  std::string layerId;
  /// The layer's `kind`.
  std::string use;
  /// The first place comes again at the end.
  std::vector<Vec2> outline;
};

/// What layers have made that has a shape of its own, in world metres. A mask or a later layer may
/// since have undone any of it.
struct Features {
  std::vector<Course> courses;
  std::vector<LakeSite> lakes;
  std::vector<DrawnArea> areas;
};

struct FeatureQuery {
  /// Whatever overlaps it is wanted. Courses may stop one point outside it.
  Box metres;
  /// Natural rivers that never grow this wide are left out, and so are the lakes of a layer with no
  /// wider.
  double leastWidthMetres = 0;
};

/// One layer's features.
struct FeatureSource {
  /// Bakes as needed.
  std::function<void(const FeatureQuery&, const CpuBackend&, Features&)> add;
  /// They recur with its period.
  Wrap wrap;
  double widestMetres = std::numeric_limits<double>::infinity();
};

/// Throws InputError if the box holds over a million copies of a world that repeats.
Features featuresOf(std::span<const FeatureSource> sources, const FeatureQuery& query,
                    const CpuBackend& cpu);

/// Adds the parts of a course whose segments overlap the box.
void addCourseWithin(const Course& course, const Box& metres, std::vector<Course>& courses);

}  // namespace skerry
