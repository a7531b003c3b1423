#include "engine/layers/rivers/river_network.h"

#include <algorithm>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/layers/fractal.h"
#include "engine/layers/rivers/river_levels.h"

namespace skerry {
namespace {

// Limits in drainage cells. With farthestReach they keep a river's effect inside its island's disc,
// and a lake's level inside its zone.
constexpr double widestHalfWidth = 1.5;
constexpr double rimMargin = 10;
constexpr double meanderReach = 1;

constexpr int smoothingPasses = 4;
// Nodes for each cell that a river crosses.
constexpr int nodesPerCell = 3;

// A river's course as one node for each cell.
struct CourseNode {
  int cell = 0;
  Vec2 place;
  int downstream = -1;
  // The branch that brings the most water.
  int upstream = -1;
};

SquareGrid<float> sampleHeights(const Region& region, int side, const Program& height,
                                const CpuBackend& cpu) {
  std::vector<Coordinate> x(side);
  std::vector<Coordinate> y(side);
  for (int i = 0; i < side; ++i) {
    const double metres = (i + 0.5) * 2 * region.radius / side;
    x[i] = toCoordinate(region.box().low.x + metres);
    y[i] = toCoordinate(region.box().low.y + metres);
  }
  const WorkStage stage(0.4);
  SquareGrid<float> heights(side);
  heights.cells = cpu.sample(height, Samples::grid(x, y));
  return heights;
}

std::vector<CourseNode> traceCourses(const Drainage& drainage, int riverFlow, double cellMetres) {
  const int side = drainage.heights.side;
  std::vector<CourseNode> course;
  SquareGrid<int> nodeOf(side, -1);
  const auto add = [&](int cell, int downstream) {
    const int row = cell / side;
    course.push_back({cell, Vec2{cell % side + 0.5, row + 0.5} * cellMetres, downstream});
    return static_cast<int>(course.size()) - 1;
  };
  for (const int cell : drainage.order) {
    if (drainage.flow[cell] < riverFlow) continue;
    const int receiver = drainage.receivers[cell];
    if (nodeOf[receiver] < 0) nodeOf[receiver] = add(receiver, -1);
    nodeOf[cell] = add(cell, nodeOf[receiver]);
    int& main = course[nodeOf[receiver]].upstream;
    if (main < 0 || drainage.flow[cell] > drainage.flow[course[main].cell]) main = nodeOf[cell];
  }
  return course;
}

// Takes out the steps of the grid, and lets rivers wander where they fall slowly.
void smoothCourses(std::vector<CourseNode>& course, const Drainage& drainage, const Region& region,
                   double cellMetres, double meander, const CpuBackend& cpu) {
  std::vector<Vec2> places(course.size());
  std::transform(course.begin(), course.end(), places.begin(),
                 [](const auto& n) { return n.place; });
  const Warp wander = fractalWarp({.basis = Basis::OpenSimplex2S,
                                   .wavelengthMetres = 9 * cellMetres,
                                   .amplitude = meanderReach * cellMetres * meander,
                                   .seed = hashOf(region.seed, std::string_view("meander"))});
  const std::vector<float> east = cpu.sampleAt(Program(wander.east), places);
  const std::vector<float> north = cpu.sampleAt(Program(wander.north), places);
  for (std::size_t i = 0; i < course.size(); ++i) {
    if (course[i].downstream < 0) continue;
    const int below = course[course[i].downstream].cell;
    const double fall = (drainage.heights[course[i].cell] - drainage.heights[below]) / cellMetres;
    course[i].place =
        places[i] + Vec2{east[i], north[i]} * (1 - exact::smoothStep(0.03, 0.2, fall));
  }

  for (int pass = 0; pass < smoothingPasses; ++pass) {
    std::transform(course.begin(), course.end(), places.begin(),
                   [](const auto& n) { return n.place; });
    for (CourseNode& node : course) {
      if (node.downstream < 0 || node.upstream < 0) continue;
      node.place = node.place * 0.5 + (places[node.downstream] + places[node.upstream]) * 0.25;
    }
  }
}

// Catmull and Rom's spline, from `from` at 0 to `to` at 1.
Vec2 splinePoint(Vec2 before, Vec2 from, Vec2 to, Vec2 after, double t) {
  const Vec2 leaving = (to - before) * 0.5;
  const Vec2 arriving = (after - from) * 0.5;
  const Vec2 chord = to - from;
  return from + (leaving +
                 (chord * 3 - leaving * 2 - arriving + (leaving + arriving - chord * 2) * t) * t) *
                    t;
}

// Fills in the nodes between cells. Each node's level starts as the least that it may have.
std::vector<RiverNode> refineCourses(const std::vector<CourseNode>& course,
                                     const Drainage& drainage, const Lakes& lakes,
                                     const RiverOptions& options, double cellMetres) {
  const auto halfWidth = [&](const CourseNode& node) {
    const int cell = course[node.downstream < 0 ? node.upstream : &node - course.data()].cell;
    // Width grows as the root of the discharge (Leopold and Maddock, 1953), from a trickle.
    const double area = drainage.flow[cell] * cellMetres * cellMetres;
    const double squareKilometres =
        std::max(area - options.catchmentSquareMetres, area / 100) / 1e6;
    const double half =
        node.upstream < 0 ? 0 : options.widthMetres / 2 * std::sqrt(squareKilometres);
    return std::clamp(half, cellMetres / 100, widestHalfWidth * cellMetres);
  };

  std::vector<RiverNode> nodes;
  std::vector<int> nodeOf(course.size());
  for (std::size_t i = 0; i < course.size(); ++i) {
    const CourseNode& here = course[i];
    int downstream = -1;
    if (here.downstream >= 0) {
      const CourseNode& below = course[here.downstream];
      const bool isMain = below.upstream == static_cast<int>(i);
      const Vec2 chord = here.place - below.place;
      const Vec2 before =
          below.downstream < 0 ? below.place - chord : course[below.downstream].place;
      const Vec2 after = here.upstream < 0 ? here.place + chord : course[here.upstream].place;
      const double widening = isMain ? halfWidth(below) - halfWidth(here) : 0;
      downstream = nodeOf[here.downstream];
      for (int k = 1; k < nodesPerCell; ++k) {
        const double t = static_cast<double>(k) / nodesPerCell;
        nodes.push_back({.place = splinePoint(before, below.place, here.place, after, t),
                         .level = lakes.floors[below.cell],
                         .halfWidth = halfWidth(here) + widening * (1 - t),
                         .downstream = downstream});
        downstream = static_cast<int>(nodes.size()) - 1;
      }
    }
    nodeOf[i] = static_cast<int>(nodes.size());
    nodes.push_back({here.place, lakes.floors[here.cell], halfWidth(here), 0, downstream});
  }
  return nodes;
}

}  // namespace

std::uint64_t RiverOptions::hash() const {
  return hashOf(seaLevel, resolution, catchmentSquareMetres, widthMetres, meander, hasLakes,
                leastLakeSquareMetres, leastLakeDepthMetres);
}

int RiverOptions::cellsAcross(const Region& region) const {
  return std::max(static_cast<int>(resolution * region.scale / 16) * 16, 128);
}

RiverNetwork makeRiverNetwork(const Region& region, const Program& height,
                              const RiverOptions& options, const CpuBackend& cpu) {
  const int side = options.cellsAcross(region);
  const double cellMetres = 2 * region.radius / side;
  const auto inCells = [&](double area, double fewest) {
    return static_cast<int>(std::clamp(area / (cellMetres * cellMetres), fewest, 1e9));
  };
  const auto seaLevel = static_cast<float>(options.seaLevel);
  // With fewer cells to a source, rivers would lie closer than their banks allow.
  const int riverFlow = inCells(options.catchmentSquareMetres, 60);

  Drainage drainage = solveDrainage(sampleHeights(region, side, height, cpu),
                                    {seaLevel, side / 2.0 - rimMargin, riverFlow, region.seed});
  checkpoint();
  Lakes lakes = findLakes(
      drainage, {seaLevel, options.hasLakes ? inCells(options.leastLakeSquareMetres, 4) : INT32_MAX,
                 static_cast<float>(options.leastLakeDepthMetres), riverFlow});

  checkpoint();
  std::vector<CourseNode> course = traceCourses(drainage, riverFlow, cellMetres);
  smoothCourses(course, drainage, region, cellMetres, options.meander, cpu);
  std::vector<RiverNode> nodes = refineCourses(course, drainage, lakes, options, cellMetres);
  RiverNetwork network{cellMetres, std::move(drainage.ground), std::move(lakes), std::move(nodes)};
  settleLevels(network, [&](std::vector<Vec2> places) {
    for (Vec2& place : places) place = place + region.box().low;
    return cpu.sampleAt(height, places);
  });
  return network;
}

}  // namespace skerry
