#include "document/drafting.h"

#include <gmock/gmock.h>

#include "document/layer_edits.h"
#include "document/road_planner.h"
#include "document/road_route.h"
#include "engine/core/error.h"
#include "support/drawn_checks.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

class DraftingTest : public EditorFixture {
 protected:
  void take(std::string_view name) {
    const auto tools = drawingTools();
    drafting.take(&*std::ranges::find(tools, name, &DrawingTool::name));
    drafting.setViewMetres(4000);
  }

  void draw(std::string_view tool) {
    take(tool);
    if (drafting.tool()->drawing() == Drawing::Strokes) return drafting.beginStroke({}, 0, false);
    for (const Vec2 place : {Vec2{0, 0}, {300, 0}, {100, 300}}) drafting.addPoint(place);
    drafting.take(nullptr);
  }

  std::vector<std::string> ids() const {
    std::vector<std::string> all;
    for (const Layer& layer : editor.recipe().layers) all.push_back(layer.id());
    return all;
  }

  Editor editor = makeEditor({.recipe = newRecipeOfLayers(R"({"type": "noise"},
      {"type": "watersheds"}, {"type": "gabor_erosion"}, {"type": "rivers"}, {"type": "climate"},
      {"type": "biomes"}, {"type": "scatter"})")});
  Drafting drafting{editor};
};

TEST_F(DraftingTest, PutsEachLayerWhereItWorksInWhateverOrderTheyAreDrawn) {
  for (const char* tool :
       {"Paint", "Road", "River", "Lake", "Sculpt", "Site", "Valley", "Range", "Land", "Zone"}) {
    draw(tool);
  }
  EXPECT_THAT(ids(),
              testing::ElementsAre("zone", "noise", "land", "range", "valley", "watersheds",
                                   "gabor_erosion", "site", "rivers", "sculpting", "lake", "river",
                                   "road", "climate", "biomes", "paint", "scatter"));
  compile(editor);
  EXPECT_EQ(editor.problem(), "");
}

TEST_F(DraftingTest, MovesALayerWhoseKindIsChanged) {
  draw("Road");
  editor.set("road", "kind", std::string("ridge"));
  EXPECT_EQ(layerIndex(editor.recipe(), "road"), 1U);
  editor.set("road", "width", 900.0);
  EXPECT_EQ(layerIndex(editor.recipe(), "road"), 1U);
}

TEST_F(DraftingTest, GivesNewPaintTheSelectedMask) {
  editor.select("noise");
  editor.addLayer(layerType("mask"), {}, 1000);
  editor.addLayer(layerType("paint"), {}, 1000);
  EXPECT_EQ(editor.selectedLayer()->settings.text("mask"), "selection");
  EXPECT_EQ(layerIndex(editor.recipe(), "mask"), layerIndex(editor.recipe(), "paint").value() - 1);
}

TEST_F(DraftingTest, MovesAMaskBelowWhatItSelectsBy) {
  editor.select("noise");
  editor.addLayer(layerType("mask"), {}, 1000);
  editor.set("mask", "by", std::string("slope"));
  EXPECT_EQ(layerIndex(editor.recipe(), "mask"), 1U);
  editor.set("mask", "by", std::string("flow"));
  compile(editor);
  EXPECT_EQ(editor.problem(), "");
}

TEST_F(DraftingTest, MakesOneUndoStepOfEachStroke) {
  take("Sculpt");
  for (const double y : {0, 500}) {
    drafting.beginStroke({0, y}, 0, y > 0);
    for (int x = 10; x <= 1000; x += 10) drafting.extendStroke({static_cast<double>(x), y});
  }
  const auto strokes = [&] { return editor.selectedLayer()->settings.get<Strokes>("strokes"); };
  ASSERT_EQ(strokes().size(), 2U);
  EXPECT_EQ(strokes()[1].mode, StrokeMode::Lower);
  EXPECT_THAT(strokes()[1].points.size(), testing::AllOf(testing::Gt(10U), testing::Lt(25U)));
  EXPECT_EQ(editor.document().position(), 2U);
  editor.document().undo();
  EXPECT_EQ(strokes().size(), 1U);
}

TEST_F(DraftingTest, DropsAnOutlineThatWasNeverClosedAndSurvivesUndo) {
  const std::vector<std::string> before = ids();
  take("Lake");
  drafting.addPoint({});
  drafting.addPoint({100, 0});
  drafting.take(nullptr);
  EXPECT_EQ(ids(), before);

  drafting.update();
  take("Road");
  editor.document().finishStep();
  drafting.addPoint({});
  editor.document().undo();
  drafting.update();
  drafting.addPoint({5, 5});
  EXPECT_EQ(drafting.shape()->settings.get<PathPoints>("points"), (PathPoints{{{5, 5}}}));
}

TEST_F(DraftingTest, TintsADrawnMaskOnlyInTheViews) {
  draw("Zone");
  compile(editor);
  EXPECT_TRUE(editor.terrain()->hasChannel("material_selected"));
  EXPECT_THROW(editor.wholePlan().channel("material_selected"), InputError);
  editor.select("noise");
  compile(editor);
  EXPECT_FALSE(editor.terrain()->hasChannel("material_selected"));
}

using RoadRouting = EditorFixture;

TEST_F(RoadRouting, ZigzagsUpAMountainWithLittleCutOrFill) {
  Editor editor = makeEditor({.recipe = newRecipeOfLayers(R"({"type": "constant", "value": 10},
      {"type": "shape", "kind": "ridge", "center": [-4000, 700], "end": [4000, 700], "radius": 700,
       "elevation": 200, "roughness": 0},
      {"type": "path", "max_grade": 0.08, "points": [[0, 0], [0, 700]]})")});
  RoadPlanner planner(editor);
  const auto works = [&] {
    compile(editor);
    RoadPlanner own(editor);
    runFramesUntil([&] { return own.earthworks(editor.recipe().layers[2]) != nullptr; });
    return *own.earthworks(editor.recipe().layers[2]);
  };
  EXPECT_GT(works().deepestCutMetres, 100);

  const auto routeTo = [&](std::size_t last) {
    planner.route(editor.recipe().layers[2], 0, last);
    runFramesUntil([&] {
      planner.update();
      return !planner.isRouting();
    });
  };
  routeTo(1);
  const auto& points = editor.recipe().layers[2].settings.get<PathPoints>("points");
  EXPECT_EQ(points.front().place, Vec2{});
  EXPECT_EQ(points.back().place, (Vec2{0, 700}));
  int reversals = 0;
  double heading = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const double east = points[i].place.x - points[i - 1].place.x;
    reversals += east * heading < 0 ? 1 : 0;
    heading = east != 0 ? east : heading;
  }
  EXPECT_GE(reversals, 2);
  EXPECT_LT(works().deepestCutMetres, 10);
  EXPECT_LT(works().highestFillMetres, 10);
  EXPECT_LT(works().lengthMetres, 1.7 * 200 / 0.08);
  EXPECT_EQ(editor.document().position(), 1U);

  EXPECT_TRUE(editor.notices().shown().empty());
  routeTo(points.size() - 1);
  EXPECT_EQ(editor.document().position(), 1U);
  ASSERT_EQ(editor.notices().shown().size(), 1U);
  EXPECT_THAT(editor.notices().shown()[0].text, testing::HasSubstr("already"));
}

TEST_F(RoadRouting, MeasuresTheEmbankmentOfARiverDrawnUpToALake) {
  Editor editor = makeEditor({.recipe = newRecipeOfLayers(R"({"type": "constant", "value": 30},
      {"type": "area", "kind": "lake", "elevation": 70,
       "points": [[-200, -200], [200, -200], [200, 200], [-200, 200]]},
      {"type": "path", "kind": "river", "points": [[1500, 0], [0, 0]]})")});
  compile(editor);
  RoadPlanner planner(editor);
  const Earthworks* works = nullptr;
  runFramesUntil(
      [&] { return (works = planner.earthworks(editor.recipe().layers[2])) != nullptr; });
  ASSERT_NE(works, nullptr);
  EXPECT_NEAR(works->highestFillMetres, 40, 0.01);
  EXPECT_NEAR(works->riseMetres, 40, 0.01);
}

TEST_F(RoadRouting, GoesRoundALakeAndRefusesEndsThatTouch) {
  const Terrain ground = makeTerrain(overPlain(10, R"({"type": "area", "kind": "lake",
      "points": [[-200, -200], [200, -200], [200, 200], [-200, 200]]})"),
                                     gpu);
  for (const PathPoint& point : routeRoad(ground, {{-600, 0}, {600, 0}, 0.1, 6}))
    EXPECT_GT(valueAt(point.place, *ground.plan),
              valueAt(point.place, *ground.plan, "water_level"));
  EXPECT_THROW(routeRoad(ground, {{}, {3, 0}, 0.1, 6}), InputError);
}

}  // namespace
}  // namespace skerry
