#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "engine/core/color.h"
#include "engine/layers/biome.h"
#include "engine/recipe/presets.h"
#include "export/map.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

class Maps : public ExportTest {
 protected:
  std::vector<float> exported(const std::string& map, const std::string& file = "map.png") {
    request.map = map;
    write(file);
    return file.ends_with(".exr") ? readWithOiio(file) : readWithGdal(file);
  }

  // A plane that rises by 1 in 2 to the east, and by 1 in 1 to the north.
  void useSlopingPlane() {
    put("plane.r32", asBytes<float>({100, 150, 0, 50}));
    setLayers(R"({"type": "image", "path": "plane.r32", "extent": 100})");
    set("region.center=0,0");
    set("region.extent=10");
    setSize(2, 1);
  }
};

TEST_F(Maps, ColourIsEightBitSrgb) {
  std::vector<float> levels;
  for (const float sample : probe("color")) {
    const Color color = Color::fromSample(sample);
    for (const float level : {color.red, color.green, color.blue}) levels.push_back(level);
  }
  EXPECT_EQ(exported("color"), levels);
  EXPECT_EQ(exported("color", "map.tif"), levels);

  exported("color", "map.exr");
  outputOf("oiiotool map.exr --colorconvert linear sRGB --mulc 255 -o encoded.exr");
  EXPECT_THAT(readWithOiio("encoded.exr"), Pointwise(FloatNear(0.1F), levels));
}

TEST_F(Maps, PaintedWeightsSumTo255AndPaintHasThemAll) {
  setLayers(R"({"type": "constant", "value": 200}, {"type": "noise", "amplitude": 90},
      {"type": "path", "width": 400, "points": [[-3000, -900], [0, 300], [3000, 0]]},
      {"type": "biomes"}, {"type": "mask", "low": 215, "fade": 30},
      {"type": "paint", "material": "heather", "mask": "selection"},
      {"type": "brush", "kind": "material", "material": "sand",
       "strokes": [{"mode": "paint", "radius": 1500, "strength": 0.6, "points": [[0, 0]]}]})");
  std::vector<float> sums(std::size_t{65} * 33);
  for (const std::string& name : paintLayersOf(Plan(request.recipe))) {
    const std::vector<float> weights = exported(name, name + ".png");
    std::ranges::transform(sums, weights, sums.begin(), std::plus());
    if (name == "material_heather" || name == "material_road") {
      EXPECT_THAT(weights, Contains(255)) << name;
    }
  }
  EXPECT_THAT(sums, testing::Each(255));
}

// The normal is (-1, -2, 2) / 3, and bytes are (n + 1) / 2 × 255.
TEST_F(Maps, NormalsFollowEitherConvention) {
  useSlopingPlane();
  const auto near = [](float value) { return FloatNear(value, 0.51F); };
  EXPECT_THAT(exported("normal"),
              ElementsAre(85, near(42.5), near(212.5), 85, near(42.5), near(212.5)));
  EXPECT_NEAR(exported("normal", "map.exr")[1], -2.0 / 3, 1e-4);
  request.normals = NormalConvention::DirectX;
  EXPECT_THAT(exported("normal")[1], near(212.5));
  EXPECT_NEAR(exported("normal", "map.tif")[1], 2.0 / 3, 1e-4);
}

// The gradient is √1.25, which is 48.1897 degrees.
TEST_F(Maps, SlopeSpansNinetyDegrees) {
  useSlopingPlane();
  EXPECT_NEAR(exported("slope")[0], 48.1897 / 90 * 65535, 2);
  EXPECT_NEAR(exported("slope", "map.tif")[0], 48.1897, 2e-3);
}

