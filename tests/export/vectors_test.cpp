// Rivers, roads, lakes and areas: as GeoJSON, in masks and in meshes.

#include <nlohmann/json.hpp>

#include "engine/recipe/presets.h"
#include "export/geojson.h"
#include "export/inland_water.h"
#include "support/export_fixture.h"
#include "support/sampling.h"

namespace skerry {
namespace {

// On a plain at 50 m: a round lake with an island, a river into it, a road and a site.
constexpr const char* drawnPlain = R"({"skerry": 2, "region": {"extent": 2000}, "layers": [
  {"type": "constant", "value": 50},
  {"id": "town", "type": "area", "elevation": 52, "points": [[-800, 600], [-600, 800], [-500, 550]]},
  {"id": "pond", "type": "area", "kind": "lake", "elevation": 45, "roughness": 0, "depth": 4,
   "points": [[300, 0], [212, 212], [0, 300], [-212, 212], [-300, 0], [-212, -212], [0, -300], [212, -212]]},
  {"type": "shape", "kind": "peak", "center": [0, 0], "radius": 90, "elevation": 30, "roughness": 0},
  {"id": "brook", "type": "path", "kind": "river", "width": 3, "points": [[1400, 700], [700, 300], [250, 60]]},
  {"id": "lane", "type": "path", "points": [[-1500, -700], [1500, -700]]}]})";

class VectorFiles : public ExportTest {
 protected:
  nlohmann::json featuresOf(const Recipe& recipe, const std::string& kind) {
    const Box sheet =
        squareAbout(recipe.region.get<Vec2>("center"), recipe.region.number("extent"));
    saveGeoJson(Plan(recipe), sheet, turnOf(recipe), cpu, "a.geojson");
    nlohmann::json found = nlohmann::json::array();
    const auto all = nlohmann::json::parse(contentOf("a.geojson"));
    for (const auto& feature : all["features"]) {
      if (feature["properties"]["kind"] == kind) found.push_back(feature);
    }
    return found;
  }

  double gdalNumber(const std::string& expression, const std::string& kind) const {
    return std::stod(outputOf(fmt::format(
        "ogrinfo -q a.geojson -dialect sqlite -sql \"select {} as n from a where kind = '{}'\" | "
        "sed -n 's/.* = //p'",
        expression, kind)));
  }

  /// The share of the river pixels in the water map that no water joins to the sea or a lake.
  double shareCutOff(int side) {
    setSize(side, side);
    request.map = "water";
    write("water.r32");
    std::vector<float> wet = arrayIn<float>("water.r32");
    const std::vector<float> river = probe("river");
    const std::vector<float> ground = probe();
    const std::vector<float> water = probe("water_level");
    const auto riverPixels = [&] {
      double count = 0;
      for (std::size_t i = 0; i < wet.size(); ++i) count += wet[i] > 0 && river[i] > 0.5F ? 1 : 0;
      return count;
    };
    const double all = riverPixels();
    EXPECT_GT(all, 30);
    std::vector<int> front;
    for (int i = 0; i < std::ssize(wet); ++i) {
      if (water[i] > ground[i] && river[i] == 0) front.push_back(i);
    }
    while (!front.empty()) {
      const int i = front.back();
      front.pop_back();
      if (i < 0 || i >= std::ssize(wet) || std::exchange(wet[i], 0.0F) == 0) continue;
      front.insert(front.end(), {i - side, i + side});
      if (i % side > 0) front.push_back(i - 1);
      if (i % side + 1 < side) front.push_back(i + 1);
    }
    return riverPixels() / all;
  }
};

TEST_F(VectorFiles, HoldWhatWasDrawnCutToTheRegion) {
  const Recipe recipe = parseRecipe(drawnPlain);
  const auto road = featuresOf(recipe, "road").at(0);
  EXPECT_EQ(road["properties"]["layer"], "lane");
  EXPECT_EQ(road["properties"]["widths"][0], 6);
  EXPECT_EQ(road["geometry"]["coordinates"].front(), (nlohmann::json{-1000, -700, 50}));
  EXPECT_EQ(road["geometry"]["coordinates"].back(), (nlohmann::json{1000, -700, 50}));

  const auto river = featuresOf(recipe, "river").at(0)["geometry"]["coordinates"];
  EXPECT_EQ(river.front()[0], 1000);
  EXPECT_EQ(river.back()[2], 45);
  EXPECT_EQ(featuresOf(recipe, "area").at(0)["properties"]["use"], "flatten");

  const auto lakes = featuresOf(recipe, "lake");
  ASSERT_EQ(lakes.size(), 1);
  EXPECT_EQ(lakes[0]["properties"]["elevation"], 45);
  EXPECT_EQ(lakes[0]["geometry"]["coordinates"].size(), 2) << "its shore and its island";
  EXPECT_NEAR(gdalNumber("ST_Area(BuildArea(ExteriorRing(geometry)))", "lake"), 3.1416 * 300 * 300,
              8000);
  EXPECT_EQ(gdalNumber("ST_Contains(geometry, MakePoint(0, 0, SRID(geometry)))", "lake"), 0);
  EXPECT_NEAR(gdalNumber("ST_Length(geometry)", "road"), 2000, 1e-6);
}

