// RFC 7946, except that positions are metres on a plane.

#include "export/geojson.h"

#include <nlohmann/json.hpp>

#include "engine/graph/bake_plan.h"
#include "engine/graph/sweep.h"
#include "export/pipeline.h"
#include "platform/atomic_file.h"

namespace skerry {
namespace {

using GeoJson = nlohmann::ordered_json;

constexpr std::string_view geoJsonStart =
    R"({"type": "FeatureCollection", "generator": "skerry", )";

// Without this, a GIS takes the numbers for degrees.
constexpr const char* planeInMetres = R"(LOCAL_CS["Skerry",UNIT["metre",1]])";

class GeoJsonText {
 public:
  GeoJsonText(const Turn& turn, const std::optional<EarthLocation>& earth)
      : turn_(turn),
        offset_(earth ? earth->offsetMetres() : Vec2{}),
        system_(earth ? earth->wkt() : planeInMetres) {}

  void add(const Course& course) {
    GeoJson line;
    GeoJson widths;
    for (const CoursePoint& point : course.points) {
      line.push_back(position(point.place, point.level));
      widths.push_back(toThousandths(point.width));
    }
    add({{"kind", course.isRoad ? "road" : "river"}, {"layer", course.layerId}, {"widths", widths}},
        "LineString", line);
  }

  void add(const LakeShore& lake) {
    GeoJson rings = GeoJson::array({ring(lake.outline, lake.level)});
    for (const Ring& island : lake.islands) rings.push_back(ring(island, lake.level));
    add({{"kind", "lake"}, {"layer", lake.layerId}, {"elevation", toThousandths(lake.level)}},
        "Polygon", rings);
  }

  void add(const DrawnArea& area) {
    add({{"kind", "area"}, {"layer", area.layerId}, {"use", area.use}}, "Polygon",
        GeoJson::array({ring(area.outline, {})}));
  }

  std::string finish() const {
    const GeoJson system{{"type", "name"}, {"properties", {{"name", system_}}}};
    return std::string(geoJsonStart) + "\"crs\": " + system.dump() + ", \"features\": [" +
           features_ + "\n]}\n";
  }

 private:
  GeoJson position(Vec2 onSheet, std::optional<double> level) const {
    const Vec2 place = turn_.toWorld(onSheet) + offset_;
    GeoJson numbers{toThousandths(place.x), toThousandths(place.y)};
    if (level) numbers.push_back(toThousandths(*level));
    return numbers;
  }

  GeoJson ring(const Ring& places, std::optional<double> level) const {
    GeoJson positions;
    for (const Vec2 place : places) positions.push_back(position(place, level));
    return positions;
  }

  void add(const GeoJson& properties, const char* type, const GeoJson& coordinates) {
    const GeoJson feature{{"type", "Feature"},
                          {"properties", properties},
                          {"geometry", {{"type", type}, {"coordinates", coordinates}}}};
    features_ += (features_.empty() ? "\n" : ",\n") + feature.dump();
  }

  const Turn& turn_;
  Vec2 offset_;
  std::string system_;
  std::string features_;
};

}  // namespace

std::string geoJsonOf(const Vectors& vectors, const Turn& turn,
                      const std::optional<EarthLocation>& earth) {
  GeoJsonText text(turn, earth);
  for (const Course& course : vectors.courses) text.add(course);
  for (const LakeShore& lake : vectors.lakes) text.add(lake);
  for (const DrawnArea& area : vectors.areas) text.add(area);
  return text.finish();
}

bool isOurGeoJson(std::string_view text) {
  return text.starts_with(geoJsonStart);
}

std::size_t saveGeoJson(const Plan& plan, const Box& sheet, const Turn& turn,
                        const Backend& backend, const std::filesystem::path& file,
                        const ExportMonitor& monitor) {
  AtomicFile output(file);
  const Program water = plan.program("water_level");
  const Vec2 span = sheet.high - sheet.low;
  const std::string slowness = slownessOf(water, span, 1);
  if (monitor.onSlowStart && !slowness.empty()) monitor.onSlowStart(slowness);
  Vectors vectors;
  withThreads(0, [&] {
    Progress progress(monitor, 1, 0.1, expectedBakeSeconds(water, span, 1));
    const BakeClaim claim({claimFor(water, turn.boxInWorld(sheet))});
    vectors = vectorsIn({plan, backend, progress, turn}, sheet, 0);
    progress.advance(1);
  });
  output.write(geoJsonOf(vectors, turn));
  output.commit();
  return vectors.courses.size() + vectors.lakes.size() + vectors.areas.size();
}

}  // namespace skerry
