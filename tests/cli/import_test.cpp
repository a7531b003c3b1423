#include <cmath>

#include "support/program_fixture.h"

namespace skerry {
namespace {

using testing::Not;

class Importing : public ProgramTest {
 protected:
  /// An Esri grid whose heights rise by 2 with each pixel east, and by 5 with each north.
  static std::string planeGrid(double west, double south, double cell, int columns = 21,
                               int rows = 11, double southWest = 100) {
    std::string text = fmt::format(
        "ncols {}\nnrows {}\nxllcorner {}\nyllcorner {}\ncellsize {}\nNODATA_value -9999\n",
        columns, rows, west, south, cell);
    for (int j = rows - 1; j >= 0; --j) {
      for (int i = 0; i < columns; ++i) text += fmt::format("{} ", southWest + 2 * i + 5 * j);
      text += "\n";
    }
    return text;
  }

  /// Imports to out.json, without the rivers that would cut into the heights.
  Outcome import(const std::string& arguments) const {
    Outcome outcome = run("skerry import -o out.json --set rivers.enabled=false " + arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err;
    return outcome;
  }

  static nlohmann::json recipe() { return nlohmann::json::parse(contentOf("out.json")); }
  static double regionWidth() { return recipe()["region"]["extent"]; }

  double heightAt(double x, double y) const {
    const Outcome outcome = run(fmt::format("skerry sample out.json --at={},{}", x, y));
    EXPECT_EQ(outcome.err, "");
    return nlohmann::json::parse(outcome.out)["height"];
  }

  /// As GDAL reads it.
  double heightOnEarth(const std::string& file, double longitude, double latitude) const {
    return std::stod(outputOf(
        fmt::format("gdallocationinfo -valonly -wgs84 {} {} {}", file, longitude, latitude)));
  }

  void expectRefusal(const std::string& arguments, const std::string& cause) const {
    const std::set<std::string> before = namesIn();
    expectOneLineError("skerry import " + arguments, 2, cause);
    EXPECT_EQ(namesIn(), before);
  }
};

TEST_F(Importing, UtmKeepsItsPixelsAndItsPlace) {
  put("a.asc", planeGrid(500000, 7000000, 30));
  outputOf(
      "gdal_translate -q -a_srs EPSG:32733 -ot Int16 -a_scale 0.5 -a_offset -10 a.asc ./'-a "
      "$(b).tif'");
  EXPECT_EQ(import("-- '-a $(b).tif'").err, "");
  EXPECT_EQ(regionWidth(), 600);
  EXPECT_EQ(recipe()["world"]["location"], "UTM 33S 500315 7000165");
  EXPECT_EQ(recipe()["world"]["height_min"], 38);
  EXPECT_EQ(recipe()["world"]["height_max"], 88);
  EXPECT_EQ(heightAt(-300, 150), 65);

  printed("skerry export out.json -o back.tif --size 21x11");
  outputOf("gdal_translate -q -unscale -ot Float32 ./-a*.tif plain.tif");
  EXPECT_EQ(readWithGdal("back.tif"), readWithGdal("plain.tif"));
  const auto info = printedJson("gdalinfo -json back.tif");
  EXPECT_EQ(info["geoTransform"], nlohmann::json({500000, 30, 0, 7000330, 0, -30}));
  EXPECT_THAT(info["coordinateSystem"]["wkt"].get<std::string>(), HasSubstr("32733"));
}

TEST_F(Importing, DegreesBecomeTrueMetresThatExportBackToTheirPlace) {
  put("a.asc", planeGrid(9.9795, 59.9795, 0.001, 41, 41));
  outputOf("gdal_translate -q -a_srs EPSG:4326 a.asc a.tif");
  import("a.tif");
  // At 60° north, a degree is 55,800 m eastward and 111,412 m northward.
  EXPECT_NEAR(regionWidth(), 40 * 55.8, 60);
  EXPECT_NEAR(heightAt(0, 0), 240, 0.01);
  EXPECT_NEAR(heightAt(558, 0), 260, 0.02);
  EXPECT_NEAR(heightAt(0, 1114.12), 290, 0.02);

  printed("skerry export out.json --for gis -o gis --size 201");
  EXPECT_NEAR(heightOnEarth("gis/height.tif", 10.01, 59.993), 225, 0.5);
  printed("skerry export out.json -o turned.tif --size 201 --set region.rotation=40");
  EXPECT_NEAR(heightOnEarth("turned.tif", 10.005, 60.003), 265, 0.5);
}

TEST_F(Importing, FeetBecomeMetresAcrossAndUp) {
  // On the central meridian of California's zone 3, where the grid is within 0.01% of true.
  put("a.asc", planeGrid(6561666.67 - 1050, 2e6, 100));
  outputOf("gdal_translate -q -a_srs EPSG:2227+6360 a.asc named.tif");
  EXPECT_EQ(import("named.tif").err, "");
  EXPECT_NEAR(heightAt(152.4, 60.96), (145 + 10 + 10) * 0.3048, 0.01);

  EXPECT_THAT(import("a.asc --crs EPSG:2227").err, HasSubstr("taken as feet too"));
  EXPECT_NEAR(heightAt(0, 0), 145 * 0.3048, 0.01);
  EXPECT_EQ(import("a.asc --crs EPSG:2227 --height-unit metres").err, "");
  EXPECT_NEAR(heightAt(0, 0), 145, 0.01);
}

TEST_F(Importing, AnSrtmTileLiesWhereItsNameSays) {
  std::string bytes;
  for (int j = 1200; j >= 0; --j) {
    for (int i = 0; i <= 1200; ++i)
      bytes += {static_cast<char>((i + 2 * j) >> 8), static_cast<char>(i + 2 * j)};
  }
  put("S01W079.hgt", bytes);
  import("S01W079.hgt");
  EXPECT_EQ(recipe()["world"]["location"], "-0.5, -78.5");
  // A degree is 111,315 m eastward there, and 110,575 m northward.
  EXPECT_NEAR(heightAt(11131.5, -11057.5), 720 + 2 * 480, 0.05);
  std::filesystem::rename("S01W079.hgt", "tile.hgt");
  expectRefusal("tile.hgt -o b.json", "N46E008.hgt");
}

TEST_F(Importing, TilesBecomeOneSeamlessImage) {
  // The second shares a column with the first, and the third abuts both.
  put("a.asc", planeGrid(8, 46, 0.001, 11, 6));
  put("b.asc", planeGrid(8.01, 46, 0.001, 11, 6, 120));
  put("c.asc", planeGrid(8, 46.006, 0.001, 21, 5, 130));
  put("whole.asc", planeGrid(8, 46, 0.001));
  put("a.blw", "");
  EXPECT_THAT(import("a.asc a.blw b.asc c.asc").err, HasSubstr("longitudes and latitudes"));
  printed("skerry import whole.asc -o whole.json");
  EXPECT_THAT(readWithGdal("out_heights.tif"),
              testing::Pointwise(testing::FloatNear(1e-3F), readWithGdal("whole_heights.tif")));
}

TEST_F(Importing, TilesJoinAcrossTheDateLine) {
  put("a.asc", planeGrid(179.98, -17, 0.001, 20));
  put("b.asc", planeGrid(-180, -17, 0.001, 20, 11, 140));
  import("a.asc b.asc");
  EXPECT_NEAR(regionWidth(), 39 * 106.5, 110);
  EXPECT_NEAR(heightAt(-1065, 0), 144, 0.05);
  EXPECT_NEAR(heightAt(1065, 0), 184, 0.05);
}

TEST_F(Importing, OblongPixelsKeepTheirShapeOnTheGround) {
  put("a.asc", planeGrid(0, 0, 1));
  outputOf("gdal_translate -q -a_srs EPSG:32632 -a_ullr 5e5 330 500210 0 a.asc a.tif");
  import("a.tif");
  EXPECT_NEAR(heightAt(50, 60), 145 + 10 + 10, 1e-3);
}

TEST_F(Importing, VoidsAreFilledAndCounted) {
  // Points from the south, less one, and one that is marked as GDAL does not know.
  std::string points;
  for (int k = 0; k < 25; ++k) {
    if (k != 6)
      points += fmt::format("{} {} {}\n", 10 * (k % 5), 10 * (k / 5), k == 18 ? -9999 : 500 + k);
  }
  put("a.xyz", points);
  const Outcome outcome = import("a.xyz");
  EXPECT_THAT(outcome.out, HasSubstr("Filled 2 pixels"));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("-9999"), HasSubstr("no place on the Earth")));
  EXPECT_NEAR(heightAt(-10, -10), 506, 0.1);
  EXPECT_NEAR(heightAt(10, 10), 518, 0.1);
  EXPECT_EQ(heightAt(20, -20), 504);
}

TEST_F(Importing, AWideVoidInAPlainFileIsFilledToItsHeart) {
  std::vector<float> pixels(std::size_t{30} * 30, NAN);
  std::fill_n(pixels.begin(), 60, 812.0F);
  put("a.r32", {reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(float)});
  EXPECT_THAT(import("a.r32").err, HasSubstr("93% of the map had no data"));
  EXPECT_THAT(readWithGdal("out_heights.tif"), testing::Each(testing::FloatNear(812, 0.01F)));
}

TEST_F(Importing, TheSeaIsWetAndHighValleysAreGreen) {
  const auto biomeAt = [&](const char* place) {
    return printedJson(std::string("skerry sample out.json --at=") + place)["biome"]
        .get<std::string>();
  };
  put("a.asc", "ncols 4\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 900\n0 0 0 50\n0 0 0 50\n");
  import("a.asc");
  EXPECT_EQ(biomeAt("-1000,0"), "ocean");
  put("a.asc", planeGrid(0, 0, 300, 21, 11, 2500));
  import("a.asc");
  EXPECT_THAT(biomeAt("0,0"), testing::AnyOf(HasSubstr("temperate"), HasSubstr("woodland")));
}

TEST_F(Importing, SkerrysOwnExportsComeBackAsTheyLeft) {
  const auto expectSameGround = [&](const std::string& flags, const std::string& files,
                                    int rotation) {
    const std::string turn = fmt::format(" --set region.rotation={} ", rotation);
    printed("skerry export hills.json " + turn + flags);
    EXPECT_EQ(import(files).err, "") << files;
    printed(
        "skerry export out.json -o back.r32 --size 9x5 && skerry export hills.json -o left.r32 "
        "--size 9x5" +
        turn);
    EXPECT_THAT(arrayIn<float>("back.r32"),
                testing::Pointwise(testing::FloatNear(0.02F), arrayIn<float>("left.r32")))
        << files;
  };
  expectSameGround("-o a.png --size 17x9", "a.png", 0);
  expectSameGround("-o a.tif --size 17x9 --set 'world.location=5, 6'", "a.tif", 90);
  EXPECT_EQ(recipe()["world"]["location"], "5, 6");
  expectSameGround("--for unity -o unity --size 33", "unity/height.raw", 0);
  expectSameGround("--for unity -o turned --size 33", "turned/height.raw", 30);
  expectSameGround("--for unity -o pair --size 33 --tiles 2x1", "pair/height_*.raw", 90);
  expectSameGround("--format exr -o exr --size 9 --tiles 2x1", "exr/*.exr", 0);
}

TEST_F(Importing, APictureTakesItsSizeFromTheUserAndNeedsNoGdal) {
  put("a.raw", std::string("\x00\x33\x66\xFF", 4));
  const std::string alone = "WINEPATH= PATH='" + programFolder() + "' skerry import -o out.json ";
  EXPECT_THAT(run(alone + "a.raw --set map.raw_type=uint8").err,
              AllOf(HasSubstr("map.extent"), HasSubstr("map.high")));
  EXPECT_EQ(run(alone + "a.raw --set map.raw_type=uint8 --set map.extent=50 --set map.high=200 "
                        "--set rivers.enabled=false")
                .err,
            "");
  EXPECT_EQ(heightAt(25, -25), 200);
  EXPECT_EQ(recipe()["world"]["height_max"], 220);

  put("a.asc", planeGrid(0, 0, 30));
  expectOneLineError(alone + "a.asc", 1, isUnderWine() ? "OSGeo4W" : "apt install gdal-bin");
}

TEST_F(Importing, ReplacesNothingButARecipe) {
  put("a.asc", planeGrid(0, 0, 30));
  put("out_heights.tif", "someone's");
  put("package.json", "{}");
  expectRefusal("a.asc -o package.json", "not a recipe");
  expectRefusal("a.asc -o a.asc", "must end in .json");
  std::filesystem::create_directory("tmp");
  printed(std::string(isUnderWine() ? "WINETMP=tmp" : "TMPDIR=tmp") +
          " skerry import a.asc -o out.json && skerry import a.asc -o out.json");
  EXPECT_EQ(contentOf("out_heights.tif"), "someone's");
  EXPECT_EQ(recipe()["layers"][1]["path"], "out_heights_2.tif");
  EXPECT_THAT(namesIn("tmp"), testing::IsEmpty());
  EXPECT_THAT(namesIn(), Not(testing::Contains("out_heights_3.tif")));
}

TEST_F(Importing, RefusesTextThatGdalWouldMisread) {
  const std::string head = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 5\n";
  const std::tuple<const char*, std::string, const char*> cases[] = {
      {"a.asc", head + "1 2\n3 n/a\n", R"(line 7 has "n/a")"},
      {"a.asc", head + "1 2 3\n4 5 6\n", "call for 4 heights, and it has 6"},
      {"a.asc", head + "998 999\n1,001 1,002\n", "decimals or thousands"},
      {"a.asc", "", "empty"},
      {"a.xyz", "0 0 998\n5 0 1 002\n", "line 2 has 4 numbers"},
      {"a.xyz", "0 0 998.5\n5 0 1,002\n", "decimals or thousands"},
      {"a.xyz",
       std::string("\xFF\xFE"
                   "0\0",
                   4),
       "UTF-16"},
      {"a.csv", "x,y,z\n#DIV/0!,0,1\n", "line 2 has"},
      {"a.csv", "lat,lon,elevation\n46,8,1\n", "north before east"}};
  for (const auto& [file, text, cause] : cases) {
    put(file, text);
    expectRefusal(std::string(file) + " -o out.json", cause);
  }
  put("a.asc", head + "1,5 2\r\n3 4,25\r\n");
  EXPECT_THAT(import("a.asc").out, HasSubstr("from 1.5 m to 4.2 m"));
}

TEST_F(Importing, NamesWhatItCannotTake) {
  put("globe.asc", planeGrid(-105, -55, 10));
  put("a.r16", std::string(8, '\1'));
  put("notes.doc", "words");
  expectRefusal("absent.tif -o out.json", "absent.tif");
  expectRefusal("notes.doc -o out.json", "notes.doc");
  expectRefusal("globe.asc --crs EPSG:4326 -o out.json", "over 3000 km");
  expectRefusal("globe.asc --crs nowhere -o out.json", "no coordinate system \"nowhere\"");
  expectRefusal("globe.asc --set map.high=5 -o out.json", "map.high is for pictures");
  expectRefusal("globe.asc a.r16 -o out.json", "cannot be joined");
  expectRefusal("a.r16 a.r16 -o out.json", "does not say where it lies");
  expectOneLineError("skerry recipe hills.json --set world.location=91,0", 2, "a latitude and");
}

TEST_F(Importing, ARecipeInUtf16IsRefusedByThatName) {
  outputOf("iconv -t UTF-16 hills.json > marked.json && iconv -t UTF-16BE hills.json > bare.json");
  expectOneLineError("skerry recipe marked.json", 2, "UTF-16");
  expectOneLineError("skerry recipe bare.json", 2, "UTF-16");
}

TEST_F(Importing, ImagesTakeAboutFourBytesOfMemoryAPixel) {
  const auto peakBytes = [&](const std::string& file, int side) {
    printed(
        fmt::format("skerry export hills.json --set hills.octaves=1 -o {} --size {}", file, side));
    put("a.json",
        fmt::format(R"({{"skerry": 2, "layers": [{{"type": "image", "path": "{}"}}]}})", file));
    return 1024 * std::stod(printed("env time -o peak -f %M skerry recipe a.json > log; cat peak"));
  };
  for (const char* file : {"a.png", "a.tif", "a.exr", "a.r16"}) {
    EXPECT_LT((peakBytes(file, 1500) - peakBytes(file, 10)) / 2.25e6, 4.9) << file;
  }
}

}  // namespace
}  // namespace skerry
