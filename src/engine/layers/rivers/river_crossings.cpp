#include "engine/layers/rivers/river_crossings.h"

#include <algorithm>

#include "engine/core/work.h"

namespace skerry {
namespace {

bool straddles(Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
  return cross(to - from, one - from) * cross(to - from, other - from) < 0;
}

// The nodes whose segments cross another, found by a sweep from west to east.
std::vector<int> crossingNodes(const std::vector<RiverNode>& nodes) {
  const auto endOf = [&](int node) { return nodes[nodes[node].downstream].place; };
  std::vector<std::pair<double, int>> byWest;
  for (int node = 0; node < std::ssize(nodes); ++node) {
    if (nodes[node].downstream < 0) continue;
    byWest.emplace_back(std::min(nodes[node].place.x, endOf(node).x), node);
  }
  std::sort(byWest.begin(), byWest.end());

  std::vector<int> found;
  for (std::size_t i = 0; i < byWest.size(); ++i) {
    const int one = byWest[i].second;
    const Vec2 from = nodes[one].place;
    const Vec2 to = endOf(one);
    const double east = std::max(from.x, to.x);
    for (std::size_t k = i + 1; k < byWest.size() && byWest[k].first <= east; ++k) {
      const int other = byWest[k].second;
      if (straddles(from, to, nodes[other].place, endOf(other)) &&
          straddles(nodes[other].place, endOf(other), from, to)) {
        found.insert(found.end(), {one, other});
      }
    }
  }
  return found;
}

}  // namespace

std::vector<RiverNode> refineWithoutCrossings(Courses course, const Drainage& drainage,
                                              const Lakes& lakes, const RiverWidths& widths,
                                              double cellMetres) {
  constexpr int gentleRounds = 3;
  std::vector<int> owners;
  // After the gentle rounds, each one straightens another stretch for good, so this ends.
  for (int round = 0;; ++round) {
    checkpoint();
    std::vector<RiverNode> nodes =
        refineCourses(course, drainage, lakes, widths, cellMetres, owners);
    const bool isGentle = round < gentleRounds;
    bool hasMoved = false;
    for (const int node : crossingNodes(nodes)) {
      CourseNode& upper = course[owners[node]];
      if (upper.isStraight) continue;
      hasMoved = true;
      upper.isStraight = !isGentle;
      for (CourseNode* end : {&upper, &course[upper.downstream]}) {
        const Vec2 middle = cellMiddle(end->cell, drainage.heights.side, cellMetres);
        end->place = isGentle ? middle + (end->place - middle) * 0.7 : middle;
      }
    }
    if (!hasMoved) return nodes;
  }
}

}  // namespace skerry
