#include <pthread.h>

#include <array>
#include <clocale>
#include <cmath>
#include <regex>
#include <thread>

#include "engine/recipe/plan.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "skerry/skerry.h"
#include "support/scratch.h"

namespace skerry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using OwnedWorld = std::unique_ptr<skerry_world, void (*)(skerry_world*)>;

constexpr const char* imageJson = R"({"skerry": 1, "layers": [
    {"id": "dem", "type": "image", "path": "île.png", "extent": 10, "low": 100, "high": 200}]})";

class CApi : public ScratchTest {
 protected:
  OwnedWorld create(const char* recipe, const skerry_options* options = nullptr) {
    return {skerry_world_create_with_options(recipe, options, error.data(), error.size()),
            skerry_world_destroy};
  }

  static std::vector<float> grid(const OwnedWorld& world, const char* channel, int width,
                                 int height) {
    std::vector<float> values(static_cast<std::size_t>(width) * height);
    EXPECT_EQ(skerry_sample_grid(world.get(), channel, -5, 5, 10, width, height, values.data()), 0)
        << skerry_last_error();
    return values;
  }

  std::array<char, 300> error = {};
  OwnedWorld hills = create(hillsJson);
};

TEST_F(CApi, ReadsRecipesTheSameInAnyLocaleThatTheGameSets) {
  // A decimal comma, a dotless lower-case I, and a decimal point of two bytes.
  for (const auto& [name, charset] : {std::pair{"tr_TR", "ISO-8859-9"}, {"ps_AF", "UTF-8"}}) {
    const auto folder = std::filesystem::current_path();
    outputOf(fmt::format("localedef -i {0} -f {1} '{2}/{0}'", name, charset, folder.string()));
    setenv("LOCPATH", folder.c_str(), 1);
    ASSERT_NE(std::setlocale(LC_ALL, name), nullptr);
    const OwnedWorld world = create(
        R"({"skerry": 1, "layers": [{"type": "constant", "value": -12.75, "blend": "MIN"}]})");
    EXPECT_STRNE(std::localeconv()->decimal_point, ".");
    std::setlocale(LC_ALL, "C");
    unsetenv("LOCPATH");
    EXPECT_THAT(grid(world, "height", 1, 1), ElementsAre(-12.75)) << name;
  }
}

TEST_F(CApi, CountsScatterAndFillsNoMoreThanTheRoomGiven) {
  const OwnedWorld world = create(formatRecipe(*findPreset("woodland")).c_str());
  std::size_t count = 0;
  ASSERT_EQ(skerry_scatter(world.get(), 200, -500, 500, -200, nullptr, 0, &count), SKERRY_OK);
  ASSERT_GT(count, 100U);
  std::vector<skerry_item> items(count);
  ASSERT_EQ(
      skerry_scatter(world.get(), 200, -500, 500, -200, items.data(), items.size() - 1, &count),
      SKERRY_OK);
  EXPECT_EQ(count, items.size());
  EXPECT_EQ(items.back().size, 0);

  const std::array place{items[0].x, items[0].y};
  float height = 0;
  skerry_sample_points(world.get(), "height", place.data(), 1, &height);
  EXPECT_EQ(items[0].height, height);
  EXPECT_EQ(items[0].kind, SKERRY_ITEM_TREE);
  EXPECT_STREQ(skerry_scatter_layer_id(world.get(), items[count - 2].layer), "rocks");
  EXPECT_EQ(skerry_scatter_layer_id(world.get(), 2), nullptr);
  EXPECT_EQ(skerry_scatter(world.get(), 1, 0, 0, 1, nullptr, 0, &count), SKERRY_ERROR_ARGUMENT);
  EXPECT_EQ(skerry_scatter(world.get(), 0, 0, 1, 1, nullptr, 1, &count), SKERRY_ERROR_ARGUMENT);
}

