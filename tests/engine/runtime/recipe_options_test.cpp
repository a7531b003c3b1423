// Presets, overrides and image files, through the C API.

#include <array>

#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "skerry/skerry.h"
#include "support/scratch.h"

namespace skerry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class CApiOptions : public ScratchTest {
 protected:
  ~CApiOptions() override { skerry_world_destroy(world); }

  /// The error, or an empty string.
  std::string open(const std::string& recipe, const std::vector<const char*>& overrides = {}) {
    const skerry_options options = {.size = sizeof options,
                                    .user_data = this,
                                    .read_file = readFromDisk,
                                    .overrides = overrides.data(),
                                    .override_count = overrides.size()};
    std::array<char, 600> error = {};
    skerry_world_destroy(world);
    world = skerry_world_create_with_options(recipe.c_str(), &options, error.data(), error.size());
    return error.data();
  }

  std::string openImage(const std::string& path, const std::string& keys = "") {
    return open(fmt::format(R"({{"skerry": 2, "layers": [{{"id": "map", "type": "image",
        "path": "{}", "extent": 10, "low": 0, "high": 65535{}}}]}})",
                            path, keys));
  }

  /// At the pixels of an image of 2x2.
  std::array<float, 4> corners() const {
    std::array<float, 4> heights = {};
    EXPECT_EQ(skerry_sample_grid(world, "height", -5, 5, 10, 2, 2, heights.data()), SKERRY_OK);
    return heights;
  }

  void convertWithGdal(const std::string& numbers, const std::string& arguments) const {
    put("grid.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n" + numbers + "\n");
    outputOf("gdal_translate -q grid.asc " + arguments);
  }

  skerry_world* world = nullptr;
  std::vector<std::string> pathsRead;

 private:
  static int readFromDisk(void* test, const char* path, const void** bytes, std::size_t* size) {
    auto& self = *static_cast<CApiOptions*>(test);
    self.pathsRead.emplace_back(path);
    if (!std::filesystem::exists(path)) return 1;
    self.bytes_ = contentOf(path);
    *bytes = self.bytes_.data();
    *size = self.bytes_.size();
    return 0;
  }

  std::string bytes_;
};

TEST_F(CApiOptions, OpenEveryListedPresetByName) {
  std::vector<std::string> names;
  for (int i = 0; i < skerry_preset_count(); ++i) {
    names.emplace_back(skerry_preset_name(i));
    ASSERT_EQ(open(names.back()), "");
    EXPECT_EQ(parseRecipe(skerry_world_recipe(world)), *findPreset(names.back()));
  }
  EXPECT_EQ(names, presetNames());
  EXPECT_EQ(skerry_preset_name(-1), nullptr);
  EXPECT_EQ(skerry_preset_name(skerry_preset_count()), nullptr);
  EXPECT_EQ(skerry_world_recipe(nullptr), nullptr);
  EXPECT_THAT(open("alpes"), AllOf(HasSubstr("no preset named \"alpes\""), HasSubstr("alps, ")));
  EXPECT_THAT(open("maps/world.json"), HasSubstr("opens no files"));
}

TEST_F(CApiOptions, OverridesGiveTheTerrainOfAnEditedRecipe) {
  Recipe edited = parseRecipe(hillsJson);
  edited.seed = UINT32_MAX;
  edited.layers[0].settings.set("amplitude", 50.0);
  ASSERT_EQ(open(formatRecipe(edited)), "");
  const std::array expected = corners();

  ASSERT_EQ(open(hillsJson), "");
  EXPECT_NE(corners(), expected);
  ASSERT_EQ(open(hillsJson, {"hills.amplitude=1", "seed=4294967295", "hills.amplitude=50"}), "");
  EXPECT_EQ(corners(), expected);
  EXPECT_EQ(skerry_world_recipe(world), formatRecipe(edited));
}

TEST_F(CApiOptions, ABadOverrideIsNamed) {
  for (const char* seed : {"seed=-1", "seed=4294967296", "seed=1.5", "seed="})
    EXPECT_THAT(open(hillsJson, {seed}), HasSubstr("the seed must be a whole number")) << seed;
  EXPECT_THAT(open(hillsJson, {"hills.octave=2"}),
              AllOf(HasSubstr("the override \"hills.octave=2\""), HasSubstr("octaves")));
  EXPECT_THAT(open(hillsJson, {"seed=1", nullptr}), HasSubstr("overrides[1] is null"));
}

TEST_F(CApiOptions, DecodeTheFilesThatTheGameReads) {
  const auto near = [](float value) { return testing::FloatNear(value, 0.01F); };
  convertWithGdal("0 1000 20000 65535", "-ot UInt16 map.png");
  ASSERT_EQ(openImage("map.png"), "");
  EXPECT_THAT(corners(), ElementsAre(0, near(1000), near(20000), 65535));

  convertWithGdal("0 1000 20000 65535", "-ot UInt16 -of ENVI map.r16");
  ASSERT_EQ(openImage("map.r16"), "");
  EXPECT_THAT(corners(), ElementsAre(0, near(1000), near(20000), 65535));

  for (const std::string how : {"", "-co COMPRESS=LZW -co TILED=YES", "-co NBITS=16",
                                "-co COMPRESS=DEFLATE -co PREDICTOR=3", "-co ENDIANNESS=BIG"}) {
    convertWithGdal("-1.5 0.000030517578125 -99 2047", "-ot Float32 -a_nodata -99 map.TIF " + how);
    ASSERT_EQ(openImage("map.TIF"), "") << how;
    EXPECT_THAT(corners(), ElementsAre(-1.5, 0x1p-15, 0, 2047)) << how;
  }
}

TEST_F(CApiOptions, AFileThatTwoLayersShareIsReadOnce) {
  put("map.r16", "abcdefgh");
  EXPECT_EQ(open(R"({"skerry": 2, "layers": [{"id": "a", "type": "image", "path": "map.r16"},
                                             {"id": "b", "type": "image", "path": "map.r16"}]})"),
            "");
  EXPECT_THAT(pathsRead, ElementsAre("map.r16"));
}

TEST_F(CApiOptions, AFileThatCannotBeDecodedIsNamedWithTheCause) {
  convertWithGdal("1 2 3 4", "-ot UInt16 whole.png");
  convertWithGdal("1 2 3 4", "whole.tif");
  put("cut.png", contentOf("whole.png").substr(0, 45));
  put("cut.tif", contentOf("whole.tif").substr(0, 30));
  put("empty.png", "");
  for (const auto& [path, cause] : {std::pair{"cut.png", "cut short"},
                                    {"cut.tif", "not a sound TIFF"},
                                    {"empty.png", "it is empty"},
                                    {"absent.png", "read_file could not"},
                                    {"map.exr", "decodes only .png"}}) {
    EXPECT_THAT(openImage(path), AllOf(HasSubstr("\"map\""), HasSubstr(path), HasSubstr(cause)));
  }
  EXPECT_THAT(openImage("whole.tif", R"(, "values": "mapbox")"), HasSubstr("only a PNG"));
}

}  // namespace
}  // namespace skerry
