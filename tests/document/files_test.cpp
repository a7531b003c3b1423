#include "document/files.h"

#include <gmock/gmock.h>

#include "export/export.h"
#include "platform/atomic_file.h"
#include "platform/files.h"
#include "platform/folder_listing.h"
#include "platform/user_folders.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

class Filing : public EditorFixture {
 protected:
  /// As another program would save it. The size changes too, in case the clock is coarse.
  void changeOnDisk(std::uint32_t seed) {
    Recipe recipe = hillsRecipe();
    recipe.seed = seed;
    saveFile(file, formatRecipe(recipe));
  }
  void poll() {
    files->poll(++seconds);
    files->poll(++seconds);
  }
  std::string lastNotice() { return editor.notices().shown().back().text; }

  /// What a second window would be offered.
  std::optional<LoadedRecipe> offered() {
    Editor other = makeEditor();
    return Files(other, config).recoverable();
  }

  std::filesystem::path config = folder / "config";
  std::filesystem::path file = folder / "山 %s.json";
  Editor editor = makeEditor();
  std::unique_ptr<Files> files = std::make_unique<Files>(editor, config);
  double seconds = 0;
};

TEST_F(Filing, SavesReopensAndRemembersTheFile) {
  editor.setSeed(41);
  ASSERT_TRUE(files->saveAs(file));
  EXPECT_FALSE(editor.document().modified());
  files->openPreset("perlin");
  ASSERT_TRUE(files->open(file));
  EXPECT_EQ(editor.recipe().seed, 41U);
  EXPECT_THAT(loadPreferences(config).recentFiles, testing::ElementsAre(file.string()));
}

TEST_F(Filing, AFailedOpenOrSaveSaysWhyAndLosesNothing) {
  editor.setSeed(41);
  saveFile(file, "{ not json");
  EXPECT_FALSE(files->open(file));
  EXPECT_THAT(lastNotice(), testing::HasSubstr("山 %s.json"));
  EXPECT_FALSE(files->saveAs(file / "below a file.json"));
  EXPECT_EQ(editor.recipe().seed, 41U);
  EXPECT_TRUE(editor.document().modified());
}

TEST_F(Filing, SavingSetsAsideCommentsAndEditsThatDoNotLoad) {
  const std::filesystem::path backup = file.string() + ".bak";
  files->saveAs(file);
  changeOnDisk(1000);
  files->saveAs(file);
  EXPECT_FALSE(exists(backup));
  const std::string commented = "// mine\n" + formatRecipe(hillsRecipe());
  const std::string broken = R"({"skerry": 1, "lay)";
  for (const std::string& text : {commented, broken}) {
    saveFile(file, text);
    poll();
    ASSERT_TRUE(files->saveAs(file));
    EXPECT_THAT(lastNotice(), testing::HasSubstr(".json.bak"));
  }
  EXPECT_EQ(readFile(backup), commented);
  EXPECT_EQ(readFile(backup.string() + "2"), broken);
}

TEST_F(Filing, ImagePathsFollowTheRecipeToAnotherFolderThroughItsHistory) {
  files->saveAs(file);
  editor.addLayer(layerType("image"), {}, 1000);
  editor.set("image", "path", std::string("a.png"));
  editor.set("image", "high", 5.0);
  create_directory(folder / "sub");
  ASSERT_TRUE(files->saveAs(folder / "sub/copy.json"));
  EXPECT_FALSE(editor.document().modified());
  EXPECT_EQ(editor.document().folder(), folder / "sub");
  editor.document().undo();
  EXPECT_EQ(editor.selectedLayer()->settings.text("path"), "../a.png");
}

TEST_F(Filing, AnExportedPngArrivesWhereItCameFrom) {
  Recipe recipe = hillsRecipe();
  applyAssignment(recipe, "region.center=300,-700");
  applyAssignment(recipe, "world.height_min=-777");
  runExport({.recipe = recipe, .output = folder / "a.png", .width = 5}, CpuBackend());
  files->saveAs(file);
  editor.addLayer(layerType("image"), {}, 1000);
  editor.chooseFile("image", "path", folder / "a.png");
  const Settings& image = editor.selectedLayer()->settings;
  EXPECT_EQ(image.text("path"), "a.png");
  EXPECT_EQ(image.get<Vec2>("center"), (Vec2{300, -700}));
  EXPECT_EQ(image.number("extent"), recipe.region.number("extent"));
  EXPECT_EQ(image.number("low"), -777);
}

