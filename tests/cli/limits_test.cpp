// Past a limit, a refusal that costs neither time nor memory.

#include "support/program_fixture.h"

namespace skerry {
namespace {

class LimitsUnderAMemoryCap : public ProgramTest {
 protected:
  static constexpr const char* caps = "ulimit -v 1000000 -t 20; ";

  static std::string recipeWith(const std::string& layers) {
    return fmt::format(R"({{"skerry": 1, "layers": [{}]}})", layers);
  }

  /// `layer` may hold {0}, a number that differs each time.
  static std::string repeated(const std::string& layer, int count) {
    std::string layers = R"({"type": "noise"})";
    for (int i = 0; i < count; ++i)
      layers += ", " + fmt::format(fmt::runtime(layer), 500 + 37 * i * i);
    return layers;
  }

  void expectRefused(const std::string& recipe, const std::string& cause) const {
    put("big.json", recipe);
    expectOneLineError(std::string(caps) + "skerry sample big.json --at 0,0", 2, cause);
  }

  void expectSampled(const std::string& recipe) const {
    put("big.json", recipe);
    EXPECT_TRUE(
        printedJson(std::string(caps) + "skerry sample big.json --at 0,0")["height"].is_number());
  }
};

TEST_F(LimitsUnderAMemoryCap, OnTheSizeAndNestingOfARecipe) {
  const std::string small = recipeWith("");
  expectSampled(small + std::string((64 << 20) - small.size(), ' '));
  expectRefused(small + std::string(64 << 20, ' '), "64 MiB");
  expectRefused(std::string(4 << 20, '['), "16 levels");
}

TEST_F(LimitsUnderAMemoryCap, OnListsAsLongAsARecipeCanHold) {
  std::string objects = "{}";
  std::string keys = R"("type": "noise")";
  for (int i = 0; i < 250'000; ++i) {
    objects += ",{},{},{},{}";
    keys += fmt::format(R"(,"k{}":0)", i);
  }
  expectRefused(recipeWith(objects), "more than 1000");
  expectRefused(recipeWith("{" + keys + "}"), "more than 1000");
}

TEST_F(LimitsUnderAMemoryCap, OnLayersOctavesAndCells) {
  expectSampled(recipeWith(repeated(R"({{"type": "noise", "octaves": 24}})", 255)));
  expectRefused(recipeWith(repeated(R"({{"type": "noise"}})", 256)), "256 layers");
  expectRefused(recipeWith(R"({"type": "noise", "octaves": 25})"), "1 to 24");
  expectSampled(recipeWith(R"({"type": "islands", "cells": 250000, "relaxation_passes": 1})"));
  expectRefused(recipeWith(R"({"type": "islands", "cells": 250001})"), "100 to 250000");
}

TEST_F(LimitsUnderAMemoryCap, OnWorkThatMultiplies) {
  expectRefused(recipeWith(repeated(R"({{"type": "gabor_erosion", "wavelength": {0}}})", 200)),
                "4096 steps");
  const std::string rounded =
      R"({{"type": "gabor_erosion", "style": "rounded", "wavelength": {0}}})";
  expectSampled(recipeWith(repeated(rounded, 3)));
  expectRefused(recipeWith(repeated(rounded, 4)), "at most 3");
  expectRefused(recipeWith(R"({"type": "islands", "layout": "endless", "size": 100},
                              {"type": "islands", "size": 100000}, {"type": "rivers"})"),
                "smaller ones");
}

TEST_F(LimitsUnderAMemoryCap, OnImagesBeforeTheyAreRead) {
  outputOf(
      "truncate -s 20000000000 huge.r16 && "
      "gdal_create -q -outsize 100000 100000 -co SPARSE_OK=YES -co TILED=YES huge.tif");
  for (const char* file : {"huge.r16", "huge.tif"}) {
    expectRefused(recipeWith(fmt::format(R"({{"type": "image", "path": "{}"}})", file)), "16385");
  }
}

TEST_F(LimitsUnderAMemoryCap, OnCoordinatesAndExports) {
  const std::pair<const char*, const char*> cases[] = {
      {"sample perlin --at 1000000001,0", "world"},
      {"export perlin -o a.png --center 1e9,0", "world"},
      {"export perlin -o a.png --size 1000000", "tiles"},
      {"export perlin -o a.glb --size 4098", "4097"},
      {"export perlin -o a --tiles 2000x2000", "tiles"}};
  for (const auto& [arguments, cause] : cases) {
    expectOneLineError(fmt::format("{}skerry {}", caps, arguments), 2, cause);
  }
}

using HugeSpans = ProgramTest;

TEST_F(HugeSpans, OfIslandsAreExplainedBeforeTheWorkStartsAndCanBeStopped) {
  const Outcome outcome = run(R"(
      skerry export archipelago -o a.png --extent 1e8 2>../warning & pid=$!
      until [[ -s ../warning ]]; do kill -0 $pid || exit 99; sleep 0.01; done
      kill -INT $pid; wait $pid; cat ../warning)");
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("warning: about "), HasSubstr("islands")));
  EXPECT_THAT(namesIn(), ElementsAre("hills.json"));
  EXPECT_EQ(run("skerry export archipelago -o a.r32 --size 33").err, "");
}

TEST_F(LimitsUnderAMemoryCap, AVastRegionOfWatershedsWarnsWithAnEstimate) {
  const auto outcome = run(R"(
      skerry export alps -o a.png --extent 1e6 2>../warning & pid=$!
      until [[ -s ../warning ]]; do kill -0 $pid || exit 99; sleep 0.01; done
      kill -INT $pid; wait $pid; cat ../warning)");
  EXPECT_THAT(outcome.out, testing::ContainsRegex("warning: about [0-9]+ (minutes|hours)"));
  EXPECT_EQ(run("skerry export alps -o a.r32 --size 33 --extent 500").err, "");
}

}  // namespace
}  // namespace skerry