TEST_F(Maps, BiomeIdsAreNotRescaledAndHaveALegend) {
  const std::vector<float> ids = probe("biome");
  ASSERT_GT(std::set(ids.begin(), ids.end()).size(), 1);
  EXPECT_EQ(exported("biome"), ids);
  write("map.r16");
  EXPECT_EQ(arrayIn<std::uint16_t>("map.r16"), std::vector<std::uint16_t>(ids.begin(), ids.end()));

  const auto legend = nlohmann::json::parse(contentOf("map_legend.json"))["biomes"];
  ASSERT_EQ(legend.size(), biomes().size());
  EXPECT_EQ(legend[6]["id"], 6);
  EXPECT_EQ(legend[6]["name"], "tundra");
}

TEST_F(Maps, WaterLiesWhereItsLevelIsAboveTheGround) {
  set("world.sea_level=20");
  std::vector<float> mask;
  for (const float height : probe()) mask.push_back(height < 20 ? 255 : 0);
  ASSERT_THAT(mask, AllOf(Contains(0), Contains(255)));
  EXPECT_EQ(exported("water"), mask);
}

TEST_F(Maps, AnyChannelMapsItsOwnRangeToFullScale) {
  setLayers(R"({"type": "constant", "output": "forest", "value": 0.25})");
  EXPECT_THAT(exported("forest"), testing::Each(16384));
}

TEST_F(Maps, WeightsSumToExactly255) {
  // Rounded one by one, sixths would sum to 252 or 258.
  std::string layers = R"({"type": "constant", "output": "material_none"})";
  for (const char letter : std::string("abcdef")) {
    layers += fmt::format(R"(, {{"type": "constant", "output": "material_{}", "value": {}}})",
                          letter, 1.0 / 6);
  }
  setLayers(layers);
  setSize(2, 1);
  std::vector<float> weights = exported("materials");
  weights.resize(4);
  for (const float weight : readWithGdal("map_2.png")) weights.push_back(weight);
  weights.resize(8);
  const auto sixth = FloatNear(42.5, 0.5);
  EXPECT_THAT(weights, ElementsAre(0, sixth, sixth, sixth, sixth, sixth, sixth, 0));
  EXPECT_EQ(std::accumulate(weights.begin(), weights.end(), 0.0F), 255);

  EXPECT_EQ(nlohmann::json::parse(contentOf("map_legend.json"))["materials"][5],
            nlohmann::json({{"name", "e"}, {"image", 2}, {"component", "G"}}));
  EXPECT_EQ(exported("material_d")[0], weights[4]);
  EXPECT_EQ(exported("material_e")[0], weights[5]);
}

TEST_F(Maps, EveryPresetsWeightsSumTo255) {
  for (const std::string& preset : presetNames()) {
    request.recipe = *findPreset(preset);
    const std::vector<std::string> materials = paintLayersOf(Plan(request.recipe));
    request.map = "materials";
    std::vector<float> sums(static_cast<std::size_t>(request.width) * request.height);
    for (const std::filesystem::path& file : write("map.png").files) {
      if (file.extension() != ".png") continue;
      const std::vector<float> weights = readWithGdal(file);
      for (std::size_t i = 0; i < weights.size(); ++i) sums.at(i / 4) += weights[i];
    }
    EXPECT_THAT(sums, testing::Each(255)) << preset;
  }
  EXPECT_THAT(namesIn(), Contains("map.png"));
}

TEST_F(Maps, EveryListedMapCanBeExported) {
  setSize(9, 9);
  for (const std::string& map : exportMaps(Plan(request.recipe))) {
    request.map = map;
    EXPECT_THAT(write(map + ".png").files, Contains(map + ".png"));
  }
}

TEST_F(Maps, ThatDoNotFitAreRefused) {
  request.map = "hieght";
  EXPECT_THAT(refusal("a.png"), AllOf(HasSubstr("hieght"), HasSubstr("height, color")));
  request.map = "color";
  EXPECT_THAT(refusal("a.r16"), HasSubstr("3 components"));
  EXPECT_THAT(refusal("a.glb"), HasSubstr("as an image"));
}

}  // namespace
}  // namespace skerry
