#include "document/road_planner.h"

#include <algorithm>
#include <utility>

#include "document/layer_edits.h"
#include "document/road_route.h"
#include "engine/layers/drawn/corridor.h"
#include "engine/layers/drawn/path.h"

namespace skerry {
namespace {

Earthworks earthworksOf(const std::string& layerId, const Corridor& corridor) {
  const std::vector<Station>& stations = corridor.stations;
  Earthworks works{.layerId = layerId, .riseMetres = stations.back().surface - stations[0].surface};
  Vec2 before = stations[0].place;
  for (const Station& station : stations) {
    works.lengthMetres += length(station.place - std::exchange(before, station.place));
    works.deepestCutMetres = std::max(works.deepestCutMetres, station.surface - station.level);
    if (station.isOverWater) continue;
    works.highestFillMetres = std::max(works.highestFillMetres, station.level - station.surface);
  }
  return works;
}

}  // namespace

const Earthworks* RoadPlanner::earthworks(const Layer& layer) {
  if (!editor_->terrain()) return nullptr;
  const std::vector<DrawnLine>& lines = editor_->wholePlan().lines();
  const auto line = std::ranges::find(lines, layer.id(), &DrawnLine::layerId);
  if (line == lines.end()) return nullptr;
  const Earthworks* works = works_.ask(
      hashOf(line->survey->hash(), layer.id()), [own = *line, cpu = editor_->processors().cpu] {
        return earthworksOf(own.layerId, *own.survey->get<Corridor>(*cpu, 0));
      });
  return works != nullptr && works->layerId == layer.id() ? works : nullptr;
}

void RoadPlanner::route(const Layer& road, std::size_t first, std::size_t last) {
  const auto& points = road.settings.get<PathPoints>("points");
  const RouteRequest wanted{points.at(first).place, points.at(last).place,
                            road.settings.number("max_grade"), pathWidth(road.settings)};
  request_ = {road.id(), points, first, last,
              [wanted, above = editor_->terrainAbove(road)] { return routeRoad(above(), wanted); }};
  ++requests_;
  update();
}

void RoadPlanner::update() {
  if (!request_) return;
  const PathPoints* way = route_.ask(requests_, request_->job);
  if (!route_.current()) return;
  const Request done = *std::exchange(request_, std::nullopt);
  if (!route_.error().empty()) return editor_->notices().complain(route_.error());
  const std::optional<std::size_t> index = layerIndex(editor_->recipe(), done.layerId);
  const Layer* road = index ? &editor_->recipe().layers[*index] : nullptr;
  if (!road || !road->settings.has("points") || road->settings["points"] != Setting(done.points))
    return;

  PathPoints points(done.points.begin(),
                    done.points.begin() + static_cast<std::ptrdiff_t>(done.first) + 1);
  points.insert(points.end(), way->begin() + 1, way->end() - 1);
  points.insert(points.end(), done.points.begin() + static_cast<std::ptrdiff_t>(done.last),
                done.points.end());
  if (points == done.points)
    return editor_->notices().inform(layerTitle(*road) + " already takes the easiest way found.");
  editor_->edit("Route " + layerTitle(*road),
                [&](Recipe& recipe) { recipe.layers[*index].settings.set("points", points); });
}

}  // namespace skerry
