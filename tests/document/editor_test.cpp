#include <gmock/gmock.h>

#include <fstream>
#include <latch>

#include "document/background_export.h"
#include "document/layer_edits.h"
#include "engine/recipe/presets.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

using Editing = EditorFixture;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> idsOf(const Editor& editor) {
  std::vector<std::string> ids;
  for (const Layer& layer : editor.recipe().layers) ids.push_back(layer.id());
  return ids;
}

TEST_F(Editing, ARefusedValueLeavesANoticeAndChangesNothing) {
  Editor editor = makeEditor();
  editor.set("hills", "octaves", 1e6);
  EXPECT_FALSE(editor.document().canUndo());
  ASSERT_EQ(editor.notices().shown().size(), 1U);
  EXPECT_THAT(editor.notices().shown()[0].text, HasSubstr("octaves"));
}

TEST_F(Editing, NewLayersGoAfterTheSelectionButBeforeTheBiomes) {
  Editor editor = makeEditor();
  editor.select("hills");
  editor.addLayer(layerType("noise"), {}, 1000);
  editor.select("biomes");
  editor.addLayer(layerType("noise"), {}, 1000);
  EXPECT_THAT(idsOf(editor), ElementsAre("hills", "noise", "lift", "noise_2", "biomes"));
  EXPECT_EQ(editor.selectedLayer()->id(), "noise_2");
}

