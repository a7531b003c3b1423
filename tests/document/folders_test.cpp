#include "document/folders.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "document/layer_rows.h"
#include "engine/core/error.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

using Folders = EditorFixture;

// Its rows are a, F, b, c, G, d.
Recipe filedRecipe() {
  return parseRecipe(R"({"skerry": 2, "layers": [
    {"id": "a", "type": "noise"},
    {"id": "b", "type": "noise", "folder": "F"},
    {"id": "c", "type": "noise", "folder": "F"},
    {"id": "d", "type": "noise", "folder": "G"}]})");
}

std::string filingOf(const Recipe& recipe) {
  std::vector<std::string> names;
  for (const Layer& layer : recipe.layers) names.push_back(layer.folder() + layer.id());
  return fmt::format("{}", fmt::join(names, " "));
}

std::string afterDrag(std::size_t row, double position, const std::set<std::string>& folded = {}) {
  Recipe recipe = filedRecipe();
  const std::vector<LayerRow> rows = layerRows(recipe, folded);
  const RowDrop drop = rowDrop(rows, row, position);
  moveLayersTo(recipe, rows[row].layers, drop.gap, drop.folder);
  return filingOf(recipe);
}

TEST_F(Folders, LeaveTheTerrainsHashAloneAndAreSaved) {
  Recipe recipe = filedRecipe();
  EXPECT_EQ(filingOf(parseRecipe(formatRecipe(recipe))), "a Fb Fc Gd");
  dissolveFolder(recipe, "F");
  EXPECT_EQ(filingOf(recipe), "a b c Gd");
  EXPECT_EQ(Plan(recipe).program("color").hash(), Plan(filedRecipe()).program("color").hash());
}

TEST_F(Folders, ADraggedLayerJoinsTheFolderThatItLandsIn) {
  EXPECT_EQ(afterDrag(0, 1.5), "Fa Fb Fc Gd");
  EXPECT_EQ(afterDrag(0, 2.5), "Fb Fa Fc Gd");
  EXPECT_EQ(afterDrag(0, 3.9), "Fb Fc Fa Gd");
  EXPECT_EQ(afterDrag(5, 2.5), "a Fd Fb Fc");
  EXPECT_EQ(afterDrag(0, 1.5, {"F"}), "Fa Fb Fc Gd");
  EXPECT_EQ(afterDrag(3, 1.5, {"F"}), "a Fb Fc Fd");
}

TEST_F(Folders, ALayerCanBeDraggedOutAtEitherEnd) {
  EXPECT_EQ(afterDrag(2, 1.1), "a b Fc Gd");
  EXPECT_EQ(afterDrag(3, 4.1), "a Fb c Gd");
  EXPECT_EQ(afterDrag(2, -3), "b a Fc Gd");
  EXPECT_EQ(afterDrag(5, 6.2), "a Fb Fc d");
  EXPECT_EQ(afterDrag(0, 1.9, {"F"}), "Fb Fc a Gd");
}

TEST_F(Folders, ADragThatGoesNowhereChangesNothing) {
  for (std::size_t row = 0; row < 6; ++row) {
    EXPECT_EQ(afterDrag(row, static_cast<double>(row) + 0.5), "a Fb Fc Gd") << row;
  }
}

TEST_F(Folders, AFolderMovesWholeAndNeverIntoAnother) {
  EXPECT_EQ(afterDrag(1, 0.2), "Fb Fc a Gd");
  EXPECT_EQ(afterDrag(1, 9), "a Gd Fb Fc");
  EXPECT_EQ(afterDrag(4, 2.4), "a Gd Fb Fc");
  EXPECT_EQ(afterDrag(4, 3.1), "a Fb Fc Gd");
}

TEST_F(Folders, ANameMustBeFreeAndNotBlank) {
  Recipe recipe = filedRecipe();
  EXPECT_THROW(renameFolder(recipe, "F", "G"), InputError);
  EXPECT_THROW(renameFolder(recipe, "F", " "), InputError);
  renameFolder(recipe, "F", freeFolderName(recipe));
  EXPECT_EQ(filingOf(recipe), "a Folderb Folderc Gd");
  EXPECT_EQ(freeFolderName(recipe), "Folder 2");
}

TEST_F(Folders, MutingOneMutesOnlyItsLayers) {
  Recipe recipe = filedRecipe();
  enableFolder(recipe, "F", false);
  EXPECT_FALSE(isFolderEnabled(recipe, "F"));
  EXPECT_TRUE(recipe.layers[0].enabled() && recipe.layers[3].enabled());
  recipe.layers[2].settings.set("enabled", true);
  EXPECT_TRUE(isFolderEnabled(recipe, "F"));
}

TEST_F(Folders, LayersThatArriveOrLeaveDoNotSplitOne) {
  Editor editor = makeEditor({.recipe = filedRecipe()});
  editor.select("b");
  editor.addLayer(layerType("terrace"), {}, 1000);
  EXPECT_EQ(filingOf(editor.recipe()), "a Fb Fterrace Fc Gd");
  editor.reorderLayer("a", 1);
  EXPECT_EQ(filingOf(editor.recipe()), "Fb Fa Fterrace Fc Gd");
  editor.reorderLayer("c", 4);
  EXPECT_EQ(filingOf(editor.recipe()), "Fb Fa Fterrace Gd c");
}

}  // namespace
}  // namespace skerry
