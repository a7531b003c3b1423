// No export loses a file that it was not asked to replace.

#include <future>
#include <latch>

#include "formats/picture.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

class SafeNames : public ExportTest {
 protected:
  SafeNames() { setSize(9, 9); }

  // Runs `second` while the export to `output` is halfway.
  void during(const std::string& output, const std::function<void()>& second) {
    ExportRequest first = request;
    first.output = output;
    std::latch begun(1);
    std::latch mayEnd(1);
    std::once_flag once;
    const auto pause = [&](double) {
      std::call_once(once, [&] {
        begun.count_down();
        mayEnd.wait();
      });
    };
    auto running =
        std::async(std::launch::async, [&] { runExport(first, cpu, {.onProgress = pause}); });
    begun.wait();
    EXPECT_NO_THROW(second());
    mayEnd.count_down();
    running.get();
  }
};

// Each file of each kind of export in turn is made a link to the recipe's image.
TEST_F(SafeNames, NoFileOfAnyExportReplacesASource) {
  savePicture({2, 2, 1, {0, 85, 170, 255}}, "source.png");
  const std::string source = contentOf("source.png");
  setLayers(R"({"id": "dem", "type": "image", "path": "source.png"}, {"type": "biomes"})");
  const Recipe recipe = request.recipe;
  const Tiling two{.columns = 2};
  const ExportRequest kinds[] = {
      {.recipe = recipe, .output = "out/hill.obj", .width = 9},
      {.recipe = recipe, .output = "out/a.png", .map = "materials", .width = 9},
      {.recipe = recipe, .output = "out", .format = Format::Obj, .width = 9, .tiles = two},
      {.recipe = recipe, .output = "out", .format = Format::Png, .width = 9, .engine = Engine::Gis},
  };
  int refused = 0;
  for (const ExportRequest& kind : kinds) {
    std::filesystem::create_directory("out");
    for (const std::filesystem::path& file : runExport(kind, cpu).files) {
      SCOPED_TRACE(file);
      std::filesystem::remove_all("out");
      std::filesystem::create_directory("out");
      create_symlink(std::filesystem::absolute("source.png"), file);
      try {
        // Only a side file with another name to go to may let the export through.
        EXPECT_THAT(runExport(kind, cpu).warnings, Contains(HasSubstr("is taken")));
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(), AllOf(HasSubstr("would replace"), HasSubstr("dem")));
        EXPECT_EQ(namesIn("out").size(), 1U);
        ++refused;
      }
      ASSERT_EQ(contentOf("source.png"), source);
    }
    std::filesystem::remove_all("out");
  }
  EXPECT_GT(refused, 25);
}

TEST_F(SafeNames, OnlyAPngThatCarriesTheRecipeMayReplaceItsFile) {
  write("hill_texture.png");
  request.recipeOrigin = "hill_texture.png";
  EXPECT_THAT(refusal("hill.obj"), HasSubstr("holds the recipe"));
  write("hill_texture.png");
  EXPECT_EQ(loadRecipe("hill_texture.png").recipe, request.recipe);
}

TEST_F(SafeNames, SomeoneElsesFilesAreKept) {
  std::filesystem::create_directory("out");
  const std::vector<std::string> theirs = {"manifest.json",    "manifest.shard-1-of-2.json",
                                           "import.txt",       "biome_legend.json",
                                           "hill_texture.png", "rock.mtl"};
  for (const std::string& name : theirs) put("out/" + name, "{\"theirs\": 1}");
  for (int round = 0; round < 2; ++round) {
    request = {.recipe = request.recipe, .width = 9};
    write("out/hill.obj");
    write("out/rock.obj");
    request.engine = Engine::Gis;
    request.tiles = Tiling{.resume = true};
    const ExportReport report = write("out");
    EXPECT_THAT(report.warnings, Contains(HasSubstr("manifest_tif.json")));
    EXPECT_THAT(report.notes, Contains(HasSubstr(round == 0 ? "1 written" : "1 kept")));
  }
  for (const std::string& name : theirs) EXPECT_EQ(contentOf("out/" + name), "{\"theirs\": 1}");
  EXPECT_THAT(contentOf("out/hill.obj"), HasSubstr("mtllib hill_2.mtl"));
  EXPECT_THAT(contentOf("out/hill_2.mtl"), HasSubstr("map_Kd hill_2_texture.png"));
  EXPECT_THAT(contentOf("out/import_gis.txt"), HasSubstr("biome_tif_legend.json"));
  EXPECT_THAT(namesIn("out"), testing::Not(Contains(testing::ContainsRegex("_3|(tif|gis)_2"))));
}

TEST_F(SafeNames, ARepeatedExportKeepsItsOwnNames) {
  for (const EngineInfo& engine : engines()) {
    request = {.recipe = request.recipe,
               .width = engine.sides.front(),
               .engine = engine.engine,
               .tiles = Tiling{}};
    write(engine.name);
    const std::set<std::string> names = namesIn(engine.name);
    ++request.recipe.seed;
    EXPECT_THAT(write(engine.name).warnings, IsEmpty()) << engine.name;
    EXPECT_EQ(namesIn(engine.name), names);
  }
}

