#include "document/document.h"

#include "support/editor_fixture.h"

namespace skerry {
namespace {

Recipe withSeed(std::uint32_t seed) {
  Recipe recipe = hillsRecipe();
  recipe.seed = seed;
  return recipe;
}

TEST(Document, ADragIsOneStepAndTheNextDragAnother) {
  Document document({.recipe = withSeed(0)});
  for (std::uint32_t seed = 1; seed <= 50; ++seed) document.edit("Slide", withSeed(seed));
  document.finishStep();
  document.edit("Slide", withSeed(99));

  document.undo();
  EXPECT_EQ(document.recipe().seed, 50U);
  document.undo();
  EXPECT_EQ(document.recipe().seed, 0U);
  EXPECT_FALSE(document.canUndo());
  document.redo();
  document.redo();
  EXPECT_EQ(document.recipe().seed, 99U);
  EXPECT_FALSE(document.canRedo());
}

TEST(Document, AnEditAfterUndoReplacesTheRedoSteps) {
  Document document({.recipe = withSeed(0)});
  document.edit("Slide", withSeed(1));
  document.undo();
  document.edit("Slide", withSeed(2));
  EXPECT_FALSE(document.canRedo());
  document.undo();
  EXPECT_EQ(document.recipe().seed, 0U);
}

TEST(Document, ADragThatEndsWhereItBeganLeavesNoStepAndKeepsRedo) {
  Document document({.recipe = withSeed(0)});
  document.edit("Type", withSeed(7));
  document.undo();
  document.edit("Slide", withSeed(1));
  document.edit("Slide", withSeed(0));
  EXPECT_FALSE(document.canUndo());
  document.redo();
  EXPECT_EQ(document.recipe().seed, 7U);
}

TEST(Document, IsModifiedOnlyWhileItDiffersFromWhatWasSaved) {
  Document document({.recipe = withSeed(0)});
  document.edit("Type", withSeed(1));
  EXPECT_TRUE(document.modified());
  document.undo();
  EXPECT_FALSE(document.modified());
  document.redo();
  document.setSaved(document.recipe());
  EXPECT_FALSE(document.modified());
  document.undo();
  EXPECT_TRUE(document.modified());
}

TEST(Document, ForgetsTheOldestStepsFirst) {
  Document document({});
  Recipe recipe;
  for (recipe.seed = 1; recipe.seed < Document::maxRevisions + 10; ++recipe.seed) {
    document.edit("Type", recipe);
    document.finishStep();
  }
  ASSERT_EQ(document.history().size(), Document::maxRevisions);
  while (document.canUndo()) document.undo();
  EXPECT_EQ(document.recipe().seed, 10U);
}

}  // namespace
}  // namespace skerry
