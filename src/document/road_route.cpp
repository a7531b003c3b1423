// A* over places and headings, with moves several cells long, so that a road can follow a slope at
// any angle (after Galin, Peytavie, Maréchal and Guérin, "Procedural generation of roads", 2010).

#include "document/road_route.h"

#include <algorithm>
#include <numbers>
#include <queue>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "engine/core/work.h"
#include "engine/layers/watersheds/patch.h"

namespace skerry {
namespace {

constexpr int mostRouteCells = 400;
// The best way into a cell is kept for each of so many sectors of the compass.
constexpr int routeSectors = 8;
// Below the limit, so that the road has room to even out bends and bumps.
constexpr double aimedGradeShare = 0.85;

// The ground on a square lattice that has a node at the start.
struct RouteMap {
  RouteMap(const Terrain& terrain, const RouteRequest& request) {
    const std::vector<std::string> channels{"height", "water_level"};
    const double apart = length(request.to - request.from);
    const std::array x{toCoordinate(request.from.x), toCoordinate(request.to.x)};
    const std::array y{toCoordinate(request.from.y), toCoordinate(request.to.y)};
    const std::vector<float> ends = terrain.sample(channels, Samples::points(x, y), apart / 100)[0];
    const double climb = std::abs(ends[1] - ends[0]) / std::max(request.maxGrade, 0.01);
    const double side = std::clamp(0.7 * climb, 1.8 * apart, 4 * apart);
    cell = std::max(side / mostRouteCells, 0.6 * request.widthMetres);
    const int count = std::max(static_cast<int>(side / cell), 48);
    const Vec2 back = (request.from - request.to) / (2 * cell) + Vec2{1, 1} * (count / 2.0);
    corner = request.from - Vec2{std::round(back.x), std::round(back.y)} * cell;
    patch = {0, 0, 0, count, count};

    const auto columns = spacedCoordinates(corner.x, cell, count);
    const auto rows = spacedCoordinates(corner.y, cell, count);
    auto planes = terrain.sample(channels, Samples::grid(columns, rows), cell);
    height = std::move(planes[0]);
    wetness.resize(height.size());
    for (std::size_t i = 0; i < height.size(); ++i) {
      wetness[i] = planes[1][i] > height[i] ? 1 : 0;
      height[i] = std::max(height[i], planes[1][i]);
    }
    soften(height, patch, 3);
    soften(wetness, patch, 1);
    slope = slopesOf(height, patch, static_cast<float>(cell));
  }

  int cellNear(Vec2 metres) const {
    const Vec2 place = (metres - corner) / cell;
    return patch.cellAt(std::llround(place.x), std::llround(place.y));
  }