TEST_F(SafeNames, TilesOfTwoFormatsKeepAManifestEach) {
  request.tiles = Tiling{.columns = 2, .resume = true};
  write("out");
  const std::string first = contentOf("out/manifest.json");
  request.format = Format::Glb;
  write("out");
  EXPECT_EQ(contentOf("out/manifest.json"), first);
  EXPECT_THAT(contentOf("out/manifest_glb.json"), HasSubstr("height_x1_y0.glb"));
  std::filesystem::remove("out/manifest.json");
  EXPECT_THAT(write("out").notes, Contains(HasSubstr("0 written, 2 kept")));
}

TEST_F(SafeNames, MeshesWithAlikeNamesKeepTheirOwnTextures) {
  write("my map.obj");
  const std::string texture = contentOf("my_map_texture.png");
  ++request.recipe.seed;
  write("my_map.obj");
  EXPECT_EQ(contentOf("my_map_texture.png"), texture);
  EXPECT_THAT(contentOf("my_map.obj"), HasSubstr("mtllib my_map_2.mtl"));
  write("my map.obj");
  EXPECT_EQ(contentOf("my_map_texture.png"), contentOf("my_map_2_texture.png"));
  EXPECT_EQ(namesIn().size(), 6U);
}

TEST_F(SafeNames, MapsOfOneStemKeepTheirOwnLegendsAndNeighbours) {
  setLayers(R"({"type": "noise"}, {"type": "biomes"})");
  write("b_2.png");
  request.map = "biome";
  write("a.tif");
  const std::string legend = contentOf("a_legend.json");
  request.map = "materials";
  write("a.png");
  EXPECT_EQ(contentOf("a_legend.json"), legend);
  EXPECT_THAT(contentOf("a_png_legend.json"), HasSubstr("materials"));
  write("a.png");
  EXPECT_THAT(refusal("b.png"), HasSubstr("b_2.png"));
}

TEST_F(SafeNames, AnExportsOwnSideFilesFollowItWhateverElseIsThere) {
  const auto withMaterials = [&](int count) {
    std::string layers = R"({"type": "noise"})";
    for (int k = 0; k < count; ++k)
      layers += fmt::format(R"(, {{"type": "constant", "output": "material_m{}"}})", k);
    setLayers(layers);
  };
  write("w.r16");
  write("w.tif");
  write("w.obj");
  std::filesystem::remove("w.mtl");
  EXPECT_THAT(write("w.obj").warnings, IsEmpty());

  request.map = "materials";
  withMaterials(2);
  write("w.png");
  withMaterials(5);
  put("w_2.png", "theirs");
  EXPECT_THAT(refusal("w.png"), HasSubstr("w_2.png"));
  std::filesystem::remove("w_2.png");
  write("w.png");
  EXPECT_THAT(contentOf("w_legend.json"), HasSubstr("m4"));
  std::filesystem::remove("w_legend.json");
  EXPECT_THAT(write("w.png").warnings, IsEmpty());
}

TEST_F(SafeNames, AMeshInAFolderKeepsSomeoneElsesMaterials) {
  std::filesystem::create_directory("out");
  for (const char* name : {"out/terrain.mtl", "out/height_x1_y0_texture.png"}) put(name, "theirs");
  request.format = Format::Obj;
  request.tiles = Tiling{.columns = 2};
  EXPECT_THAT(refusal("out"), HasSubstr("height_x1_y0_texture.png"));
  request.tiles.reset();
  request.engine = Engine::Blender;
  write("out");
  EXPECT_EQ(contentOf("out/terrain.mtl"), "theirs");
  EXPECT_THAT(contentOf("out/terrain.obj"), HasSubstr("mtllib terrain_2.mtl"));
}

TEST_F(SafeNames, AShardWarnsOfOthersFromADifferentExport) {
  request.tiles = Tiling{.columns = 2, .shardCount = 2};
  write("out");
  request.tiles->shard = 2;
  EXPECT_THAT(write("out").warnings, IsEmpty());
  ++request.recipe.seed;
  EXPECT_THAT(write("out").warnings, Contains(HasSubstr("different export")));
}

TEST_F(SafeNames, ADifferentExportOfTheSameFilesIsRefusedWhileOneRuns) {
  for (const ExportRequest& kind :
       {ExportRequest{.recipe = request.recipe, .width = 9, .tiles = Tiling{.columns = 2}},
        ExportRequest{.recipe = request.recipe, .width = 9, .engine = Engine::Gis}}) {
    request = kind;
    during("out", [&] {
      ++request.recipe.seed;
      EXPECT_THAT([&] { write("out"); }, ThrowsMessage<Failure>(HasSubstr("a different export")));
    });
    write("out");
    EXPECT_THAT(namesIn("out"), testing::Each(testing::Not(testing::StartsWith("."))));
  }
}

TEST_F(SafeNames, OtherShardsMapsAndFormatsRunBesideAnExport) {
  request.tiles = Tiling{.columns = 2, .shardCount = 2};
  during("out", [&] {
    request.format = Format::R16;
    write("out");
    request.format.reset();
    request.tiles->shard = 2;
    write("out");
    request.map = "color";
    write("out");
  });
  EXPECT_THAT(namesIn("out"),
              testing::IsSupersetOf({"manifest.shard-1-of-2.json", "manifest.shard-2-of-2.json",
                                     "manifest_r16.shard-1-of-2.json",
                                     "manifest_color.shard-2-of-2.json"}));
}

}  // namespace
}  // namespace skerry
