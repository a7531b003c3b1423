// What is particular to the Windows program, as Wine runs it.

#include "support/program_fixture.h"

namespace skerry {
namespace {

class OnWindows : public ProgramTest {
 protected:
  void SetUp() override { ASSERT_TRUE(isUnderWine()) << "scripts/check-packages runs these"; }

  /// The build for this system.
  static constexpr const char* native = "'" SKERRY_PROGRAM_DIR "/skerry'";

  /// Makes the working folder's `folder` a drive or a share, such as "q:" or "unc/nas/maps".
  void mount(const std::string& folder, const std::string& device) const {
    printed(fmt::format(R"sh(mkdir -p '{0}' "$(dirname "$WINEPREFIX/dosdevices/{1}")" &&
                             ln -sfn "$PWD/{0}" "$WINEPREFIX/dosdevices/{1}")sh",
                        folder, device));
  }

  void putImageRecipe(const std::string& file, const std::string& image) const {
    const nlohmann::json recipe = {{"skerry", 2},
                                   {"layers", {{{"type", "image"}, {"path", image}}}}};
    put(file, recipe.dump());
  }

  static std::string imageIn(const std::string& recipe) {
    return nlohmann::json::parse(contentOf(recipe))["layers"][0]["path"];
  }
};

TEST_F(OnWindows, ExportsHaveTheBytesThatTheyHaveOnLinux) {
  printed(fmt::format(R"(set -e; mkdir linux windows
      write() {{
        "$1" recipe harbor >harbor.json
        for engine in unreal unity godot blender gis; do
          "$1" export harbor.json --for $engine --extent 1500 --size ${{sizes[$engine]}} -o $engine
        done
        "$1" export alps --tiles 2x1 --size 17 --format obj -o tiles
        for file in a.asc a.csv a.geojson; do "$1" export harbor --extent 900 -o $file; done
      }}
      declare -A sizes=([unreal]=127 [unity]=65 [godot]=64 [blender]=33 [gis]=33)
      (cd linux && write {}) >log
      (cd windows && write skerry) >log
      diff -r linux windows >&2)",
                      native));
}

TEST_F(OnWindows, ARecipeKeepsItsImagesOnItsWayToLinuxAndBack) {
  printed("mkdir -p 'île/山' worlds && skerry export hills.json -o 'île\\山\\a.png' --size 9");
  putImageRecipe("a.json", "île\\山\\a.png");
  printed("skerry recipe a.json -o 'worlds\\b.json' && skerry recipe a.json >c.json");
  EXPECT_EQ(imageIn("worlds/b.json"), "../île/山/a.png");
  EXPECT_EQ(imageIn("c.json"), "île/山/a.png");
  const std::string expected = printed("skerry sample a.json --at 5,5");
  for (const char* recipe : {"a.json", "worlds/b.json"})
    EXPECT_EQ(printed(fmt::format("{} sample {} --at 5,5", native, recipe)), expected) << recipe;
}

TEST_F(OnWindows, DrivesAndSharesHoldRecipesAndTheirImages) {
  mount("drive", "q:");
  mount("share", "unc/nas/maps");
  printed(R"(set -e
      skerry export hills.json -o 'Q:\a.png' --size 9
      skerry export 'q:/a.png' -o '\\nas\maps\new\deep' --tiles 2x1 --size 9
      skerry export 'q:/a.png' -o '\\nas\maps\new\deep' --tiles 2x1 --size 9 --resume | grep '2 kept')");
  putImageRecipe("drive/a.json", "a.png");
  putImageRecipe("share/b.json", "new/deep/height_x0_y0.png");
  printed(R"(set -e
      skerry recipe 'Q:\a.json' -o '\\nas\maps\far.json'
      skerry recipe '\\nas\maps\b.json' -o '\\nas\maps\new\near.json'
      skerry recipe '\\nas\maps\b.json' -o 'Q:\far.json')");
  EXPECT_EQ(imageIn("share/new/near.json"), "deep/height_x0_y0.png");
  EXPECT_EQ(imageIn("share/far.json"), "Q:/a.png");
  EXPECT_EQ(printed(R"(skerry sample '\\nas\maps\far.json' --at 0,0)"),
            printed(R"(skerry sample 'Q:\a.json' --at 0,0)"));
  EXPECT_EQ(printed(R"(skerry sample 'Q:\far.json' --at 0,0)"),
            printed(R"(skerry sample '\\nas\maps\b.json' --at 0,0)"));
  expectOneLineError(R"(skerry recipe 'Q:\no\such.json')", 2, R"("Q:\no\such.json")");
}

