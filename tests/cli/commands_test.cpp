#include <cmath>

#include "engine/graph/cpu_backend.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "support/program_fixture.h"

namespace skerry {
namespace {

using Commands = ProgramTest;

TEST_F(Commands, PrintTheVersionAndHelp) {
  EXPECT_EQ(printed("skerry --version"), "skerry " SKERRY_VERSION "\n");
  for (const std::string name : {"export", "compare", "sample", "recipe", "list"}) {
    EXPECT_THAT(printed("skerry --help"), HasSubstr("\n  " + name + " "));
    EXPECT_THAT(printed("skerry " + name + " --help"), HasSubstr("Examples:\n  skerry " + name));
  }
}

TEST_F(Commands, TheVerboseVersionHasWhatABugReportNeeds) {
  const std::string report = printed("skerry --version --verbose");
  EXPECT_THAT(report, AllOf(HasSubstr(SKERRY_VERSION), HasSubstr(isUnderWine() ? "Wine" : "Linux"),
                            HasSubstr(targetName(bestTarget())), HasSubstr("Core Profile"),
                            testing::ContainsRegex("matches the CPU in all [1-9][0-9]{4}")));
  EXPECT_THAT(printed("MESA_GL_VERSION_OVERRIDE=3.3 skerry --verbose --version"),
              AllOf(HasSubstr("3.3 (Core"), HasSubstr("not available: the GPU back end needs")));
  expectOneLineError("skerry --verbose", 2, "--version");
}

TEST_F(Commands, RecipeSavesToAFileFromWhichItsImagesAreStillFound) {
  printed("mkdir maps worlds && skerry export hills.json -o maps/a.png --size 9");
  // As someone on Windows would write it.
  put("a.json", R"({"skerry": 2, "layers": [{"type": "image", "path": "maps\\a.png"}]})");
  EXPECT_EQ(printed("skerry recipe a.json --seed 4 -o worlds/b.json"), "");
  const auto saved = nlohmann::json::parse(contentOf("worlds/b.json"));
  EXPECT_EQ(saved["seed"], 4);
  EXPECT_EQ(saved["layers"][0]["path"], "../maps/a.png");
  EXPECT_EQ(printed("skerry sample worlds/b.json --at 9,9"),
            printed("skerry sample a.json --at 9,9"));
  expectOneLineError("skerry recipe a.json -o a.json", 2, "would replace");
  expectOneLineError("skerry recipe a.json -o maps/a.png", 2, ".json");
  put("package.json", R"({"name": "game"})");
  expectOneLineError("skerry recipe a.json -o package.json", 2, "not a recipe");
  EXPECT_EQ(contentOf("package.json"), R"({"name": "game"})");
  EXPECT_EQ(printed("skerry recipe a.json --seed 5 -o worlds/b.json"), "");
  EXPECT_EQ(nlohmann::json::parse(contentOf("worlds/b.json"))["seed"], 5);
}

TEST_F(Commands, SampleAgreesWithWhatOtherProgramsReadInEachFormat) {
  printed(R"(for file in a.png a.tif a.exr a.r32; do
    skerry export hills.json -o $file --size 41x21 --center -5,-7 --extent 400 || exit; done)");
  const std::vector<float> png = readWithGdal("a.png");
  const std::array floats = {readWithGdal("a.tif"), readWithOiio("a.exr"), arrayIn<float>("a.r32")};

  std::istringstream lines(printed("skerry sample hills.json --at -205,93 195,93 --at=-175,-107"));
  for (const int index : {0, 40, 20 * 41 + 3}) {
    nlohmann::json point;
    lines >> point;
    const double height = point["height"];
    EXPECT_EQ(png.at(index), std::round((height + 500) / 2000 * 65535));
    for (const std::vector<float>& image : floats) EXPECT_EQ(image.at(index), height);
  }
}

TEST_F(Commands, SamplePrintsEveryChannelAndNamesTheBiome) {
  put("deep.json", R"({"skerry": 1, "layers": [{"type": "constant", "value": -12.5},
                       {"id": "x", "type": "constant", "value": 3, "output": "x"}]})");
  const nlohmann::json point = printedJson("skerry sample --at -1,2 deep.json");
  EXPECT_EQ(point["height"], -12.5);
  EXPECT_EQ(point["x"], 3);
  EXPECT_EQ(point["y"], 2);
  EXPECT_EQ(point["slope"], 0);
  EXPECT_EQ(point["normal_z"], 1);
  EXPECT_EQ(point["biome"], "water");
  EXPECT_THAT(point["color"].get<std::string>(), testing::MatchesRegex("#[0-9a-f]{6}"));
}

TEST_F(Commands, EveryBackEndAndThreadCountExportsTheSameFile) {
  printed(R"(set -e
    skerry export landmass -o first.png --size 200
    for flags in '--backend scalar' '--backend GPU' '--threads 1' '--threads 5'; do
      skerry export landmass -o other.png --size 200 $flags 2>errors
      cmp first.png other.png
      test ! -s errors
    done)");
}

#if defined(__x86_64__)
TEST_F(Commands, ExportTheSameBytesOnAProcessorWithoutAvx) {
  if (isUnderWine()) GTEST_SKIP() << "QEMU runs only Linux's programs";
  printed(R"(set -e
    skerry export landmass --size 99 -o here.r32
    program=$(command -v skerry)
    for model in qemu64 Westmere; do
      qemu-x86_64 -cpu $model "$program" export landmass --size 99 -o old.r32
      cmp here.r32 old.r32
    done)");
}
#endif

