// What an engine's folder holds besides its maps.

#include <nlohmann/json.hpp>

#include "engine/recipe/presets.h"
#include "engine/recipe/scatter_sampler.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

// A plain at 50 m around (1000, 2000), with a lake in the north-west and a road along the south.
constexpr const char* smallLevel = R"({"skerry": 2,
  "world": {"height_min": -100, "height_max": 300, "sea_level": 12},
  "region": {"center": [1000, 2000], "extent": 1008}, "layers": [
  {"type": "constant", "value": 50},
  {"type": "area", "kind": "lake", "elevation": 45, "points": [[700, 2200], [800, 2350], [650, 2350]]},
  {"type": "path", "points": [[900, 1700], [1300, 1700]]},
  {"type": "scatter", "habitat": "anywhere", "spacing": 60}]})";

class Levels : public ExportTest {
 protected:
  Levels() { request.recipe = parseRecipe(smallLevel); }

  nlohmann::json levelFor(Engine engine, int side, const std::string& name = "level.json") {
    request.engine = engine;
    setSize(side, side);
    report = write("out");
    return nlohmann::json::parse(contentOf("out/" + name));
  }

  /// The cells of each item, by its id.
  static std::map<std::string, std::vector<std::string>> itemsIn(const std::string& file) {
    std::map<std::string, std::vector<std::string>> items;
    std::istringstream lines(contentOf(file));
    for (std::string line; std::getline(lines, line);) {
      std::istringstream cells(line);
      for (std::string cell; line.starts_with("0x") && std::getline(cells, cell, ',');)
        items[line.substr(0, 18)].push_back(cell);
    }
    return items;
  }

  ExportReport report;
};

TEST_F(Levels, AreInEachEnginesAxesAndUnits) {
  using Triple = std::array<double, 3>;
  struct Case {
    Engine engine;
    int side;
    Triple (*place)(double east, double north, double up);
    double (*yaw)(double heading);
  };
  const Case cases[] = {{Engine::Unreal, 127,
                         [](double e, double n, double u) {
                           return Triple{100 * e, -100 * n, 100 * u};
                         },
                         [](double heading) { return heading - 90; }},
                        {Engine::Unity, 33,
                         [](double e, double n, double u) {
                           return Triple{e + 504, u, n + 504};
                         },
                         [](double heading) { return heading; }},
                        {Engine::Godot, 64,
                         [](double e, double n, double u) {
                           return Triple{e + 504, u, 504 - n};
                         },
                         [](double heading) { return -heading; }},
                        {Engine::Blender, 9,
                         [](double e, double n, double u) {
                           return Triple{e, n, u};
                         },
                         [](double heading) { return -heading; }}};
  const Plan plan(request.recipe);
  const auto items = ScatterSampler(plan).itemsIn(0, squareAbout({1000, 2000}, 1008), cpu);
  ASSERT_GT(items.size(), 20);
  for (const Case& one : cases) {
    SCOPED_TRACE(engineInfo(one.engine).name);
    const auto level = levelFor(one.engine, one.side);
    const double unit = one.engine == Engine::Unreal ? 100 : 1;
    EXPECT_EQ(level["sea_level"], 12 * unit);
    EXPECT_THAT(contentOf("out/import.txt"), HasSubstr(fmt::format("Sea level: {}\n", 12 * unit)));
    const auto& start = level["roads"][0]["points"][0];
    EXPECT_EQ((Triple{start["x"], start["y"], start["z"]}), one.place(-100, -300, 50));
    EXPECT_EQ(start["width"], 6 * unit);
    EXPECT_EQ(level["lakes"][0]["points"][0][level["axes"]["y"] == "up" ? "y" : "z"], 45 * unit);

    const auto listed = itemsIn("out/scatter.csv");
    EXPECT_EQ(listed.size(), items.size());
    for (const ScatterItem& item : items) {
      const auto& cells = listed.at(fmt::format("0x{:016x}", item.id));
      const Triple wanted = one.place(item.place.x - 1000, item.place.y - 2000, item.height);
      for (int k = 0; k < 3; ++k) ASSERT_NEAR(std::stod(cells[3 + k]), wanted[k], 1e-3 * unit);
      ASSERT_NEAR(std::stod(cells[6]), item.size * unit, 1e-3 * unit);
      ASSERT_NEAR(std::remainder(std::stod(cells[7]) - one.yaw(item.headingDegrees), 360), 0, 0.06);
    }
  }
}