TEST_F(Filing, ReloadsAnUntouchedDocumentAsAStepThatCanBeUndone) {
  files->saveAs(file);
  changeOnDisk(1000);
  poll();
  EXPECT_EQ(editor.recipe().seed, 1000U);
  EXPECT_FALSE(editor.document().modified());
  editor.document().undo();
  EXPECT_EQ(editor.recipe().seed, 3U);
}

TEST_F(Filing, AsksBeforeReloadingOverUnsavedWork) {
  files->saveAs(file);
  editor.setSeed(41);
  changeOnDisk(1000);
  poll();
  ASSERT_TRUE(files->hasConflict());
  files->resolveConflict(false);
  poll();
  EXPECT_FALSE(files->hasConflict());
  EXPECT_EQ(editor.recipe().seed, 41U);
  EXPECT_TRUE(editor.document().modified());
}

TEST_F(Filing, AHalfWrittenFileIsReportedAndTheNextSaveIsFollowed) {
  files->saveAs(file);
  saveFile(file, R"({"skerry": 1, "lay)");
  poll();
  EXPECT_TRUE(editor.notices().shown().back().isError);
  EXPECT_EQ(editor.recipe(), hillsRecipe());
  changeOnDisk(1000);
  poll();
  EXPECT_EQ(editor.recipe().seed, 1000U);
}

TEST_F(Filing, OffersUnsavedWorkOnlyOnceItsWindowHasDied) {
  editor.setSeed(41);
  poll();
  EXPECT_FALSE(offered());
  files.reset();
  ASSERT_TRUE(offered());

  Editor next = makeEditor();
  auto nextFiles = std::make_unique<Files>(next, config);
  nextFiles->resolveRecovery(true);
  EXPECT_EQ(next.recipe().seed, 41U);
  EXPECT_TRUE(next.document().modified());

  // A second crash, straight after restoring, loses nothing either.
  nextFiles.reset();
  EXPECT_EQ(offered().value().recipe.seed, 41U);
}

TEST_F(Filing, LeavesNothingToRecoverAfterSavingOrAnOrderlyExit) {
  editor.setSeed(41);
  poll();
  files->saveAs(file);
  files = std::make_unique<Files>(editor, config);
  EXPECT_FALSE(files->recoverable());

  editor.setSeed(42);
  poll();
  files->close();
  files.reset();
  EXPECT_FALSE(offered());
}

TEST_F(Filing, SaysOnceThatAutosaveCannotWrite) {
  saveFile(folder / "blocked", "");
  files = std::make_unique<Files>(editor, folder / "blocked");
  editor.setSeed(41);
  poll();
  EXPECT_THAT(lastNotice(), testing::HasSubstr("Autosave"));
  editor.notices().advance(1000);
  editor.setSeed(42);
  poll();
  EXPECT_TRUE(editor.notices().shown().empty());
}

TEST_F(Filing, DamagedPreferencesGiveWayToDefaults) {
  Preferences preferences{.uiScale = 1.5};
  savePreferences(preferences, config);
  EXPECT_EQ(loadPreferences(config), preferences);
  for (const char* text : {"", "[1]", R"({"ui_scale": "big"})"}) {
    saveFile(config / "settings.json", text);
    EXPECT_EQ(loadPreferences(config), Preferences());
  }
}

TEST_F(Filing, ListsFoldersFirstAndOnlyTheWantedFiles) {
  for (const char* name : {"b.JSON", "A.json", "c.txt", ".hidden.json"})
    saveFile(folder / name, "");
  std::filesystem::create_directory(folder / "zoo");
  EXPECT_THAT(listFolder(folder, std::vector<std::string>{".json"}),
              testing::ElementsAre(FolderEntry{"zoo", true}, FolderEntry{"A.json", false},
                                   FolderEntry{"b.JSON", false}));
}

TEST(TypedPath, FollowsTheShellsRules) {
  EXPECT_EQ(typedPath("/a/b", "../c/"), "/a/c");
  EXPECT_EQ(typedPath("/a/b", "/x.json"), "/x.json");
  EXPECT_EQ(typedPath("/a/b", "~/x.json"), homeFolder() / "x.json");
  EXPECT_EQ(typedPath("/a", ".."), "/");
}

}  // namespace
}  // namespace skerry