TEST_F(CApi, GivesTheEnginesValuesForEveryPresetAndChannel) {
  const std::vector<Coordinate> columns = {toCoordinate(-5), toCoordinate(5), toCoordinate(15)};
  const std::vector<Coordinate> rows = {toCoordinate(5), toCoordinate(-5)};
  const CpuBackend cpu;
  for (const std::string& name : presetNames()) {
    const Plan plan(*findPreset(name));
    const OwnedWorld world = create(formatRecipe(*findPreset(name)).c_str());
    ASSERT_EQ(skerry_channel_count(world.get()), plan.channels().size()) << error.data();
    for (int k = 0; const char* channel = skerry_channel_name(world.get(), k); ++k) {
      EXPECT_EQ(grid(world, channel, 3, 2),
                cpu.sample(plan.program(channel), Samples::grid(columns, rows)));
    }
  }
}

TEST_F(CApi, GridsOfAnyWidthEqualPointsAndStayInTheirBuffers) {
  constexpr float guard = -12345;
  for (const int width : {1, 2, 7, 8, 15, 16, 17, 32, 33, 6000}) {
    std::vector<double> xy;
    for (int j = 0; j < 3; ++j) {
      for (int i = 0; i < width; ++i) xy.insert(xy.end(), {-1e9 + i * 0.3, 1e9 - j * 0.3});
    }
    std::vector<float> fromGrid(3 * width + 17, guard);
    std::vector<float> fromPoints = fromGrid;
    ASSERT_EQ(skerry_sample_grid(hills.get(), "height", -1e9, 1e9, 0.3, width, 3, &fromGrid[1]), 0);
    ASSERT_EQ(skerry_sample_points(hills.get(), "height", xy.data(), xy.size() / 2, &fromPoints[1]),
              0);
    EXPECT_EQ(fromGrid, fromPoints);
    EXPECT_EQ(std::count(fromGrid.begin(), fromGrid.end(), guard), 17);
  }
}

TEST_F(CApi, NormalsAreTheThreeChannelsSideBySide) {
  const std::array<double, 4> xy = {-5, 5, 5, 5};
  std::array<float, 6> normals = {};
  ASSERT_EQ(skerry_sample_normals(hills.get(), xy.data(), 2, normals.data()), SKERRY_OK);
  const auto east = grid(hills, "normal_x", 2, 1);
  const auto north = grid(hills, "normal_y", 2, 1);
  const auto up = grid(hills, "normal_z", 2, 1);
  EXPECT_THAT(normals, ElementsAre(east[0], north[0], up[0], east[1], north[1], up[1]));
}

TEST_F(CApi, AnswersQueries) {
  EXPECT_STREQ(skerry_version(), SKERRY_VERSION);
  EXPECT_STREQ(skerry_biome_name(6), "tundra");
  EXPECT_EQ(skerry_biome_name(-1), nullptr);
  EXPECT_EQ(skerry_biome_name(skerry_biome_count()), nullptr);
  double low = 0;
  double high = 0;
  ASSERT_EQ(skerry_channel_range(hills.get(), "height", &low, &high), SKERRY_OK);
  EXPECT_EQ(low, -500);
  EXPECT_EQ(high, 1500);
}

TEST_F(CApi, CallsOverlapWithATinyCacheAndStartNoThreads) {
  const std::size_t threadsBefore = namesIn("/proc/self/task").size();
  const std::string recipe = formatRecipe(*findPreset(defaultPreset));
  const OwnedWorld prepared = create(recipe.c_str());
  ASSERT_EQ(skerry_prepare_region(prepared.get(), -5, -995, 995, 5), SKERRY_OK);
  const std::vector<float> expected = grid(prepared, "height", 100, 100);
  EXPECT_EQ(namesIn("/proc/self/task").size(), threadsBefore);

  const skerry_options options = {.size = sizeof options, .cache_bytes = 1};
  const OwnedWorld shared = create(recipe.c_str(), &options);
  std::array<std::jthread, 4> threads;
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] { EXPECT_EQ(grid(shared, "height", 100, 100), expected); });
  }
}