  double cell = 0;
  Vec2 corner;
  Patch patch;
  Sheet height;
  Sheet wetness;
  Sheet slope;
};

struct RouteMove {
  int east = 0;
  int north = 0;
  double cells = 0;
  double angle = 0;
  int sector = 0;
};

std::vector<RouteMove> routeMoves() {
  std::vector<RouteMove> moves;
  for (int north = -5; north <= 5; ++north) {
    for (int east = -5; east <= 5; ++east) {
      const double cells = std::hypot(east, north);
      if (cells < 3.5 || cells > 5.5) continue;
      const double angle = std::atan2(north, east);
      const auto sector = std::lround(angle / (2 * std::numbers::pi) * routeSectors + routeSectors);
      moves.push_back({east, north, cells, angle, static_cast<int>(sector % routeSectors)});
    }
  }
  return moves;
}

// How a road gets to a cell. Its level follows the ground as closely as its grade lets it.
struct Arrival {
  // In metres of level road.
  float cost = std::numeric_limits<float>::infinity();
  float level = 0;
  int from = -1;
  int move = -1;
};

// A cut or fill this deep doubles the cost of a road.
constexpr double costlyDepthMetres = 3;

// What it will still cost for a road that is so far off the ground to get back to it.
double debtOf(double depth, double grade) {
  return depth * depth * depth / (3 * costlyDepthMetres * costlyDepthMetres * grade);
}

// Leaves `from` and `move` for the caller.
Arrival afterMove(const RouteMap& map, const Arrival& here, int cell, const RouteMove& move,
                  double grade) {
  constexpr int parts = 2;
  const double run = move.cells * map.cell / parts;
  double cost = here.cost - debtOf(std::abs(here.level - map.height[cell]), grade);
  double level = here.level;
  double depth = 0;
  for (int part = 1; part <= parts; ++part) {
    const int next = cell + move.north * part / parts * map.patch.width + move.east * part / parts;
    level = std::clamp<double>(map.height[next], level - grade * run, level + grade * run);
    depth = std::abs(level - map.height[next]);
    const double across = map.slope[next];
    const double earthwork = depth / costlyDepthMetres;
    cost += run * (1 + 1.5 * across * across + 25 * map.wetness[next] + earthwork * earthwork);
  }
  return {static_cast<float>(cost + debtOf(depth, grade)), static_cast<float>(level)};
}

// The cells on the way, from the start to within a move of the goal.
std::vector<int> cheapestWay(const RouteMap& map, int start, int goal, double grade) {
  const std::vector<RouteMove> moves = routeMoves();
  const auto apart = [&](int cell) {
    return length(map.patch.placeOf(cell) - map.patch.placeOf(goal));
  };
  const auto least = [&](int cell) {
    return std::max(apart(cell) * map.cell, std::abs(map.height[goal] - map.height[cell]) / grade);
  };
  std::vector<Arrival> arrivals(map.height.size() * routeSectors);
  std::vector<bool> isDone(arrivals.size());
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  int state = start * routeSectors;
  arrivals[state] = {0, map.height[start]};
  open.emplace(0, state);
  for (std::size_t turn = 0; !open.empty(); ++turn) {
    if (turn % 4096 == 0) checkpoint();
    state = open.top().second;
    open.pop();
    if (isDone[state]) continue;
    isDone[state] = true;
    const int cell = state / routeSectors;
    if (apart(cell) < 2.5) break;
    const Arrival here = arrivals[state];
    for (int k = 0; k < std::ssize(moves); ++k) {
      const RouteMove& move = moves[k];
      double bend = here.move < 0 ? 0 : std::abs(move.angle - moves[here.move].angle);
      bend = std::min(bend, 2 * std::numbers::pi - bend);
      const int column = cell % map.patch.width + move.east;
      const int row = cell / map.patch.width + move.north;
      if (bend > 1.65 || !map.patch.holds(column, row)) continue;
      const int next = map.patch.cellAt(column, row) * routeSectors + move.sector;
      if (isDone[next]) continue;
      const Arrival there = afterMove(map, here, cell, move, grade);
      const auto cost = static_cast<float>(there.cost + 9 * map.cell * bend * bend);
      if (cost >= arrivals[next].cost) continue;
      arrivals[next] = {cost, there.level, state, k};
      open.emplace(cost + least(next / routeSectors), next);
    }
  }
  std::vector<int> cells;
  for (; state >= 0; state = arrivals[state].from) cells.push_back(state / routeSectors);
  std::ranges::reverse(cells);
  return cells;
}

// Drops the places that the curve would pass close to anyway.
std::vector<Vec2> thinnedRoute(const std::vector<Vec2>& places, double tolerance) {
  constexpr std::size_t longestSkip = 5;
  std::vector<Vec2> kept{places[0]};
  for (std::size_t last = 0, next = 2; next < places.size(); ++next) {
    const auto strays = [&](Vec2 place) {
      return SegmentFoot(places[last], places[next], place).squaredDistance > tolerance * tolerance;
    };
    if (next - last <= longestSkip && std::none_of(&places[last], &places[next], strays)) continue;
    last = next - 1;
    kept.push_back(places[last]);
  }
  kept.push_back(places.back());
  return kept;
}

}  // namespace

PathPoints routeRoad(const Terrain& ground, const RouteRequest& request) {
  const double apart = length(request.to - request.from);
  if (apart < 4 * request.widthMetres)
    throw InputError("the ends of the road are too close together to route between");
  if (apart > 50000) throw InputError("a road can be routed over 50 km at a time");

  const RouteMap map(ground, request);
  std::vector<Vec2> places;
  for (const int cell : cheapestWay(map, map.cellNear(request.from), map.cellNear(request.to),
                                    aimedGradeShare * std::max(request.maxGrade, 0.01))) {
    const Vec2 place = map.corner + map.patch.placeOf(cell) * map.cell;
    places.push_back({roundedTo(place.x, map.cell / 4), roundedTo(place.y, map.cell / 4)});
  }
  places[0] = request.from;
  places.resize(std::max<std::size_t>(places.size(), 2));
  places.back() = request.to;

  PathPoints points;
  for (const Vec2 place : thinnedRoute(places, 0.9 * map.cell))
    points.push_back({clampedToWorld(place)});
  return points;
}

}  // namespace skerry
