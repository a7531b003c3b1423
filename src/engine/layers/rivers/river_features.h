#pragma once

#include "engine/layers/features.h"
#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// No river is wider than this many of its network's cells, even where it ends in a pond.
inline constexpr double widestRiverCells = 6;

/// Adds a course for each river of a network whose nodes count from `origin`. At a confluence, the
/// wider river carries on.
void addRiverCourses(const std::vector<RiverNode>& nodes, Vec2 origin, const std::string& layerId,
                     const FeatureQuery& query, Features& features);

/// A grid of lake numbers, where 0 is none.
struct LakeGrid {
  /// The middle of the first cell.
  Vec2 origin;
  double cellMetres = 0;
  int width = 0;
  int size = 0;
  std::function<int(int cell)> lakeAt;
};

/// Those with any cell. `levels` is indexed by lake number.
std::vector<LakeSite> lakeSitesOf(const LakeGrid& grid, const std::vector<float>& levels);

void addLakeSites(const std::vector<LakeSite>& lakes, const std::string& layerId, const Box& metres,
                  Features& features);

}  // namespace skerry