TEST_F(VectorFiles, FollowARotatedRegionAndTheCopiesOfAPeriod) {
  Recipe recipe = parseRecipe(drawnPlain);
  recipe.region.set("rotation", 45.0);
  const auto road = featuresOf(recipe, "road").at(0)["geometry"]["coordinates"];
  EXPECT_NEAR(road.back()[0], 1000 * std::sqrt(2.0) - 700, 0.01);
  EXPECT_NEAR(road.back()[1], -700, 0.01);

  recipe = parseRecipe(drawnPlain);
  recipe.world.set("period", 5000.0);
  recipe.region.set("extent", 14000.0);
  EXPECT_EQ(featuresOf(recipe, "lake").size(), 9);
  EXPECT_EQ(featuresOf(recipe, "road").size(), 9);
}

TEST_F(VectorFiles, HaveNaturalRiversThatFallAlongTheirWaterIntoOtherWater) {
  Recipe eroded = newRecipeOfLayers(R"({"type": "noise", "wavelength": 2500, "amplitude": 150},
      {"type": "constant", "value": 400},
      {"type": "watersheds", "basin_size": 4096, "cell_size": 16}, {"type": "rivers"})");
  eroded.region.set("extent", 5000.0);
  for (const Recipe& recipe : {*findPreset("island"), eroded}) {
    const Plan plan(recipe);
    const auto rivers = featuresOf(recipe, "river");
    ASSERT_GT(rivers.size(), 10);
    std::vector<Vec2> places;
    std::vector<float> levels;
    std::map<std::pair<double, double>, int> uses;
    for (const auto& river : rivers) {
      double above = 1e9;
      for (const auto& point : river["geometry"]["coordinates"]) {
        ASSERT_LE(point[2].get<double>(), std::exchange(above, point[2]));
        places.push_back({point[0], point[1]});
        levels.push_back(point[2]);
        ++uses[{point[0], point[1]}];
      }
    }
    EXPECT_THAT(levels,
                Pointwise(FloatNear(0.3F), cpu.sampleAt(plan.program("water_level"), places)));
    for (const auto& river : rivers) {
      const auto& mouth = river["geometry"]["coordinates"].back();
      const Vec2 end{mouth[0], mouth[1]};
      const bool leaves =
          std::max(std::abs(end.x), std::abs(end.y)) == recipe.region.number("extent") / 2;
      const bool isInStillWater =
          mouth[2] < 0.1 || cpu.sampleAt(plan.program("river"), {&end, 1})[0] < 0.9F;
      EXPECT_TRUE(leaves || isInStillWater || (uses[{end.x, end.y}] > 1)) << mouth;
    }
    EXPECT_EQ(gdalNumber("count(*) > 0 and min(ST_IsValid(geometry))", "lake"), 1);
  }
}

TEST_F(VectorFiles, LeaveOutRiversThatAMaskHasTakenAway) {
  Recipe recipe = *findPreset("island");
  recipe.layers.insert(recipe.layers.begin(),
                       recipeOfLayers(R"({"type": "constant", "output": "none"})").layers[0]);
  applyAssignment(recipe, "rivers.mask=none");
  EXPECT_THAT(featuresOf(recipe, "lake"), IsEmpty());
  // Only their mouths are left, in the sea.
  for (const auto& river : featuresOf(recipe, "river"))
    EXPECT_EQ(river["geometry"]["coordinates"][0][2], 0);
}

TEST_F(VectorFiles, NarrowRiversStayJoinedInTheWaterMap) {
  request.recipe = *findPreset("island");
  EXPECT_EQ(shareCutOff(1009), 0);
  EXPECT_EQ(shareCutOff(253), 0);

  // Tiles mark the same pixels.
  const std::vector<float> whole = arrayIn<float>("water.r32");
  request.tiles = Tiling{.columns = 2, .rows = 2};
  request.format = Format::R32;
  setSize(127, 127);
  write("tiles");
  const std::vector<float> tile = arrayIn<float>("tiles/water_x1_y1.r32");
  for (int i = 0; i < 127 * 127; ++i)
    ASSERT_EQ(tile[i], whole[(126 + i / 127) * 253 + 126 + i % 127]);
}

TEST_F(VectorFiles, MeshesHaveWaterOnLakesAndRivers) {
  request.recipe = parseRecipe(drawnPlain);
  request.mesh.water = true;
  setSize(101, 101);
  write("a.obj");
  const std::string text = contentOf("a.obj");
  std::istringstream lines(text.substr(text.find("o water")));
  double lakeWest = 0;
  int inRiver = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("v ")) continue;
    double east = 0;
    double up = 0;
    double south = 0;
    std::istringstream(line.substr(2)) >> east >> up >> south;
    if (up == 45) lakeWest = std::min(lakeWest, east);
    inRiver += east > 500 && south < 0 && up > 45 && up < 51 ? 1 : 0;
  }
  // It runs on under the bank, by at most a cell.
  EXPECT_THAT(lakeWest, AllOf(testing::Le(-300), testing::Ge(-320)));
  EXPECT_GT(inRiver, 2 * 500 / 20);
}

}  // namespace
}  // namespace skerry