TEST_F(OnWindows, PathsMayBeLongerThan260Characters) {
  const std::string part(120, 'n');
  const std::string folder = fmt::format("{0}/{0}/{0}/山", part);
  for (const char* format : {"png", "tif", "exr", "r32"}) {
    const std::string tiles = fmt::format("{}/{}", folder, format);
    const std::string command = fmt::format(
        "skerry export hills.json --tiles 2x1 --size 9 --format {} -o {}", format, tiles);
    printed(command);
    EXPECT_THAT(printed(command + " --resume"), HasSubstr("2 kept"));
    putImageRecipe(tiles + "/a.json", fmt::format("height_x0_y0.{}", format));
    EXPECT_EQ(printed(fmt::format("skerry sample {}/a.json --at 0,0", tiles)),
              printed(fmt::format("{} sample {}/a.json --at 0,0", native, tiles)));
  }
}

TEST_F(OnWindows, NamesThatItForbidsAreRefused) {
  for (const char* name : {"a:b.png", "what?.png", "a|b.png", "nul.png"}) {
    const Outcome outcome = run(fmt::format("skerry export hills.json --size 9 -o './{}'", name));
    EXPECT_EQ(outcome.status, 1) << name;
    EXPECT_THAT(outcome.err, HasSubstr("cannot write")) << name;
  }
  EXPECT_THAT(namesIn(), ElementsAre("hills.json"));
}

TEST_F(OnWindows, ASourceIsKnownInAnyCase) {
  printed("skerry export hills.json -o hill.png --size 9");
  expectOneLineError("skerry compare hill.png -o HILL.PNG", 2, "would replace");
}

TEST_F(OnWindows, AFileThatAnotherProgramHoldsIsWaitedForAndNeverDamaged) {
  put("a.png", "earlier");
  const std::string hold = "coproc hold_file a.png; read -ru ${COPROC[0]}\n";
  expectOneLineError(hold + "skerry export hills.json -o a.png --size 9", 1, "has it open");
  EXPECT_EQ(contentOf("a.png"), "earlier");
  EXPECT_THAT(namesIn(), ElementsAre("a.png", "hills.json"));

  printed(hold + R"(skerry export hills.json -o a.png --size 9 & pid=$!
      until [[ -n $(find . -name '*.part' -size +0) ]]; do kill -0 $pid || exit 99; sleep 0.01; done
      kill $COPROC_PID; wait $pid)");
  EXPECT_THAT(contentOf("a.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(OnWindows, PatternsNameTheFilesThatTheyFit) {
  for (const int west : {0, 200}) {
    put(fmt::format("tile{}.asc", west),
        fmt::format("ncols 2\nnrows 2\nxllcorner {}\nyllcorner 0\ncellsize 100\n1 1 1 1", west));
  }
  printed("skerry import 'tile*.asc' -o out.json");
  EXPECT_EQ(nlohmann::json::parse(contentOf("out.json"))["region"]["extent"], 300);
  expectOneLineError("skerry import 'none*.asc' -o out.json", 2, "none*.asc");
}

// `script` gives it a terminal, for which Wine makes a console.
TEST_F(OnWindows, AConsoleShowsProgressAndAnyLetterAndTakesCtrlC) {
  EXPECT_THAT(printed(R"(script -qc "skerry export hills.json --size 9 -o 'île.png'" /dev/null)"),
              HasSubstr("île.png"));
  EXPECT_THAT(printed(R"(script -qc "skerry recipe 'Höhe.json'" /dev/null)"), HasSubstr("Höhe"));
  printed(R"((until grep -qs '%' ../shown; do sleep 0.05; done; printf '\3'
              until grep -qs 'cancelled' ../shown; do sleep 0.05; done) |
      timeout 120 script -qfc 'skerry export hills.json -o a.png --size 40000' ../shown; true)");
  EXPECT_THAT(contentOf("../shown"), HasSubstr("cancelled"));
  EXPECT_THAT(namesIn(), ElementsAre("hills.json", "île.png"));
}

}  // namespace
}  // namespace skerry