TEST_F(CApi, ExplainsABadRecipeInAnyBuffer) {
  EXPECT_FALSE(create(R"({"skerry": 1, "layers": [{"type": "noise", "octave": 2}]})"));
  EXPECT_THAT(error.data(), HasSubstr("octaves"));
  EXPECT_FALSE(create(nullptr));
  EXPECT_EQ(skerry_world_create("{", nullptr, 100), nullptr);

  const char* accented = R"({"skerry": 1, "layers": [], "éééé": 1})";
  for (std::size_t room = 0; room < 24; ++room) {
    std::string buffer(32, '!');
    EXPECT_EQ(skerry_world_create(accented, buffer.data(), room), nullptr);
    EXPECT_EQ(buffer.substr(room), std::string(32 - room, '!'));
    EXPECT_EQ(buffer.find('\0') < room, room > 0);
    EXPECT_EQ(buffer.find(std::string("\xC3") + '\0'), std::string::npos);
  }
}

TEST_F(CApi, RefusesBadArgumentsWithAMessage) {
  float out = 0;
  const std::array<double, 2> nowhere = {0, NAN};
  const auto expectRefused = [](int status, const char* cause) {
    EXPECT_EQ(status, SKERRY_ERROR_ARGUMENT) << cause;
    EXPECT_THAT(skerry_last_error(), HasSubstr(cause));
  };
  const skerry_world* world = hills.get();
  expectRefused(skerry_sample_grid(nullptr, "height", 0, 0, 1, 1, 1, &out), "world is null");
  expectRefused(skerry_sample_grid(world, nullptr, 0, 0, 1, 1, 1, &out), "channel is null");
  expectRefused(skerry_sample_grid(world, "height", 0, 0, 1, 1, 1, nullptr), "out is null");
  expectRefused(skerry_sample_grid(world, "depth", 0, 0, 1, 1, 1, &out), "depth");
  expectRefused(skerry_sample_grid(world, "height", 0, 0, 1, -1, 1, &out), "-1x1");
  expectRefused(skerry_sample_grid(world, "height", 0, 0, NAN, 1, 1, &out), "step");
  expectRefused(skerry_sample_grid(world, "height", 0, 0, 0, 2, 1, &out), "step");
  expectRefused(skerry_sample_grid(world, "height", 0, 0, 1, INT32_MAX, 1, &out), "outside");
  expectRefused(skerry_sample_points(world, "height", nowhere.data(), 1, &out), "outside");
  expectRefused(skerry_sample_points(world, "height", nullptr, 1, &out), "xy is null");
  expectRefused(skerry_sample_normals(nullptr, nowhere.data(), 1, &out), "world is null");
  expectRefused(skerry_prepare_region(world, 1, 0, -1, 0), "inside out");
  expectRefused(skerry_prepare_region(world, 0, 0, INFINITY, 0), "outside");

  EXPECT_EQ(skerry_sample_points(world, "height", nullptr, 0, nullptr), SKERRY_OK);
  EXPECT_EQ(skerry_sample_grid(world, "height", 0, 0, 1, 0, 5, nullptr), SKERRY_OK);
  skerry_world_destroy(nullptr);
}

TEST_F(CApi, TakesAnImagesPixelsFromTheGame) {
  EXPECT_EQ(skerry_world_create(imageJson, error.data(), error.size()), nullptr);
  EXPECT_THAT(error.data(), testing::AllOf(HasSubstr("\"dem\""), HasSubstr("image")));

  std::array<float, 4> pixels = {0, 0.25, NAN, 1};
  skerry_image image = {2, 2, pixels.data()};
  const auto load = [](void* source, const char* path, skerry_image* wanted) {
    EXPECT_STREQ(path, "île.png");
    *wanted = *static_cast<skerry_image*>(source);
    return 0;
  };
  const skerry_options options = {.size = sizeof options, .load_image = load, .user_data = &image};
  const OwnedWorld fractions = create(imageJson, &options);
  image.in_metres = 1;
  const OwnedWorld metres = create(imageJson, &options);
  pixels = {};
  EXPECT_THAT(grid(fractions, "height", 2, 2), ElementsAre(100, 125, 0, 200));
  EXPECT_THAT(grid(metres, "height", 2, 2), ElementsAre(0, 0.25, 0, 1));

  image.width = -2;
  EXPECT_FALSE(create(imageJson, &options));
  image = {};
  EXPECT_FALSE(create(imageJson, &options));
  EXPECT_THAT(error.data(), HasSubstr("île.png"));
}

