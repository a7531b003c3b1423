#pragma once

#include "export/lake_shores.h"

namespace skerry {

/// The lines and outlines of a region, on the sheet. Only areas reach past its edges.
struct Vectors {
  /// Rivers only fall, and are only where the finished terrain has water.
  std::vector<Course> courses;
  std::vector<LakeShore> lakes;
  /// Where those were looked for.
  std::vector<LakeSite> lakeSites;
  std::vector<DrawnArea> areas;
};

/// See FeatureQuery for the width.
Vectors vectorsIn(const Sampler& sampler, const Box& sheet, double leastWidthMetres);

/// The narrowest river that a map with this step between samples shows whole. Narrower ones are so
/// many that they would cover it.
inline double narrowestRiverAt(double stepMetres) {
  return stepMetres / 16;
}

CoursePoint partWay(const CoursePoint& from, const CoursePoint& to, double share);

/// The parts of the rivers among the courses that hold water, at the level of that water.
std::vector<Course> wetRivers(const Sampler& sampler, const std::vector<Course>& courses);

}  // namespace skerry