TEST_F(Commands, RecipeAppliesSeedAndAssignments) {
  Recipe expected = parseRecipe(hillsJson);
  expected.seed = 4294967295;
  expected.layers[0].settings.set("octaves", 2.0);
  expected.region.set("center", Vec2{-1, -2});
  EXPECT_EQ(printed("skerry recipe --set hills.octaves=2 hills.json --seed 4294967295 "
                    "--set 'region.center=[-1,-2]'"),
            formatRecipe(expected));
  if (isUnderWine()) return;
  EXPECT_EQ(printed("skerry recipe perlin | skerry recipe /dev/stdin"),
            printed("skerry recipe perlin"));
}

TEST_F(Commands, AnExportedPngExportsAgainAsItself) {
  printed(R"(set -e
    skerry export landmass -o 'first île.png' --size 33 --seed 5 --center -40,9 --extent 777
    skerry export 'first île.png' -o again.png --size 33
    cmp 'first île.png' again.png)");
}

TEST_F(Commands, ExportHasADefaultSizeAndWarnsOfClamping) {
  const Outcome outcome = run("skerry export hills.json -o a.r16 --set world.height_max=0");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::MatchesRegex("skerry: warning: [0-9]+ height samples .*\n"));
  EXPECT_EQ(std::filesystem::file_size("a.r16"), 1025 * 1025 * 2);
}

TEST_F(Commands, ExportPrintsTheImportNumbersThatItSaves) {
  const std::string out = printed("skerry export hills.json --for Unreal --size 127 -o a/b/");
  EXPECT_THAT(out, AllOf(HasSubstr("Scale: X "), HasSubstr(contentOf("a/b/import.txt"))));
}

TEST_F(Commands, ExportPassesOnMeshTileAndNormalFlags) {
  EXPECT_THAT(printed("skerry export hills.json -o m --size 9 --tiles 2x1 --format .OBJ --water "
                      "--max-error 1e4 --texture-size 4"),
              HasSubstr("Mesh: 4 triangles"));
  EXPECT_THAT(contentOf("m/height_x1_y0.obj"), HasSubstr("o water"));
  EXPECT_EQ(readWithGdal("m/height_x1_y0_texture.png").size(), 4 * 4 * 3);
  EXPECT_THAT(printed("skerry export hills.json -o n --size 9 --tiles 2 --edges separate "
                      "--map normal --normals directx"),
              AllOf(HasSubstr("2x2 tiles with separate edges"), HasSubstr("DirectX")));
}

TEST_F(Commands, CompareFindsMesaEqualAndSaysThatItIsSoftware) {
  const std::string compare =
      "__EGL_VENDOR_LIBRARY_FILENAMES=/usr/share/glvnd/egl_vendor.d/50_mesa.json "
      "LIBGL_ALWAYS_SOFTWARE=1 skerry compare hills.json --size 40x30 --center -5,-7 ";
  const nlohmann::json result = printedJson(compare + "--json -o both.png");
  EXPECT_EQ(result["samples"], 1200);
  EXPECT_EQ(result["differing"], 0);
  EXPECT_EQ(result["max_abs_error"], 0);
  EXPECT_GT(result["cpu_ms"], 0);
  EXPECT_GT(result["gpu_ms"], 0);
  EXPECT_THAT(result["renderer"].get<std::string>(), HasSubstr("llvmpipe"));
  EXPECT_THAT(printed(compare + "--map normal"),
              AllOf(HasSubstr("software"), HasSubstr("0 of 3600")));

  const std::vector<float> picture = readWithGdal("both.png");
  ASSERT_EQ(picture.size(), 3 * 1200 * 3);
  const auto panel = [&](std::ptrdiff_t k) {
    return std::vector(picture.begin() + 120 * k, picture.begin() + 120 * (k + 1));
  };
  EXPECT_THAT(panel(0), testing::Each(testing::Gt(0)));
  EXPECT_EQ(panel(0), panel(1));
  EXPECT_THAT(panel(2), testing::Each(0));
}

TEST_F(Commands, ListDescribesEveryPresetAndParameter) {
  const nlohmann::json list = printedJson("skerry list --json");
  EXPECT_EQ(list["presets"], presetNames());
  EXPECT_TRUE(list["sketches"].is_array());
  ASSERT_EQ(list["layers"].size(), layerTypes().size());
  for (const nlohmann::json& type : list["layers"]) {
    nlohmann::json layer = {{"type", type["name"]}};
    for (const nlohmann::json& parameter : type["parameters"]) {
      layer[parameter["name"].get<std::string>()] = parameter["default"];
      const bool isNumber = parameter["type"] == "number" || parameter["type"] == "integer";
      EXPECT_TRUE(!isNumber || parameter.at("min") < parameter.at("max")) << parameter;
      EXPECT_TRUE(parameter["type"] != "choice" || !parameter.at("choices").empty()) << parameter;
    }
    const nlohmann::json recipe = {{"skerry", 1}, {"layers", {layer}}};
    EXPECT_EQ(parseRecipe(recipe.dump()).layers[0],
              Layer(layerType(type["name"].get<std::string>())));
  }
  EXPECT_THAT(printed("skerry list"), AllOf(HasSubstr("landmass"), HasSubstr("noise")));
  EXPECT_THAT(printed("skerry list noise"), HasSubstr("opensimplex2s"));
}

}  // namespace
}  // namespace skerry
