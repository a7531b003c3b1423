#include <bit>

#include "document/background_export.h"
#include "map/comparer.h"
#include "measure/survey.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

class Measuring : public EditorFixture {
 protected:
  static const Difference& compare(Editor& editor, Comparer& comparer) {
    compile(editor);
    TileView view;
    view.camera.resize({200, 100});
    runFramesUntil([&] {
      comparer.update({}, view, 0);
      return comparer.complete();
    });
    return *comparer.difference();
  }
};

TEST_F(Measuring, TheProbeAndTheSectionGiveExactHeights) {
  const Terrain terrain = terrainOf(hillsRecipe());
  EXPECT_EQ(probeTerrain(terrain, {120, -40}, "", 0).height, heightAt(terrain, {120, -40}));
  const Section section = crossSection(terrain, {{0, 0}, {1024, -512}});
  EXPECT_EQ(section.heights.front(), heightAt(terrain, {0, 0}));
  EXPECT_EQ(section.heights[section.heights.size() / 2], heightAt(terrain, {512, -256}));
  EXPECT_EQ(section.heights.back(), heightAt(terrain, {1024, -512}));
}

TEST_F(Measuring, TheHistogramCountsWhatWouldClipAndFittingEndsThat) {
  Recipe recipe = hillsRecipe();
  recipe.world.set("height_min", 0.0);
  recipe.world.set("height_max", 200.0);
  const Box region = squareAbout({}, 20'000);
  const Histogram narrow = heightHistogram(terrainOf(recipe), region);
  EXPECT_GT(narrow.below, narrow.samples / 10);
  EXPECT_GT(narrow.above, narrow.samples / 10);

  const Range limits = fittedLimits(narrow);
  recipe.world.set("height_min", limits.low);
  recipe.world.set("height_max", limits.high);
  const Histogram fitted = heightHistogram(terrainOf(recipe), region);
  EXPECT_EQ(fitted.below + fitted.above, 0U);
  EXPECT_LT(limits.high - limits.low, 1.2 * (fitted.found.high - fitted.found.low));
}

TEST_F(Measuring, EqualProcessorsDifferNowhere) {
  Editor editor = makeEditor();
  Comparer comparer(editor);
  const Difference& difference = compare(editor, comparer);
  EXPECT_GT(difference.counts.samples, 100'000U);
  EXPECT_EQ(difference.counts.differing, 0U);
  EXPECT_EQ(difference.firstLayer, "");
}

TEST_F(Measuring, OneWrongBitOnTheGpuIsTracedToItsLayer) {
  Recipe firstLayer = hillsRecipe();
  firstLayer.layers.erase(firstLayer.layers.begin() + 1, firstLayer.layers.end());
  gpu->afterRun = [sound = Plan(firstLayer).program("height").steps().size()](
                      const Program& program, const Samples&, std::span<float* const> outputs) {
    if (program.steps().size() <= sound) return;
    outputs[0][0] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(outputs[0][0]) ^ 1U);
  };
  Editor editor = makeEditor();
  Comparer comparer(editor);
  const Difference& difference = compare(editor, comparer);
  EXPECT_EQ(difference.counts.differing, 1U);
  EXPECT_EQ(difference.firstLayer, "lift");
}

TEST_F(Measuring, TwoUndoStatesDifferFromTheLayerThatWasEdited) {
  Editor editor = makeEditor();
  Comparer comparer(editor);
  comparer.setSubject(CompareSubject::Recipes);
  comparer.pin(0, LoadedRecipe{.recipe = editor.recipe()});
  editor.set("lift", "value", 130.0);
  const Difference& difference = compare(editor, comparer);
  EXPECT_EQ(difference.counts.differing, difference.counts.samples);
  EXPECT_NEAR(difference.counts.maxAbsError, 30, 1e-3);
  EXPECT_EQ(difference.firstLayer, "lift");
}

TEST_F(Measuring, ACancelledExportLeavesNoFileAndAFinishedOneDoes) {
  const ExportRequest request{.recipe = hillsRecipe(), .output = folder / "map.r32", .width = 1025};
  gpu->setOpen(false);
  BackgroundExport cancelled(request, gpu, workers);
  EXPECT_EQ(cancelled.outcome(), nullptr);
  cancelled.cancel();
  gpu->setOpen(true);
  runFramesUntil([&] { return cancelled.outcome() != nullptr; });
  EXPECT_TRUE(cancelled.outcome()->cancelled);
  EXPECT_TRUE(std::filesystem::is_empty(folder));

  const BackgroundExport finished(request, gpu, workers);
  runFramesUntil([&] { return finished.outcome() != nullptr; });
  EXPECT_EQ(finished.progress(), 1);
  EXPECT_EQ(std::filesystem::file_size(request.output), 1025U * 1025 * 4);
}

}  // namespace
}  // namespace skerry