TEST_F(Levels, TilesShareOutTheItemsOfOneFile) {
  set("region.rotation=25");
  levelFor(Engine::Godot, 128);
  const auto whole = itemsIn("out/scatter.csv");
  request.tiles = Tiling{.columns = 2, .rows = 2};
  levelFor(Engine::Godot, 64, "level_x0_y0.json");
  std::multimap<std::string, std::vector<std::string>> parts;
  for (const char* tile : {"x0_y0", "x1_y0", "x0_y1", "x1_y1"})
    parts.merge(itemsIn(fmt::format("out/scatter_{}.csv", tile)));
  EXPECT_THAT(parts, testing::ElementsAreArray(whole));
  EXPECT_THAT(contentOf("out/terrain.tscn"),
              HasSubstr(R"("level_x0_y1.json", "level_x1_y1.json")"));
}

TEST_F(Levels, SayThatHeightsWereClampedAlsoAfterResuming) {
  set("world.height_max=48");
  EXPECT_THAT(levelFor(Engine::Unreal, 127)["warnings"].dump(), HasSubstr("clamped"));
  EXPECT_THAT(contentOf("out/import.txt"), HasSubstr("clamped to the range -100 to 48 m"));

  request.tiles = Tiling{.columns = 2, .rows = 1, .resume = true};
  for (int run = 0; run < 2; ++run) {
    levelFor(Engine::Unity, 33, "level_0_0.json");
    const auto manifest = nlohmann::json::parse(contentOf("out/manifest.json"));
    EXPECT_EQ(manifest["sea_level"], 12);
    EXPECT_THAT(manifest["tiles"][1]["warnings"].dump(), HasSubstr("clamped"));
    EXPECT_THAT(contentOf("out/import.txt"), HasSubstr("lost in 2 of the tiles"));
  }
  EXPECT_THAT(report.notes, Contains("Tiles: 0 written, 2 kept"));
}

TEST_F(Levels, ThinItemsThatNoEngineCouldTakeAndSaySo) {
  set("region.extent=5e7");
  EXPECT_THAT(levelFor(Engine::Blender, 9)["warnings"].dump(), HasSubstr("too many items"));
  EXPECT_THAT(report.warnings, Contains(HasSubstr("left out")));
}

TEST_F(Levels, HavePaintLayersForRecipesWithNoMaterials) {
  request.recipe = *findPreset("canyons");
  const auto level = levelFor(Engine::Unreal, 127);
  std::vector<float> sums(std::size_t{127} * 127);
  for (const auto& layer : level["paint_layers"]) {
    const std::vector<float> weights = readWithGdal("out/" + layer["file"].get<std::string>());
    std::ranges::transform(sums, weights, sums.begin(), std::plus());
    EXPECT_EQ(std::ranges::max(weights), layer["name"] == "snow" ? 0 : 255) << layer;
  }
  EXPECT_THAT(sums, testing::Each(255));
}

TEST_F(Levels, LeaveOtherPeoplesFilesAloneAndStillFindTheirOwn) {
  std::filesystem::create_directory("out");
  const char* const theirs[] = {"level.json", "scatter.csv", "terrain.tscn", "skerry_level.gd",
                                "height.exr.import"};
  for (const char* name : theirs) put(std::string("out/") + name, "mine");
  for (int run = 0; run < 2; ++run)
    EXPECT_EQ(levelFor(Engine::Godot, 64, "level_2.json")["scatter"], "scatter_2.csv");
  for (const char* name : theirs) EXPECT_EQ(contentOf(std::string("out/") + name), "mine");
  EXPECT_THAT(contentOf("out/terrain_2.tscn"),
              AllOf(HasSubstr(R"("skerry_level_2.gd")"), HasSubstr(R"("level_2.json")")));
  EXPECT_THAT(namesIn("out"), testing::Not(Contains("level_3.json")));
}

TEST_F(Levels, KeepUsersTextOutOfTheirScripts) {
  request.engine = Engine::Unity;
  setSize(33, 33);
  write(R"(my "level"); {0} Île)");
  EXPECT_THAT(contentOf(R"(my "level"); {0} Île/ImportLevel.cs)"),
              HasSubstr(R"([MenuItem("Tools/Import Skerry Level/mylevel0le")])"));
}

TEST_F(Levels, ForAGisLieWhereTheLandDoesOnTheEarth) {
  set("world.location=UTM 33N 500000 5000000");
  for (const Format format : {Format::Asc, Format::Png}) {
    request.format = format;
    levelFor(Engine::Gis, 9);
    const std::string file = "out/height." + formatInfo(format).extension;
    EXPECT_THAT(outputOf("GDAL_PAM_ENABLED=YES gdalinfo " + file),
                AllOf(HasSubstr("Center      (  501000.000, 5002000.000)"), HasSubstr("15d 0'45")));
  }
  EXPECT_THAT(outputOf("ogrinfo -al -where \"kind = 'road'\" out/features.geojson"),
              AllOf(HasSubstr("UTM zone 33N"), HasSubstr("(500900 5001700 50,")));
  EXPECT_NEAR(std::stod(itemsIn("out/scatter.csv").begin()->second[4]), 5002000, 504);
}

}  // namespace
}  // namespace skerry
