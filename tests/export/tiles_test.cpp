#include <map>
#include <nlohmann/json.hpp>

#include "support/export_fixture.h"

namespace skerry {
namespace {

class Tiles : public ExportTest {
 protected:
  Tiles() {
    request.tiles = Tiling{.columns = 3, .rows = 2};
    setSize(17, 9);
    // Across both axes, at a step that is no round number.
    set("region.center=-100.3,77.7");
    set("region.extent=1000.1");
  }

  /// The tiles that a resumed export writes again.
  std::vector<std::string> redone() {
    request.tiles->resume = true;
    std::vector<std::string> names;
    for (const std::filesystem::path& file : write("out").files) {
      if (file.extension() != ".json") names.push_back(file.filename());
    }
    return names;
  }

  static std::map<std::string, std::string> contentsOf(const std::filesystem::path& folder) {
    std::map<std::string, std::string> contents;
    for (const std::string& name : namesIn(folder)) contents[name] = contentOf(folder / name);
    return contents;
  }
};

TEST_F(Tiles, AreWindowsIntoOneMosaic) {
  request.format = Format::R32;
  for (const int shared : {1, 0}) {
    request.tiles->edges = shared == 1 ? TileEdges::Shared : TileEdges::Separate;
    setSize(17, 9);
    write("out");
    setSize(3 * (17 - shared) + shared, 2 * (9 - shared) + shared);
    const std::vector<float> mosaic = probe();
    for (int tile = 0; tile < 6; ++tile) {
      const auto values = arrayIn<float>(fmt::format("out/height_x{}_y{}.r32", tile % 3, tile / 3));
      ASSERT_EQ(values.size(), 17 * 9);
      for (int i = 0; i < 17 * 9; ++i) {
        const int row = tile / 3 * (9 - shared) + i / 17;
        ASSERT_EQ(values[i], mosaic[row * request.width + tile % 3 * (17 - shared) + i % 17]);
      }
    }
  }
}

TEST_F(Tiles, HaveChecksumsThatSha256sumConfirms) {
  write("out");
  const auto manifest = nlohmann::json::parse(contentOf("out/manifest.json"));
  std::string sums;
  for (const auto& tile : manifest["tiles"]) {
    const auto& file = tile["files"][0];
    sums += file["sha256"].get<std::string>() + "  " + file["name"].get<std::string>() + "\n";
  }
  EXPECT_EQ(manifest["tiles"].size(), 6);
  put("sums", sums);
  outputOf("cd out && sha256sum --check --strict ../sums");
}

TEST_F(Tiles, OpenAgainAtTheirOwnRegion) {
  set("region.center=0,0");
  set("region.extent=480");
  write("out");
  const Settings region = loadRecipe("out/height_x2_y1.png").recipe.region;
  EXPECT_EQ(region.get<Vec2>("center"), (Vec2{160, -40}));
  EXPECT_EQ(region.number("extent"), 160);
}

TEST_F(Tiles, ResumeRedoesOnlyWhatIsMissingOrDamaged) {
  write("out");
  const auto whole = contentsOf("out");
  EXPECT_THAT(redone(), IsEmpty());

  std::filesystem::remove("out/height_x1_y0.png");
  std::string damaged = whole.at("height_x2_y1.png");
  damaged[damaged.size() / 2] ^= 1;
  put("out/height_x2_y1.png", damaged);
  EXPECT_THAT(redone(), ElementsAre("height_x1_y0.png", "height_x2_y1.png"));
  EXPECT_EQ(contentsOf("out"), whole);

  put("out/manifest.json", whole.at("manifest.json").substr(0, 500));
  EXPECT_EQ(redone().size(), 6);
}

TEST_F(Tiles, ResumeRedoesTilesOfAnotherRequest) {
  request.format = Format::R16;
  write("out");
  for (const char* change : {"hills.octaves=5", "world.height_max=1000", "region.extent=999"}) {
    set(change);
    EXPECT_EQ(redone().size(), 6) << change;
  }
  setSize(9, 17);
  EXPECT_EQ(redone().size(), 6);
  request.tiles->edges = TileEdges::Separate;
  EXPECT_EQ(redone().size(), 6);
  request.threads = 1;
  EXPECT_THAT(redone(), IsEmpty());
}

TEST_F(Tiles, ResumeNoticesAChangedSourceImage) {
  put("source.r32", asBytes<float>({1, 2, 3, 4}));
  setLayers(R"({"type": "image", "path": "source.r32"})");
  write("out");
  const auto time = std::filesystem::last_write_time("source.r32");
  put("source.r32", asBytes<float>({1, 2, 3, 4}));
  EXPECT_THAT(redone(), IsEmpty());
  put("source.r32", asBytes<float>({1, 2, 3, 5}));
  std::filesystem::last_write_time("source.r32", time);
  EXPECT_EQ(redone().size(), 6);
}

TEST_F(Tiles, ResumeKeepsWhatAnInterruptedRunFinished) {
  request.output = "out";
  const auto hasThirdTile = [] { return std::filesystem::exists("out/height_x2_y0.png"); };
  EXPECT_THROW(runExport(request, cpu, {.isCancelled = hasThirdTile}), Cancelled);
  EXPECT_THAT(redone(), ElementsAre("height_x0_y1.png", "height_x1_y1.png", "height_x2_y1.png"));
  write("once");
  EXPECT_EQ(contentsOf("out"), contentsOf("once"));
}

TEST_F(Tiles, ShardsShareOutTheTilesAndMergeIntoOneManifest) {
  write("once");
  request.tiles->shardCount = 4;
  std::size_t written = 0;
  for (int shard = 4; shard >= 1; --shard) {
    request.tiles->shard = shard;
    written += redone().size();
  }
  EXPECT_EQ(written, 6);
  request.tiles->shardCount = 1;
  EXPECT_THAT(redone(), IsEmpty());
  EXPECT_EQ(contentsOf("out"), contentsOf("once"));
}

TEST_F(Tiles, OfSeveralMapsShareAFolder) {
  write("out");
  request.map = "color";
  EXPECT_THAT(redone(), Contains("color_x2_y1.png"));
  request.map = "height";
  EXPECT_THAT(redone(), IsEmpty());
}

TEST_F(Tiles, ThatMakeNoSenseAreRefused) {
  request.tiles = Tiling{.shard = 5, .shardCount = 4};
  EXPECT_THAT(refusal("out"), HasSubstr("no shard 5/4"));
  request.tiles = Tiling{.columns = 100000, .rows = 100000};
  EXPECT_THAT(refusal("out"), HasSubstr("1000000 tiles"));
  request.tiles = Tiling{.edges = TileEdges::Separate};
  request.format = Format::Glb;
  EXPECT_THAT(refusal("out"), HasSubstr("shared edges"));
  EXPECT_THAT(namesIn(), IsEmpty());
}

}  // namespace
}  // namespace skerry
