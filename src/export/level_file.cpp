#include "export/level_file.h"

#include <nlohmann/json.hpp>

#include "export/engine_rules.h"
#include "export/geojson.h"

namespace skerry {
namespace {

using LevelJson = nlohmann::ordered_json;

// Unity's parser takes no list of lists, so points are objects.
class LevelDescription {
 public:
  LevelDescription(const ExportJob& job, const Tile& tile) : job_(job), tile_(tile), space_(job) {}

  LevelJson ground() const {
    const ImageOutput& heights = job_.images.front();
    const auto axes = space_.axes();
    const Vec2 center = job_.mosaic.center();
    const Box sheet = job_.sheetOf(tile_);
    return {{"skerry_level", 1},
            {"engine", engineInfo(*job_.request.engine).name},
            {"unit", space_.unit()},
            {"axes", {{"x", axes[0]}, {"y", axes[1]}, {"z", axes[2]}}},
            {"center", {{"x", center.x}, {"y", center.y}}},
            {"rotation", job_.request.recipe.region.number("rotation")},
            {"columns", job_.outline.width},
            {"rows", job_.outline.height},
            {"first_column", tile_.firstSampleColumn},
            {"first_row", tile_.firstSampleRow},
            {"spacing", space_.length(job_.mosaic.step())},
            {"north_west", point({sheet.low.x, sheet.high.y}, 0)},
            {"heights", nameOf(heights.name)},
            {"height_min", space_.length(heights.map.range.low)},
            {"height_max", space_.length(heights.map.range.high)},
            {"sea_level", space_.length(job_.plan.world().seaLevel)},
            {"color", nameOf(job_.images[1].name)},
            {"paint_layers", paintLayers()},
            {"scatter", job_.scatterName ? nameOf(*job_.scatterName) : ""}};
  }

  void addVectors(const Vectors& vectors, LevelJson& level) const {
    for (const char* key : {"rivers", "roads", "lakes", "areas"}) level[key] = LevelJson::array();
    for (const Course& course : vectors.courses) {
      LevelJson points;
      for (const CoursePoint& one : course.points) {
        points.push_back(point(one.place, one.level));
        points.back()["width"] = toThousandths(space_.length(one.width));
      }
      level[course.isRoad ? "roads" : "rivers"].push_back(
          {{"layer", course.layerId}, {"points", std::move(points)}});
    }
    for (const LakeShore& lake : vectors.lakes) {
      LevelJson islands = LevelJson::array();
      for (const Ring& island : lake.islands)
        islands.push_back(LevelJson::object({{"points", loop(island, lake.level)}}));
      level["lakes"].push_back({{"layer", lake.layerId},
                                {"points", loop(lake.outline, lake.level)},
                                {"islands", std::move(islands)}});
    }
    for (const DrawnArea& area : vectors.areas) {
      level["areas"].push_back(
          {{"layer", area.layerId}, {"use", area.use}, {"points", loop(area.outline, 0)}});
    }
  }

  LevelJson meshOf(const WaterMesh& water) const {
    std::vector<double> positions;
    for (const WaterVertex& vertex : water.vertices) {
      for (const double part : space_.position(vertex.place, vertex.level))
        positions.push_back(toThousandths(part));
    }
    std::vector<std::uint32_t> corners = water.corners;
    if (space_.hasClockwiseFronts()) std::ranges::reverse(corners);
    return {{"positions", positions}, {"triangles", corners}};
  }

 private:
  std::string nameOf(const FileName& name) const {
    return job_.pathOf(name, tile_).filename().string();
  }

  LevelJson point(Vec2 onSheet, double height) const {
    const auto [x, y, z] = space_.position(onSheet, height);
    return {{"x", toThousandths(x)}, {"y", toThousandths(y)}, {"z", toThousandths(z)}};
  }

  // Engines close a loop themselves.
  LevelJson loop(const Ring& ring, double height) const {
    LevelJson points;
    for (std::size_t i = 1; i < ring.size(); ++i) points.push_back(point(ring[i], height));
    return points;
  }

  LevelJson paintLayers() const {
    LevelJson layers = LevelJson::array();
    for (const ImageOutput& image : job_.images) {
      // A map that was asked for besides may hold some of the same weights.
      if (image.map.kind != job_.images.back().map.kind) continue;
      const std::vector<std::string> names = materialsIn(image.map);
      for (std::size_t k = 0; k < names.size(); ++k) {
        layers.push_back({{"name", names[k]}, {"file", nameOf(image.name)}, {"component", k}});
      }
    }
    return layers;
  }

  const ExportJob& job_;
  const Tile& tile_;
  EngineSpace space_;
};

}  // namespace

std::string levelFileOf(const ExportJob& job, const Tile& tile, const Vectors& vectors,
                        const WaterMesh& water, const std::vector<std::string>& warnings) {
  const LevelDescription description(job, tile);
  LevelJson level = description.ground();
  level["warnings"] = warnings;
  if (job.request.engine == Engine::Gis) {
    level["features"] = job.pathOf(*job.featuresName, tile).filename().string();
  } else {
    description.addVectors(vectors, level);
    level["water_mesh"] = description.meshOf(water);
  }
  // One line for each key, or the points would bury the rest.
  std::string text = "{";
  for (const auto& [key, value] : level.items())
    text += (text.size() == 1 ? "\n  \"" : ",\n  \"") + key + "\": " + value.dump();
  return text + "\n}\n";
}

bool isLevelFile(std::string_view text) {
  return text.starts_with("{\n  \"skerry_level\"");
}

}  // namespace skerry
