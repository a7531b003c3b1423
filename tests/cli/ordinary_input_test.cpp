#include "support/program_fixture.h"

namespace skerry {
namespace {

using OrdinaryInput = ProgramTest;

// German writes a decimal comma, and Turkish lowers I to a dotless i.
TEST_F(OrdinaryInput, ReadsAndWritesTheSameInAnyLocale) {
  put("île 山.json", R"({"skerry": 1, "layers": [{"type": "NOISE", "basis": "PERLIN",
      "label": "Höhe 山", "gain": 0.625, "octaves": 4e0, "amplitude": 1234.5}]})");
  printed("localedef -i de_DE -f UTF-8 ../de && localedef -i tr_TR -f ISO-8859-9 ../tr");
  const auto resultsIn = [&](const char* locale) {
    return printed(fmt::format(R"(set -e; export LOCPATH=$PWD/.. LC_ALL={}
        skerry recipe 'île 山.json' --set noise.fractal=RIDGED --set noise.lacunarity=2.5
        skerry sample 'île 山.json' --at 0.5,-1234.25
        skerry export 'île 山.json' --for GIS --size 9 --extent 100.5 -o 'é'
        skerry export 'île 山.json' --size 9 -o 'é/山.OBJ'
        LC_ALL=C; sha256sum é/*)",
                               locale));
  };
  ASSERT_EQ(printed("LOCPATH=$PWD/.. LC_ALL=de locale decimal_point"), ",\n");
  const std::string plain = resultsIn("C");
  EXPECT_THAT(plain, AllOf(HasSubstr("Höhe 山"), HasSubstr("0.625")));
  EXPECT_EQ(resultsIn("de"), plain);
  EXPECT_EQ(resultsIn("tr"), plain);
}

TEST_F(OrdinaryInput, ExtensionsAndNamesMayHaveAnyCase) {
  printed(R"(set -e
      skerry export perlin -o a.png --size 9 --backend scalar --map normal --normals directx
      skerry export Perlin -o B.PNG --size 9 --backend Scalar --map normal --normals DirectX
      cmp a.png B.PNG
      skerry export perlin -o a.tif --size 9
      skerry export B.PNG -o B.TIFF --size 9
      cmp a.tif B.TIFF)");
  put("image.json", R"({"skerry": 1, "layers": [{"type": "image", "path": "B.TIFF"}]})");
  EXPECT_EQ(printedJson("skerry sample image.json --at 0,0")["height"],
            printedJson("skerry sample perlin --at 0,0")["height"]);
}

TEST_F(OrdinaryInput, ABuiltInChannelInAnotherCaseIsNamed) {
  expectOneLineError("skerry recipe perlin --set noise.output=Height", 2, R"(spelled "height")");
}

TEST_F(OrdinaryInput, KeysWithoutEffectAreNamed) {
  put("a.json", R"({"skerry": 1, "layers": [{"type": "noise", "cellular": "f2"}]})");
  EXPECT_THAT(run("skerry sample a.json --at 0,0").err,
              HasSubstr(R"("cellular" has no effect while "basis" is "opensimplex2")"));
  EXPECT_EQ(run("skerry sample a.json --at 0,0 --set noise.basis=cellular").err, "");
  EXPECT_THAT(run("skerry recipe perlin --set noise.cellular=f2").err, HasSubstr("no effect"));
  // A saved recipe keeps the keys of every choice that was tried.
  EXPECT_EQ(run("skerry recipe a.json >b.json 2>log && skerry recipe b.json").err, "");
}

TEST_F(OrdinaryInput, AFolderThatWouldMisleadIsPointedOut) {
  expectOneLineError("skerry export perlin --tiles 2x2 -o tiles.exr", 2, "--format exr");
  const std::string flags = " --for unreal --size 127 -o landscape";
  EXPECT_EQ(run("skerry export island" + flags + " && skerry export mountains" + flags).err, "");
  EXPECT_THAT(run("skerry export perlin" + flags).err, HasSubstr("from an earlier export"));
}

TEST_F(OrdinaryInput, HelpIsAlsoAWord) {
  EXPECT_EQ(printed("skerry help"), printed("skerry --help"));
  EXPECT_EQ(printed("skerry '/?'"), printed("skerry --help"));
}

TEST_F(OrdinaryInput, AnotherSizeSamplesTheSameWorld) {
  printed(R"(set -e; for size in 513x3 4097x17; do
      skerry export island -o $size.r32 --size $size --center 0.1,77.7; done)");
  const std::string coarse = contentOf("513x3.r32");
  const std::string fine = contentOf("4097x17.r32");
  std::string eighths;
  for (std::size_t row = 0; row < 17; row += 8) {
    for (std::size_t i = 0; i < 4097; i += 8) eighths += fine.substr(4 * (row * 4097 + i), 4);
  }
  EXPECT_TRUE(eighths == coarse);
}

TEST_F(OrdinaryInput, AwkwardLabelsAndPathsStayText) {
  const std::string awkward =
      isUnderWine() ? "a %PATH% %n ## {} ^& $(c) #include" : R"(a "b" %s %n ## {} \ $(c) #include)";
  const nlohmann::json recipe = {
      {"skerry", 1}, {"layers", {{{"type", "noise"}, {"label", awkward + " ../../d */\n#error"}}}}};
  put(awkward + ".json", recipe.dump());
  put("plain.json", R"({"skerry": 1, "layers": [{"type": "noise"}]})");
  const std::string script = fmt::format(R"(set -e; name='{}'
      skerry export "$name.json" -o "$name" --tiles 2x1 --size 9 --format r32 --backend gpu
      skerry export plain.json -o plain --tiles 2x1 --size 9 --format r32
      cmp "$name/height_x1_y0.r32" plain/height_x1_y0.r32
      skerry export "$name.json" -o "$name.png" --size 9)",
                                         awkward);
  EXPECT_THAT(printed(script), HasSubstr(awkward + ".png"));
  EXPECT_THAT(namesIn(), ElementsAre(awkward, awkward + ".json", awkward + ".png", "hills.json",
                                     "plain", "plain.json"));
  EXPECT_EQ(namesIn(awkward), namesIn("plain"));
  EXPECT_TRUE(nlohmann::json::accept(contentOf(awkward + "/manifest.json")));
  EXPECT_EQ(printedJson(fmt::format("skerry recipe '{}.png'", awkward))["layers"][0]["label"],
            recipe["layers"][0]["label"]);
  expectOneLineError(fmt::format("skerry recipe '{}.gone'", awkward), 2, awkward.substr(6, 11));
}

}  // namespace
}  // namespace skerry
