#include "support/program_fixture.h"

namespace skerry {
namespace {

using Errors = ProgramTest;
using Case = std::pair<const char*, const char*>;

TEST_F(Errors, InListingAFolderStopTilesFromReplacingItsManifest) {
  if (isUnderWine()) GTEST_SKIP() << "the permissions are POSIX's";
  printed("skerry export perlin -o out --tiles 2x1 --size 9");
  const std::string manifest = contentOf("out/manifest.json");
  // Root may read any folder.
  expectOneLineError(R"(chmod 300 out
      [ $UID = 0 ] && plain="setpriv --bounding-set=-dac_override,-dac_read_search"
      $plain skerry export perlin -o out --tiles 2x1 --size 9 --map slope)",
                     1, "cannot read the folder");
  printed("chmod 700 out");
  EXPECT_EQ(contentOf("out/manifest.json"), manifest);
}

TEST_F(Errors, InExportFlagsGetStatusTwoAndSpareTheEarlierFile) {
  put("a.png", "earlier");
  const Case cases[] = {
      {"--size 0", "--size"},
      {"--size -5", "--size"},
      {"--size 1", "too small"},
      {"--size 10x", "--size"},
      {"--size 1.5", "--size"},
      {"--size 99999999999", "--size"},
      {"--size ''", "--size"},
      {"--size", "--size"},
      {"--sise 9", "did you mean --size"},
      {"--center 5", "X,Y"},
      {"--center 1,2,3", "X,Y"},
      {"--center nan,0", "X,Y"},
      {"--center 2e9,0", "inside the world"},
      {"--extent 0", "extent"},
      {"--extent inf", "--extent"},
      {"--seed -1", "--seed"},
      {"--seed 4294967296", "--seed"},
      {"--threads 0", "--threads"},
      {"--backend cuda", "cpu, scalar, gpu"},
      {"--map nothing", "nothing"},
      {"--map $'two\\nlines'", "two"},
      {"--set hills.octave=3", "octaves"},
      {"--set hills.octaves=many", "octaves"},
      {"--set nobody.octaves=3", "nobody"},
      {"--set hills", "ID.KEY=VALUE"},
      {"--format exr", "does not end in .exr"},
      {"--resume", "needs --tiles"},
      {"--shard 1/2", "needs --tiles"},
      {"--tiles 0x2", "--tiles"},
      {"--tiles 2x2 --shard 0/2", "--shard"},
      {"--tiles 2x2 --shard 3/2", "no shard"},
      {"--for cryengine", "unreal, unity"},
      {"--for unity --size 1000", "513 and 1025"},
      {"--water", "meshes only"},
      {"spare", "unexpected argument"},
  };
  for (const auto& [flags, cause] : cases) {
    expectOneLineError(std::string("skerry export hills.json -o a.png ") + flags, 2, cause);
  }
  EXPECT_EQ(contentOf("a.png"), "earlier");
  EXPECT_THAT(namesIn(), ElementsAre("a.png", "hills.json"));
}

TEST_F(Errors, InOtherArgumentsGetStatusTwo) {
  const Case cases[] = {
      {"exprot perlin -o a.png", "unknown command \"exprot\""},
      {"--seed 3 export perlin -o a.png", "comes first"},
      {"export perlin", "--output"},
      {"export -o a.png", "RECIPE"},
      {"export perlin -o a.bmp", ".png"},
      {"export perlin -o ''", "name"},
      {"sample perlin", "--at"},
      {"sample perlin --at 0,0 --at 1", "X,Y"},
      {"compare perlin --tolerance -1", "--tolerance"},
      {"compare perlin -o a.gif", ".png"},
      {"list nois", "noise"},
      {"--frobnicate", "--frobnicate"},
  };
  for (const auto& [arguments, cause] : cases) {
    expectOneLineError(std::string("skerry ") + arguments, 2, cause);
  }
#if SKERRY_WINDOW
  expectOneLineError("skerry perlin --view top", 2, "map, 3d, compare");
  expectOneLineError("skerry perlin --screenshot a.gif", 2, ".png");
#endif
}

TEST_F(Errors, InARecipeGetStatusTwoFromEveryCommand) {
  put("syntax.json", "{\"skerry\": 1,\n\"layers\": [}");
  put("key.json", R"({"skerry": 1, "layers": [{"id": "hills", "type": "noise", "octave": 2}]})");
  put("mask.json", R"({"skerry": 1, "layers": [{"type": "noise", "mask": "nowhere"}]})");
  put("image.json", R"({"skerry": 1, "layers": [{"type": "image", "path": "gone.png"}]})");
  const Case cases[] = {{"syntax.json", "line 2"},   {"key.json", "octaves"},
                        {"mask.json", "nowhere"},    {"image.json", "gone.png"},
                        {"absent.json", "landmass"}, {"/dev/zero", "MiB"}};
  for (const auto& [recipe, cause] : cases) {
    for (const char* command : {"export -o a.png", "compare", "sample --at 0,0", "recipe", ""}) {
      expectOneLineError(fmt::format("skerry {} {}", command, recipe), 2, cause);
    }
  }
}

TEST_F(Errors, OfTheMachineGetStatusOne) {
  std::filesystem::create_directory("folder.png");
  std::vector<std::pair<std::string, std::string>> cases = {
      {"skerry export perlin -o no/such/a.png", shown("no/such/a.png")},
      {"skerry export perlin -o folder.png", "is a folder"},
      {"skerry export perlin -o hills.json/a.png",
       isUnderWine() ? "folder does not exist" : "Not a directory"},
      {"skerry export perlin -o hills.json --tiles 2x2", "hills.json"},
      {"skerry recipe perlin >/dev/full", "standard output"},
      {"skerry list --json >/dev/full", "standard output"},
  };
  for (const std::string command : {"compare perlin", "export perlin -o a.png --backend gpu"}) {
    cases.emplace_back(isUnderWine() ? "MESA_GL_VERSION_OVERRIDE=3.3 skerry " + command
                                     : "__EGL_VENDOR_LIBRARY_FILENAMES=none skerry " + command,
                       isUnderWine() ? "needs OpenGL 4.3" : "EGL");
  }
  for (const auto& [script, cause] : cases) expectOneLineError(script, 1, cause);
  EXPECT_EQ(contentOf("hills.json"), hillsJson);
}

TEST_F(ProgramTest, NoCommandSavesAPictureOrATableOverWhatItReads) {
  printed("skerry export hills.json -o hill.png --size 9 && ln -s hill.png hill.csv");
  const std::string source = contentOf("hill.png");
  put("r.json",
      R"({"skerry": 1, "layers": [{"type": "image", "path": "hill.png"}, {"type": "scatter"}]})");
  std::vector<std::string> commands = {"compare r.json -o hill.png", "compare hill.png -o hill.png",
                                       "export r.json -o hill.csv"};
  if (SKERRY_WINDOW) commands.emplace_back("r.json --screenshot hill.png");
  if (SKERRY_LAB) commands.emplace_back("sketch voxel --recipe r.json -o hill.png");
  for (const std::string& command : commands)
    expectOneLineError("skerry " + command, 2, "would replace");
  EXPECT_EQ(contentOf("hill.png"), source);
}

TEST_F(ProgramTest, HasWhatItsBuildOptionsPromiseAndSaysWhatItLacks) {
  if (isUnderWine()) GTEST_SKIP() << "a package has every option";
  const std::string libraries = printed("readelf -d \"$(which skerry)\"");
  const auto links = [&](const char* name) { return libraries.find(name) != std::string::npos; };
  EXPECT_EQ(links("libcairo"), SKERRY_LAB);
  EXPECT_EQ(links("libglfw"), SKERRY_WINDOW);
  // It looks for these only when it needs them.
  EXPECT_FALSE(links("libfontconfig") || links("libEGL"));
  EXPECT_EQ(printedJson("skerry list --json")["sketches"].empty(), !SKERRY_LAB);
  expectOneLineError("skerry perlin", 1, SKERRY_WINDOW ? "needs a display" : "SKERRY_WINDOW");
  expectOneLineError("skerry sketch nothing", SKERRY_LAB ? 2 : 1,
                     SKERRY_LAB ? "nothing" : "SKERRY_LAB");
}

}  // namespace
}  // namespace skerry
