#include "engine/layers/drawn/path.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/layers/drawn/coats.h"
#include "engine/layers/drawn/drawn_layer.h"
#include "engine/layers/drawn/ranges.h"
#include "engine/layers/drawn/river_course.h"
#include "engine/layers/drawn/road_levels.h"
#include "kernels/drawn_water.h"

namespace skerry {
namespace {

constexpr double longestCorridorMetres = 200000;
constexpr double longestRangeWidths = 2000;
// The height of a ridge over its width.
constexpr double usualRidgeShare = 0.3;
// Views with finer pixels fit roads and rivers to the exact ground.
constexpr double exactCorridorMetres = 8;

void checkLength(const PathLine& line, const std::string& kind, double longest) {
  const double metres = Spline(line.points, false).chordMetres();
  if (metres <= longest) return;
  throw InputError(fmt::format(
      R"(this {} may be {:.6g} km long, but its "points" run for {:.6g} km; look for a stray one, )"
      "or draw it in parts",
      kind, longest / 1000, metres / 1000));
}

Range withPins(Range heights, const PathLine& line) {
  for (const PathPoint& point : line.points) {
    if (!point.elevation) continue;
    heights = {std::min(heights.low, *point.elevation), std::max(heights.high, *point.elevation)};
  }
  return heights;
}

Wrap wrapAlong(const LayerContext& layer, const std::vector<Box>& extent) {
  return layer.wrapAround(BoxTree(extent).bounds());
}

void declareLine(LayerContext& layer, bool isRoad,
                 const std::shared_ptr<const GroundSurvey>& survey,
                 const std::vector<Box>& extent) {
  const DrawnLine line{layer.settings().text("id"), isRoad, survey};
  layer.channels().lines.push_back(line);
  const auto add = [line, bounds = BoxTree(extent).bounds()](
                       const FeatureQuery& query, const CpuBackend& cpu, Features& features) {
    if (!overlaps(bounds, query.metres)) return;
    Course course{line.layerId, line.isRoad};
    const auto corridor = line.survey->get<Corridor>(cpu, 0);
    for (const Station& station : corridor->stations)
      course.points.push_back({station.place, station.level, 2 * station.halfWidth});
    addCourseWithin(course, query.metres, features.courses);
  };
  layer.channels().features.push_back({add, wrapAlong(layer, extent)});
}

void buildRoad(LayerContext& layer, const PathLine& line) {
  const double grade = layer.settings().number("max_grade");
  const auto survey = std::make_shared<const GroundSurvey>(
      groundUnder(layer), gatheredBoxes(line.boxesAlong(line.widest() + 20)),
      hashOf(std::string_view("road"), line.hash(), grade), exactCorridorMetres,
      [line, grade](const GroundSurvey::Probe& probe) {
        return std::make_shared<const Corridor>(fitRoad(line, grade, probe));
      });
  DrawnArgs args = drawnArgs(layer, kernels::drawn_ground::modeLevel);
  args.outputCount = 4;
  const std::vector<Box> extent =
      line.boxesAlong(line.widest() / 2 + Corridor::mostReach(line.widest()));
  const CorridorSection section{.bankSlope = 0.7, .widthMetres = line.widest()};
  const Field coatBefore = sameCoatSoFar(layer);
  const Field built = drawnOver(layer, layer.output(),
                                std::make_shared<CorridorPasses>(args, section, survey, extent),
                                wrapAlong(layer, extent), 4, coatBefore);
  Range heights = withPins(layer.currentBounds(), line);
  heights.high = std::max(heights.high, layer.channels().bounds("water_level").high) + 2;
  layer.write(built, heights);
  setClearing(layer, built.sibling(1));
  layer.write("road", built.sibling(2), {0, 1});
  addCoat(layer, layer.masked(coatBefore, built.sibling(3)));
  declareLine(layer, true, survey, extent);
}

void buildDrawnRiver(LayerContext& layer, const PathLine& line) {
  const double sea = layer.world().seaLevel;
  // The way to its mouth bends the last span too.
  const auto boxesWith = [&](double margin) {
    std::vector<Box> boxes = line.boxesAlong(margin);
    const Vec2 end = line.points.back().place;
    const Vec2 before = line.points[line.points.size() > 1 ? line.points.size() - 2 : 0].place;
    boxes.push_back(grown(boxAround(before, end), margin + length(end - before) / 2));
    boxes.push_back(grown({end, end}, margin + 1.2 * mouthSearchMetres));
    return boxes;
  };
  const double widest = widestRiver(line);
  const auto survey = std::make_shared<const GroundSurvey>(
      groundUnder(layer), gatheredBoxes(boxesWith(riverWander(line) + widest + 20)),
      hashOf(std::string_view("river"), line.hash(), sea), exactCorridorMetres,
      [line, sea](const GroundSurvey::Probe& probe) {
        return std::make_shared<const Corridor>(fitRiver(line, sea, probe));
      });
  DrawnArgs args = drawnArgs(layer, kernels::drawn_water::modeRiver);
  args.lip = 0.3F;
  const std::optional<double> depth = layer.settings().get<AutoNumber>("depth").given;
  const CorridorSection section{.bankSlope = 0.4,
                                .depthShare = depth ? *depth / line.widthMetres : 0.12,
                                .bars = 0.6 * line.roughness,
                                .widthMetres = line.widest()};
  const std::vector<Box> extent =
      boxesWith(riverWander(line) + widest / 2 + Corridor::mostReach(widest));
  Range heights = withPins(layer.currentBounds(), line);
  heights = {std::min(heights.low, sea) - section.depthShare * widest, heights.high + 1};
  drawWater(layer, std::make_shared<CorridorPasses>(args, section, survey, extent),
            wrapAlong(layer, extent), heights);
  declareLine(layer, false, survey, extent);
}

std::vector<std::string> pathChannels(const Settings& settings) {
  if (settings.text("kind") == "road") return {"road", materialChannel(settings)};
  if (settings.text("kind") == "river") return {"river", "inland"};
  return {};
}

void notePath(const LayerContext& layer, const PathLine& line) {
  const auto& points = layer.settings().get<PathPoints>("points");
  Box box{points[0].place, points[0].place};
  double narrowest = line.widthMetres;
  for (const PathPoint& point : points) {
    box = joined(box, {point.place, point.place});
    narrowest = std::min(narrowest, point.width.value_or(narrowest));
  }
  // The curve swings wide of its points.
  layer.notePlaced(grown(box, length(box.high - box.low) / 2 + line.widest()), narrowest);
}

void buildPath(LayerContext& layer) {
  const Settings& settings = layer.settings();
  const std::string& kind = settings.text("kind");
  const PathLine line{settings.get<PathPoints>("points"), pathWidth(settings),
                      kind == "road" ? 0 : settings.number("roughness"), layer.seed("line")};
  if (line.points.empty()) {
    for (const std::string& name : pathChannels(settings)) layer.channels().mute(name);
    return;
  }
  const bool isCorridor = kind == "road" || kind == "river";
  checkLength(line, kind, isCorridor ? longestCorridorMetres : longestRangeWidths * line.widest());
  notePath(layer, line);
  if (kind == "road") return buildRoad(layer, line);
  if (kind == "river") return buildDrawnRiver(layer, line);
  const std::optional<double> elevation = settings.get<AutoNumber>("elevation").given;
  if (kind == "valley") return cutValley(layer, line, elevation);
  if (elevation < 0 && elevation)
    throw InputError(R"(a ridge's "elevation" cannot be negative: set "kind" to "valley" to dig)");
  raiseRidge(layer, line, elevation.value_or(usualRidgeShare * line.widthMetres));
}

Stage pathStage(const Settings& settings) {
  constexpr std::array stages{Stage::Road, Stage::River, Stage::Range, Stage::Cut};
  return stages[settings.choiceIndex("kind")];
}

}  // namespace

double pathWidth(const Settings& settings) {
  if (const auto width = settings.get<AutoNumber>("width").given) return *width;
  const auto elevation = settings.get<AutoNumber>("elevation").given;
  const std::string& kind = settings.text("kind");
  if (kind == "road") return 6;
  if (kind == "river") return 14;
  if (elevation) return std::max(std::abs(*elevation) / usualRidgeShare, 10.0);
  return kind == "ridge" ? 1500 : 600;
}

LayerType pathLayer() {
  using P = Parameter;
  ParameterTable own{
      P::choice("kind", {"road", "river", "ridge", "valley"},
                "A road that keeps to its grade, a river that runs from the first point to the "
                "last, a range of summits, or a valley or pass.")
          .basic()
          .inSubtitle(),
      P::points("points",
                "The curve passes through each. A point may have a width and an elevation of its "
                "own, which for a road or river is the height of its surface.")
          .basic()
          .inSubtitle(),
      P::autoMetres("width", {0.1, 1e6},
                    "From edge to edge. auto is 6 for a road and 14 for a river, and suits the "
                    "elevation of a ridge or valley.")
          .slider(1, 5000)
          .basic(),
      P::number("max_grade", 0.12, {0, 1}, "",
                "The steepest that the road may be, as rise over run.")
          .slider(0.02, 0.4)
          .when("kind", {"road"})
          .basic("Steepest grade"),
      P::autoMetres("elevation", valueRange,
                    "What a ridge adds at its summits, or a valley removes. auto suits a ridge's "
                    "width, and cuts a valley through whatever stands in its way.")
          .slider(0, 2000)
          .when("kind", {"ridge", "valley"})
          .basic("Height"),
      P::autoMetres("depth", {0.01, 1e4}, "In midstream. auto is about an eighth of the width.")
          .slider(0.2, 20)
          .when("kind", {"river"}),
      P::number("roughness", 0.5, {0, 1}, "",
                "How much a river wanders, a ridge breaks into summits and spurs, or a valley "
                "narrows and widens.")
          .when("kind", {"river", "ridge", "valley"})
          .basic(),
  };
  own[2].logarithmic = true;
  ParameterTable surface = coatParameters("road");
  surface[0].subtitle.clear();
  surface.push_back(clearsParameter(true));
  for (Parameter& key : surface) own.push_back(std::move(key).when("kind", {"road"}));
  return {.name = "path",
          .summary = "Draws a road, a river, a mountain range or a valley along a curve.",
          .parameters = layerParameters("path", "height", false, std::move(own)),
          .build = buildPath,
          .footprint = {.drawing = Drawing::Line},
          .stage = pathStage,
          .writesWith = pathChannels,
          .whyEmpty = [](const Settings& settings) -> std::string {
            return settings.get<PathPoints>("points").empty() ? "it has no points" : "";
          }};
}

}  // namespace skerry
