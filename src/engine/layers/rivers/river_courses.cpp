#include "engine/layers/rivers/river_courses.h"

#include <algorithm>

#include "engine/core/hash.h"
#include "engine/layers/fractal.h"

namespace skerry {
namespace {

// Nodes for each cell that a river crosses.
constexpr int nodesPerCell = 3;

std::vector<Vec2> placesOf(const Courses& course) {
  std::vector<Vec2> places(course.size());
  std::transform(course.begin(), course.end(), places.begin(),
                 [](const CourseNode& node) { return node.place; });
  return places;
}

}  // namespace

Vec2 splinePoint(Vec2 before, Vec2 from, Vec2 to, Vec2 after, double t) {
  const Vec2 leaving = (to - before) * 0.5;
  const Vec2 arriving = (after - from) * 0.5;
  const Vec2 chord = to - from;
  return from + (leaving +
                 (chord * 3 - leaving * 2 - arriving + (leaving + arriving - chord * 2) * t) * t) *
                    t;
}

Vec2 cellMiddle(int cell, int side, double cellMetres) {
  const int row = cell / side;
  return Vec2{cell % side + 0.5, row + 0.5} * cellMetres;
}

Courses traceCourses(const Drainage& drainage, int riverFlow, double cellMetres) {
  const int side = drainage.heights.side;
  Courses course;
  SquareGrid<int> nodeOf(side, -1);
  const auto add = [&](int cell, int downstream) {
    course.push_back({cell, cellMiddle(cell, side, cellMetres), downstream});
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

void meanderCourses(Courses& course, const std::vector<double>& shares, double reachMetres,
                    double cellMetres, std::uint64_t seed, const CpuBackend& cpu) {
  const std::vector<Vec2> places = placesOf(course);
  const Warp wander = fractalWarp({.basis = Basis::OpenSimplex2S,
                                   .wavelengthMetres = 9 * cellMetres,
                                   .amplitude = reachMetres,
                                   .seed = hashOf(seed, std::string_view("meander"))});
  const std::vector<float> east = cpu.sampleAt(Program(wander.east), places);
  const std::vector<float> north = cpu.sampleAt(Program(wander.north), places);
  for (std::size_t i = 0; i < course.size(); ++i) {
    if (course[i].downstream < 0) continue;
    course[i].place = places[i] + Vec2{east[i], north[i]} * shares[i];
  }
}

void smoothCourses(Courses& course, int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    const std::vector<Vec2> places = placesOf(course);
    for (CourseNode& node : course) {
      if (node.downstream < 0 || node.upstream < 0) continue;
      node.place = node.place * 0.5 + (places[node.downstream] + places[node.upstream]) * 0.25;
    }
  }
}

// One step of Newton's method on the ground across each river, damped so that flats move nothing.
void settleCourses(Courses& course, const GroundSampler& groundAt, double cellMetres) {
  constexpr double dampingSlope = 0.04;
  constexpr double longestStep = 0.8;
  const double probeMetres = 0.3 * cellMetres;
  std::vector<Vec2> probes;
  for (const CourseNode& node : course) {
    const Vec2 above = node.upstream < 0 ? node.place : course[node.upstream].place;
    const Vec2 run = node.downstream < 0 ? Vec2{} : course[node.downstream].place - above;
    const Vec2 left = Vec2{-run.y, run.x} * (probeMetres / std::max(length(run), 1e-9));
    probes.insert(probes.end(), {node.place + left, node.place, node.place - left});
  }
  const std::vector<float> ground = groundAt(probes);
  for (std::size_t i = 0; i < course.size(); ++i) {
    const double leftRise = static_cast<double>(ground[3 * i]) - ground[3 * i + 1];
    const double rightRise = static_cast<double>(ground[3 * i + 2]) - ground[3 * i + 1];
    const double bend = std::max(leftRise + rightRise, 0.0) + dampingSlope * probeMetres;
    const double step = std::clamp((rightRise - leftRise) / (2 * bend), -longestStep, longestStep);
    course[i].place = course[i].place + (probes[3 * i] - probes[3 * i + 1]) * step;
  }
}

std::vector<RiverNode> refineCourses(const Courses& course, const Drainage& drainage,
                                     const Lakes& lakes, const RiverWidths& widths,
                                     double cellMetres, std::vector<int>& owners) {
  const auto halfWidth = [&](const CourseNode& node) {
    const int cell = course[node.downstream < 0 ? node.upstream : &node - course.data()].cell;
    // Width grows as the root of the discharge (Leopold and Maddock, 1953), from a trickle.
    const double area = drainage.flow[cell] * cellMetres * cellMetres;
    const double squareKilometres = std::max(area - widths.catchmentSquareMetres, area / 100) / 1e6;
    const double half =
        node.upstream < 0 ? 0 : widths.widthMetres / 2 * std::sqrt(squareKilometres);
    const double widest = widths.widestHalfMetres;
    const double eased = widths.easesOff ? half * widest / length(Vec2{half, widest}) : half;
    return std::clamp(eased, cellMetres / 100, widest);
  };

  std::vector<RiverNode> nodes;
  owners.clear();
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
        const Vec2 curved = splinePoint(before, below.place, here.place, after, t);
        nodes.push_back({.place = here.isStraight ? below.place + chord * t : curved,
                         .level = lakes.floors[below.cell],
                         .halfWidth = halfWidth(here) + widening * (1 - t),
                         .downstream = downstream});
        downstream = static_cast<int>(nodes.size()) - 1;
      }
    }
    nodeOf[i] = static_cast<int>(nodes.size());
    nodes.push_back({here.place, lakes.floors[here.cell], halfWidth(here), 0, downstream});
    owners.resize(nodes.size(), static_cast<int>(i));
  }
  return nodes;
}

}  // namespace skerry
