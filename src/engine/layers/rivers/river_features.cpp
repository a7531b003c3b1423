#include "engine/layers/rivers/river_features.h"

#include <map>

namespace skerry {

void addRiverCourses(const std::vector<RiverNode>& nodes, Vec2 origin, const std::string& layerId,
                     const FeatureQuery& query, Features& features) {
  const std::vector<int> mainInflows = widestInflows(nodes);
  for (int spring = 0; spring < std::ssize(nodes); ++spring) {
    if (mainInflows[spring] >= 0) continue;
    Course course{layerId};
    for (int i = spring, above = -1; i >= 0; above = std::exchange(i, nodes[i].downstream)) {
      const bool joins = above >= 0 && mainInflows[i] != above;
      const double width = 2 * nodes[joins ? above : i].halfWidth;
      course.points.push_back({origin + nodes[i].place, nodes[i].level, width});
      if (joins) break;
    }
    if (course.points.back().width < query.leastWidthMetres) continue;
    addCourseWithin(course, query.metres, features.courses);
  }
}

std::vector<LakeSite> lakeSitesOf(const LakeGrid& grid, const std::vector<float>& levels) {
  std::map<int, Box> bounds;
  for (int cell = 0; cell < grid.size; ++cell) {
    const int lake = grid.lakeAt(cell);
    if (lake == 0) continue;
    const auto [row, column] = std::div(cell, grid.width);
    const Box box = squareAbout(grid.origin + Vec2{1.0 * column, 1.0 * row} * grid.cellMetres,
                                3 * grid.cellMetres);
    Box& known = bounds.try_emplace(lake, box).first->second;
    known = joined(known, box);
  }
  std::vector<LakeSite> lakes;
  lakes.reserve(bounds.size());
  for (const auto& [lake, box] : bounds) lakes.push_back({{}, levels[lake], box});
  return lakes;
}

void addLakeSites(const std::vector<LakeSite>& lakes, const std::string& layerId, const Box& metres,
                  Features& features) {
  for (const LakeSite& lake : lakes) {
    if (overlaps(lake.bounds, metres)) features.lakes.push_back({layerId, lake.level, lake.bounds});
  }
}

}  // namespace skerry