TEST_F(Editing, APlacedLayerLandsInTheView) {
  Editor editor = makeEditor();
  editor.addLayer(layerType("image"), {5e8, -20'000}, 4000);
  EXPECT_EQ(editor.selectedLayer()->settings.get<Vec2>("center"), (Vec2{5e8, -20'000}));
}

TEST_F(Editing, APeakGoesBeforeTheErosionAndASiteBeforeTheRivers) {
  Editor editor = makeEditor({.recipe = findPreset("island").value()});
  editor.addLayer(layerType("shape"), {}, 4000);
  EXPECT_LT(layerIndex(editor.recipe(), "shape"), layerIndex(editor.recipe(), "erosion"));
  editor.set("shape", "kind", std::string("flatten"));
  EXPECT_EQ(layerIndex(editor.recipe(), "shape").value() + 1,
            layerIndex(editor.recipe(), "rivers"));
}

TEST_F(Editing, TheGroundUnderASiteLeavesTheSiteOut) {
  Editor editor = makeEditor({.recipe = parseRecipe(R"({"skerry": 1, "layers": [
      {"type": "constant", "value": 70},
      {"type": "shape", "id": "pit", "center": [300, 400], "radius": 50, "elevation": -200}]})")});
  editor.addLayer(layerType("shape"), {300, 400}, 8000);
  EXPECT_EQ(editor.groundUnder(*editor.selectedLayer())(), 70);
}

TEST_F(Editing, UndoingANewLayerGoesBackToTheLastSelection) {
  Editor editor = makeEditor();
  editor.select("lift");
  editor.addLayer(layerType("noise"), {}, 1000);
  editor.document().undo();
  EXPECT_EQ(editor.selectedLayer()->id(), "lift");
  editor.document().redo();
  EXPECT_EQ(editor.selectedLayer()->id(), "noise");
}

TEST_F(Editing, DuplicatesReordersAndDeletesLayers) {
  Editor editor = makeEditor();
  editor.duplicateLayer("hills");
  EXPECT_EQ(editor.selectedLayer()->settings.number("wavelength"), 3000);
  editor.reorderLayer("hills_2", 99);
  editor.reorderLayer("lift", 0);
  EXPECT_THAT(idsOf(editor), ElementsAre("lift", "hills", "biomes", "hills_2"));
  editor.removeLayer("hills_2");
  EXPECT_THAT(idsOf(editor), ElementsAre("lift", "hills", "biomes"));
  EXPECT_EQ(editor.selectedLayer()->id(), "biomes");
}

TEST_F(Editing, RenamingLeavesTheTerrainAlone) {
  Editor editor = makeEditor();
  editor.set("hills", "label", std::string("丘 %s ## \"hills\""));
  compile(editor);
  EXPECT_EQ(layerTitle(editor.recipe().layers[0]), "丘 %s ## \"hills\"");
  EXPECT_EQ(heightAt(*editor.terrain(), {10, 20}), heightAt(terrainOf(hillsRecipe()), {10, 20}));
}

TEST_F(Editing, ARecipeThatDoesNotCompileKeepsTheLastGoodTerrain) {
  Editor editor = makeEditor();
  compile(editor);
  const std::uint64_t good = editor.terrain()->key;
  editor.set("lift", "mask", std::string("nowhere"));
  compile(editor);
  EXPECT_THAT(editor.problem(), HasSubstr("nowhere"));
  EXPECT_EQ(editor.terrain()->key, good);

  editor.document().undo();
  compile(editor);
  EXPECT_EQ(editor.problem(), "");
}

TEST_F(Editing, SoloShowsOneLayerWithoutTouchingTheDocument) {
  Editor editor = makeEditor();
  editor.toggleSolo("lift");
  compile(editor);
  EXPECT_EQ(heightAt(*editor.terrain(), {10, 20}), 100);
  EXPECT_FALSE(editor.document().modified());
  EXPECT_EQ(editor.wholePlan().program("height").hash(),
            Plan(hillsRecipe()).program("height").hash());

  editor.toggleSolo("lift");
  compile(editor);
  EXPECT_NE(heightAt(*editor.terrain(), {10, 20}), 100);
}

TEST_F(Editing, SoloKeepsWhatAFilterWorksOn) {
  Recipe recipe = hillsRecipe();
  insertLayer(recipe, Layer(layerType("curve")), 1);
  const Recipe solo = soloRecipe(recipe, 1);
  EXPECT_TRUE(solo.layers[0].enabled());
  EXPECT_FALSE(solo.layers[2].enabled());
}

TEST_F(Editing, WithoutAGpuItStaysOnTheCpuAndSaysWhy) {
  Editor editor({.recipe = hillsRecipe()},
                {.cpu = std::make_shared<CpuBackend>(), .gpuProblem = "no OpenGL 4.3"}, workers);
  editor.useGpu(true);
  EXPECT_FALSE(editor.usesGpu());
  EXPECT_THAT(editor.notices().shown().at(0).text, HasSubstr("no OpenGL 4.3"));
}

// The file changes behind the same time and size, so only decoding it again would show the change.
TEST_F(EditorFixture, AnImageIsDecodedOnceThroughSoloingMutingAndEditing) {
  const std::filesystem::path file = folder / "ground.r32";
  const auto fill = [&](float height) {
    const std::array<float, 4> heights = {height, height, height, height};
    std::ofstream(file, std::ios::binary)
        .write(reinterpret_cast<const char*>(&heights), sizeof heights);
  };
  fill(7);
  const auto time = last_write_time(file);
  Editor editor = makeEditor({.recipe = parseRecipe(R"({"skerry": 1, "layers": [
      {"id": "lift", "type": "constant", "value": 0}, {"type": "shape", "center": [3000, 3000]},
      {"id": "dem", "type": "image", "path": "ground.r32"}]})"),
                              .folder = folder});
  compile(editor);
  fill(500);
  last_write_time(file, time);

  editor.toggleSolo("lift");
  compile(editor);
  editor.set("lift", "value", 1.0);
  compile(editor);
  editor.toggleSolo("lift");
  editor.groundUnder(editor.recipe().layers[1])();
  for (const bool enabled : {false, true}) {
    editor.set("dem", "enabled", enabled);
    compile(editor);
  }
  EXPECT_EQ(heightAt(*editor.terrain(), {}), 8);
}

TEST_F(EditorFixture, EditsCompileWhileAnExportHoldsEveryCore) {
  Editor editor = makeEditor();
  std::atomic<int> held = 0;
  std::latch mayGoOn(1);
  gpu->afterRun = [&](auto&&...) {
    ++held;
    mayGoOn.wait();
  };
  const BackgroundExport job({.recipe = hillsRecipe(), .output = folder / "map.r32"}, gpu, workers);
  runFramesUntil([&] { return held == workers.cores(); });
  editor.set("lift", "value", 7.0);
  compile(editor);
  EXPECT_EQ(job.outcome(), nullptr);
  mayGoOn.count_down();
}

}  // namespace
}  // namespace skerry
