#pragma once

// From the cells that rivers cross to their centre lines.

#include "engine/layers/rivers/river_network.h"

namespace skerry {

/// A river's course as one node for each cell.
struct CourseNode {
  int cell = 0;
  Vec2 place;
  int downstream = -1;
  /// The branch that brings the most water.
  int upstream = -1;
  /// Whether the stretch to the next node downstream is a line rather than a curve.
  bool isStraight = false;
};

using Courses = std::vector<CourseNode>;

struct RiverWidths {
  /// Of a river that drains one square kilometre.
  double widthMetres = 0;
  /// What a river drains where it rises.
  double catchmentSquareMetres = 0;
  double widestHalfMetres = 0;
  /// Whether rivers near the widest go on widening, ever more slowly.
  bool easesOff = false;
};

/// Catmull and Rom's spline, from `from` at 0 to `to` at 1.
Vec2 splinePoint(Vec2 before, Vec2 from, Vec2 to, Vec2 after, double t);

/// The middle of a cell, in metres from the grid's south-west corner.
Vec2 cellMiddle(int cell, int side, double cellMetres);

/// Each node comes after the one downstream.
Courses traceCourses(const Drainage& drainage, int riverFlow, double cellMetres);

/// Moves each node but the mouths by its share, from 0 to 1, of a smooth warp.
void meanderCourses(Courses& course, const std::vector<double>& shares, double reachMetres,
                    double cellMetres, std::uint64_t seed, const CpuBackend& cpu);

/// Takes out the steps of the grid.
void smoothCourses(Courses& course, int passes);

/// Moves nodes sideways toward lower ground.
void settleCourses(Courses& course, const GroundSampler& groundAt, double cellMetres);

/// Fills in the nodes between cells. Each node's level starts as the least that it may have.
/// `owners` gets the course node at the upper end of the stretch that each belongs to.
std::vector<RiverNode> refineCourses(const Courses& course, const Drainage& drainage,
                                     const Lakes& lakes, const RiverWidths& widths,
                                     double cellMetres, std::vector<int>& owners);

}  // namespace skerry
