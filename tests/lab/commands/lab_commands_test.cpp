// analyze, mimic and sketch, and the export of scatter.

#include "support/program_fixture.h"

namespace skerry {
namespace {

using LabCommands = ProgramTest;

TEST_F(LabCommands, AnalyzeMeasuresEachBasisWithItsOwnKeys) {
  const auto report = printedJson(
      "skerry analyze perlin PERLIN --set b.gradients=fine --set fade_order=2 -o sheet.png --size "
      "510 --json");
  EXPECT_NEAR(report["bases"][0]["direction_spread"], 0.162, 0.01);
  EXPECT_NEAR(report["bases"][1]["direction_spread"], 0.082, 0.01);
  EXPECT_EQ(report["bases"][1]["name"], "Perlin, gradients fine");
  EXPECT_EQ(report["bases"][1]["slope_directions"].size(), 36U);
  EXPECT_THAT(printed("file sheet.png"), HasSubstr("510 x 330"));
}

TEST_F(LabCommands, MimicTurnsAnExportIntoARecipeLikeTheOneThatMadeIt) {
  put("source.json",
      R"({"skerry": 1, "world": {"height_min": -400, "height_max": 400}, "layers": [{"type": "noise", "wavelength": 160, "amplitude": 200}]})");
  for (const std::string image : {"a.png", "a.tif", "a.jpg"}) {
    SCOPED_TRACE(image);
    printed(
        "skerry export source.json -o a.png --size 513 --extent 4096 && skerry export source.json "
        "-o a.tif --size 513 --extent 4096 && oiiotool a.png -d uint8 -o a.jpg");
    printed("skerry mimic " + image + " -o fit.json --picture fit.svg --set relief=800");
    const nlohmann::json recipe = printedJson("skerry recipe fit.json");
    for (const auto& layer : recipe["layers"]) {
      if (layer["type"] != "noise") continue;
      EXPECT_NEAR(layer["amplitude"], layer["wavelength"] == 160 ? 200 : 0, 30) << layer["id"];
    }
    EXPECT_THAT(contentOf("fit.json"), HasSubstr(R"("wavelength": 160,)"));
    EXPECT_THAT(contentOf("fit.svg"), HasSubstr("<svg"));
  }
}

TEST_F(LabCommands, EveryListedSketchDrawsAPngAndPrintsItsFigures) {
  const nlohmann::json list = printedJson("skerry list --json");
  ASSERT_GE(list["sketches"].size(), 6U);
  for (const auto& sketch : list["sketches"]) {
    const std::string name = sketch["name"];
    // With --json, a layer type of the same name comes first.
    if (name == "caves" || name == "scatter") {
      const std::string first = sketch["parameters"][0]["help"];
      EXPECT_THAT(printed("skerry list " + name), AllOf(HasSubstr("label"), HasSubstr(first)));
    } else {
      EXPECT_EQ(printedJson("skerry list " + name + " --json"), sketch["parameters"]);
    }
    EXPECT_FALSE(printedJson("skerry sketch " + name + " -o a.png --size 64 --json").empty())
        << name;
    EXPECT_THAT(printed("file a.png"), HasSubstr("PNG image data, 64 x")) << name;
  }
}

TEST_F(LabCommands, ASketchFollowsItsSeedAndKeys) {
  const auto svg = [&](const std::string& flags) {
    return printed("skerry sketch superformula -o a.svg " + flags + " > log && cat a.svg");
  };
  EXPECT_EQ(svg("--seed 3"), svg("--seed 3"));
  EXPECT_NE(svg("--seed 3"), svg("--seed 4"));
  EXPECT_NE(svg("--seed 3"), svg("--seed 3 --set lobes=5"));
  EXPECT_THAT(run("skerry sketch lattice --set skew=0 --json").err,
              HasSubstr(R"("skew" has no effect while "view" is "gradients")"));
}

TEST_F(LabCommands, CavesExportAsATileMap) {
  EXPECT_EQ(printed("skerry sketch caves -o a.csv --set cells=8 --set start=glider --set steps=4 > "
                    "log && sed -n 3,5p a.csv"),
            "0,0,0,1,0,0,0,0\n0,0,0,0,1,0,0,0\n0,0,1,1,1,0,0,0\n");
}

TEST_F(LabCommands, TheCavesLayerIsTheSketchsMap) {
  put("a.json",
      R"({"skerry": 1, "seed": 5, "layers": [{"type": "caves", "cells": 33, "softness": 0.1}]})");
  printed(
      "skerry export a.json --map caves --extent 8192 --size 33 -o a.png && skerry sketch caves "
      "--seed 5 --set cells=33 -o a.csv");
  std::string tiles;
  for (const auto openness : readWithGdal("a.png")) tiles += openness > 30000 ? '0' : '1';
  EXPECT_EQ(printed("tr -d ',\\n' < a.csv"), tiles);
  EXPECT_THAT(tiles, AllOf(HasSubstr("000"), HasSubstr("111")));
}

TEST_F(LabCommands, VoxelsExportAsAMeshInMetres) {
  const auto figures = printedJson(
      "skerry sketch voxel --recipe hills.json --set size=16 --set voxel=5 -o a.obj --json");
  EXPECT_EQ(printedJson("grep -c '^f ' a.obj"), figures["triangles"]);
  EXPECT_EQ(printed("grep '^v ' a.obj | cut -d' ' -f2 | sort -g | sed -n '1p;$p'"), "-40\n40\n");
  EXPECT_EQ(printed("skerry sketch voxel --set size=16 -o a.glb > log && head -c 4 a.glb"), "glTF");
}

TEST_F(LabCommands, ScatterExportsAsCsvTheSameOnEveryBackEnd) {
  const std::string command = "skerry export woodland --center 300,-300 --extent 200 -o a.csv";
  const std::string rows = printed(command + " > log && cat a.csv");
  EXPECT_THAT(rows,
              AllOf(testing::StartsWith("layer,kind,x,y,height,size,heading,biome,id\ntrees,tree,"),
                    HasSubstr("\nrocks,rock,")));
  for (const char* backend : {"scalar", "gpu"}) {
    EXPECT_EQ(printed(command + " --backend " + backend + " > log && cat a.csv"), rows) << backend;
  }
}

TEST_F(LabCommands, TheScatterSketchPlacesWhatALayerWithItsKeysDoes) {
  nlohmann::json recipe = printedJson("skerry recipe woodland");
  recipe["layers"].erase(6);
  recipe["layers"][5] = {{"type", "scatter"}, {"spacing", 12}};
  put("a.json", recipe.dump());
  const std::string rows =
      printed("skerry export a.json --center 300,-250 --extent 800 -o a.csv > log && cat a.csv");
  EXPECT_THAT(rows, HasSubstr("scatter,tree,"));
  EXPECT_EQ(printed("skerry sketch scatter --set spacing=12 -o b.csv > log && cat b.csv"), rows);
}

TEST_F(LabCommands, BadInputGetsOneLineThatNamesTheCause) {
  put("junk.png", "not a picture");
  printed("skerry export hills.json -o tiny.png --size 9");
  for (const auto& [command, cause] :
       {std::pair{"sketch fadez -o a.png", "did you mean \"fades\""},
        {"sketch fades", "-o FILE"},
        {"sketch fades -o a.gif", ".png or .jpg or .svg"},
        {"sketch fades -o a.png --set orders=3", "did you mean \"order\""},
        {"sketch fades -o a.png --set order=99", "32"},
        {"sketch fades -o a.png --set order", "KEY=VALUE"},
        {"sketch fades -o a.png --size 1", "--size"},
        {"sketch lsystem -o a.png --set depth=20", "at most 8"},
        {"sketch hyperbolic -o a.svg", ".png"},
        {"sketch hyperbolic -o a.png --set cell=xyz", "a to l"},
        {"sketch tree -o a.png --recipe island", "no --recipe"},
        {"export hills.json -o a.csv", "no enabled scatter layer"},
        {"analyze perlen", "perlin"},
        {"analyze perlin value gabor", "one basis or two"},
        {"analyze perlin --set b.octaves=2", "no second basis"},
        {"mimic absent.png", "absent.png"},
        {"mimic junk.png", "not a PNG"},
        {"mimic hills.json", "JPEG"},
        {"mimic tiny.png", "at least 32"},
        {"mimic tiny.png -o tiny.png", "--picture"},
        {"mimic tiny.png --picture tiny.png", "would replace"}}) {
    expectOneLineError(std::string("skerry ") + command, 2, cause);
  }
  expectOneLineError("skerry sketch fades -o no/such/a.svg", 1, shown("no/such"));
}

TEST_F(LabCommands, ASolidIsDrawnWithOpenGl33AndAsJpeg) {
  printed("MESA_GL_VERSION_OVERRIDE=3.3 skerry sketch voxel --set size=16 --size 64 -o a.jpg");
  EXPECT_THAT(printed("gdalinfo a.jpg"), HasSubstr("Driver: JPEG"));
  const std::vector<float> pixels = readWithGdal("a.jpg");
  EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 50U);
}

}  // namespace
}  // namespace skerry