TEST_F(CApi, RefusesFractionsForAnImageWhoseValuesAreMetres) {
  const auto load = [](void*, const char*, skerry_image* image) {
    static constexpr std::array<float, 2> pixels = {0, 1};
    *image = {2, 1, pixels.data()};
    return 0;
  };
  const skerry_options options = {.size = sizeof options, .load_image = load};
  EXPECT_FALSE(create(
      R"({"skerry": 2, "layers": [{"type": "image", "path": "a.png", "values": "terrarium"}]})",
      &options));
  EXPECT_THAT(error.data(), HasSubstr("in_metres"));
}

TEST_F(CApi, ReadsOnlyAsMuchOfTheOptionsAsTheirSizeSays) {
  struct {
    skerry_options known;
    std::size_t future;
  } newer = {{.size = sizeof newer}, 0};
  EXPECT_TRUE(create(hillsJson, &newer.known));
  newer.future = 1;
  EXPECT_FALSE(create(hillsJson, &newer.known));

  skerry_options older = {.size = offsetof(skerry_options, load_image)};
  older.load_image = [](void*, const char*, skerry_image*) { return 1; };
  EXPECT_FALSE(create(imageJson, &older));
  EXPECT_THAT(error.data(), HasSubstr("needs its pixels"));
  older.size = 0;
  EXPECT_FALSE(create(hillsJson, &older));
  EXPECT_THAT(error.data(), HasSubstr("sizeof"));
}

TEST_F(CApi, NeedsNoMoreStackThanItsDocsSay) {
  const auto sampleEveryPreset = [](void*) -> void* {
    for (const std::string& name : presetNames()) {
      const OwnedWorld world(
          skerry_world_create(formatRecipe(*findPreset(name)).c_str(), nullptr, 0),
          skerry_world_destroy);
      std::array<float, 4> colors{};
      EXPECT_EQ(skerry_sample_grid(world.get(), "color", 0, 0, 1, 2, 2, colors.data()), SKERRY_OK)
          << name;
    }
    return nullptr;
  };
  pthread_attr_t small;
  pthread_attr_init(&small);
  ASSERT_EQ(pthread_attr_setstacksize(&small, std::size_t{64} << 10), 0);
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &small, sampleEveryPreset, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&small);
}

TEST_F(CApi, IsAllThatTheLibraryExports) {
  const auto matches = [](const std::string& text, const std::regex& pattern) {
    return std::set<std::string>(std::sregex_token_iterator(text.begin(), text.end(), pattern, 1),
                                 {});
  };
  const auto declared =
      matches(contentOf(SKERRY_SOURCE_DIR "/src/engine/runtime/include/skerry/skerry.h"),
              std::regex(R"(SKERRY_API [a-z_0-9* ]+ (skerry_\w+)\()"));
  EXPECT_THAT(declared, testing::Contains("skerry_sample_grid"));
  EXPECT_EQ(matches(outputOf("nm -D --defined-only '" SKERRY_LIBRARY "'"), std::regex(" (\\S+)\n")),
            declared);
  EXPECT_THAT(
      matches(outputOf("objdump -p '" SKERRY_LIBRARY "'"), std::regex("NEEDED +lib([^.]+)")),
      testing::IsSubsetOf({"c", "m", "gcc_s", "stdc++", "fmt", "hwy", "png16", "tiff"}));
}

}  // namespace
}  // namespace skerry
