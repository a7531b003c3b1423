#include "lab/sketches/maps/clearest_path.h"

#include <algorithm>
#include <queue>

#include "engine/geometry/voronoi.h"

namespace skerry {
namespace {

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 along = to - from;
  return from +
         along * std::clamp(dot(point - from, along) / (dot(along, along) + 1e-30), 0.0, 1.0);
}

class RoadMap {
 public:
  struct Road {
    int to = 0;
    Vec2 tightest;
    double clearance = 0;
  };

  RoadMap(std::span<const Vec2> sites, double side)
      : sites_(sites),
        graph_(connectCells(VoronoiCells(sites, side))),
        roads_(graph_.corners.size()) {
    for (const VoronoiEdge& edge : graph_.edges)
      join(edge.corners[0], edge.corners[1], edge.cells[0]);
  }

  Vec2 place(int node) const { return graph_.corners[node]; }

  // Adds the node where going straight away from the nearest site first meets an edge.
  int addExit(Vec2 start) {
    const auto nearer = [&](Vec2 a, Vec2 b) { return length(a - start) < length(b - start); };
    const auto cell =
        static_cast<int>(std::min_element(sites_.begin(), sites_.end(), nearer) - sites_.begin());
    const Vec2 site = sites_[cell];
    const Vec2 way = start == site ? Vec2{1, 0} : start - site;
    double least = INFINITY;
    std::size_t met = 0;
    for (std::size_t i = 0; i < graph_.edges.size(); ++i) {
      const VoronoiEdge& edge = graph_.edges[i];
      if (edge.cells[0] != cell && edge.cells[1] != cell) continue;
      const Vec2 along = place(edge.corners[1]) - place(edge.corners[0]);
      const double reach = cross(place(edge.corners[0]) - site, along) / cross(way, along);
      if (!(reach > 0 && reach < least)) continue;
      least = reach;
      met = i;
    }

    // Splitting the edge lets a second exit on it join the first directly.
    const int exit = static_cast<int>(roads_.size());
    graph_.corners.push_back(site + way * least);
    roads_.emplace_back();
    const VoronoiEdge whole = graph_.edges[met];
    graph_.edges[met].corners[1] = exit;
    graph_.edges.push_back({{exit, whole.corners[1]}, whole.cells});
    for (const int end : whole.corners) join(exit, end, cell);
    return exit;
  }

  // Dijkstra's search, for any cost that never falls along a path. Returns the roads from `to` back
  // to `from`.
  template <typename CostAfter>
  std::vector<Road> cheapest(int from, int to, double startCost, CostAfter costAfter) const {
    std::vector<double> costs(roads_.size(), INFINITY);
    std::vector<Road> back(roads_.size());
    std::priority_queue<std::pair<double, int>> open;
    open.emplace(-(costs[from] = startCost), from);
    while (!open.empty()) {
      const int node = open.top().second;
      open.pop();
      for (const Road& road : roads_[node]) {
        const double cost = costAfter(costs[node], node, road);
        if (cost >= costs[road.to]) continue;
        back[road.to] = {node, road.tightest, road.clearance};
        open.emplace(-(costs[road.to] = cost), road.to);
      }
    }
    std::vector<Road> route;
    for (int node = to; node != from; node = route.back().to) route.push_back(back[node]);
    return route;
  }

 private:
  void join(int a, int b, int cell) {
    const Vec2 tightest = nearestOnSegment(place(a), place(b), sites_[cell]);
    roads_[a].push_back({b, tightest, length(tightest - sites_[cell])});
    roads_[b].push_back({a, tightest, length(tightest - sites_[cell])});
  }

  std::span<const Vec2> sites_;
  VoronoiGraph graph_;
  std::vector<std::vector<Road>> roads_;
};

}  // namespace

ClearPath clearestPath(std::span<const Vec2> sites, double side, Vec2 from, Vec2 to) {
  using Road = RoadMap::Road;
  RoadMap map(sites, side);
  const int first = map.addExit(from);
  const int last = map.addExit(to);
  const auto tighter = [](const Road& a, const Road& b) { return a.clearance < b.clearance; };
  const std::vector<Road> widest = map.cheapest(
      first, last, -2 * side,
      [](double cost, int, const Road& road) { return std::max(cost, -road.clearance); });
  const double clearance = std::min_element(widest.begin(), widest.end(), tighter)->clearance;

  const std::vector<Road> shortest =
      map.cheapest(first, last, 0, [&](double cost, int node, const Road& road) {
        return road.clearance < clearance ? INFINITY
                                          : cost + length(map.place(road.to) - map.place(node));
      });
  ClearPath path{{to, map.place(last)},
                 std::min_element(shortest.begin(), shortest.end(), tighter)->tightest,
                 clearance};
  for (const Road& road : shortest) path.points.push_back(map.place(road.to));
  path.points.push_back(from);
  std::reverse(path.points.begin(), path.points.end());
  return path;
}

}  // namespace skerry
