#include "engine/recipe/presets.h"
#include "formats/picture.h"
#include "support/export_fixture.h"

namespace skerry {
namespace {

using RecipeFiles = ExportTest;

TEST_F(RecipeFiles, WinOverPresetsButFoldersDoNot) {
  std::filesystem::create_directory("landmass");
  EXPECT_EQ(loadRecipe("landmass").recipe, findPreset("landmass"));
  put("perlin", hillsJson);
  EXPECT_EQ(loadRecipe("perlin").recipe, request.recipe);
  EXPECT_EQ(loadRecipe("perlin").file, "perlin");
}

TEST_F(RecipeFiles, MayHaveAByteOrderMarkAndAnyName) {
  put("Île 山.JSON", std::string("\xEF\xBB\xBF") + hillsJson + "\r\n");
  EXPECT_EQ(loadRecipe("Île 山.JSON").recipe, request.recipe);
}

TEST_F(RecipeFiles, ComeBackOutOfAnExportedPng) {
  set("hills.label=\"Collines \\\"é\\\" 山\"");
  write("a.png");
  const LoadedRecipe loaded = loadRecipe("a.png");
  EXPECT_EQ(loaded.recipe, request.recipe);
  EXPECT_EQ(loaded.file, "");
}

TEST_F(RecipeFiles, StillFindTheirImagesFromAnotherFolder) {
  for (const char* folder : {"source/dems", "far/away"})
    std::filesystem::create_directories(folder);
  std::filesystem::create_directory_symlink("far/away", "link");
  put("source/dems/a.r32", asBytes<float>({1, 2, 3, 4}));
  setLayers(R"({"type": "image", "path": "dems/a.r32"})");
  request.recipeFolder = "source";
  const std::vector<float> heights = probe();
  saveRecipe(request.recipe, "source", "link/copy.json");
  write("far/map.png");

  for (const char* file : {"link/copy.json", "far/map.png"}) {
    const LoadedRecipe loaded = loadRecipe(file);
    EXPECT_THAT(loaded.recipe.layers[0].settings.text("path"), testing::StartsWith("../"));
    request.recipe = loaded.recipe;
    request.recipeFolder = loaded.folder;
    EXPECT_EQ(probe(), heights);
  }
}

TEST_F(RecipeFiles, ThatCannotBeUsedAreNamedWithTheCause) {
  put("broken.json", "{\n\"skerry\": 1,,");
  savePicture({1, 1, 1, {0}}, "photo.png");
  put("cut.png", contentOf("photo.png").substr(0, 20));
  std::filesystem::create_directory("folder");
  for (const auto& [file, cause] : {std::pair{"broken.json", "line 2"},
                                    {"photo.png", "no recipe"},
                                    {"cut.png", "cut short"},
                                    {"folder", "directory"},
                                    {"absent.json", "landmass"}}) {
    EXPECT_THAT([name = file] { loadRecipe(name); },
                ThrowsMessage<InputError>(AllOf(HasSubstr(file), HasSubstr(cause))));
  }
}

}  // namespace
}  // namespace skerry
