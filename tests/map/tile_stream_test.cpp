#include "map/tile_stream.h"

#include "engine/core/error.h"
#include "map/map_scene.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

Terrain flatTerrain(double height,
                    std::shared_ptr<const Backend> backend = std::make_shared<CpuBackend>()) {
  Recipe recipe;
  recipe.layers.emplace_back(layerType("constant")).settings.set("value", height);
  return terrainOf(recipe, std::move(backend));
}

class Streaming : public EditorFixture {
 protected:
  Streaming() {
    view.camera.resize({500, 300});
    view.camera.frame({-700, 300}, 1200);
  }

  void finish(TileStream& on, const Terrain& terrain) {
    runFramesUntil([&] {
      on.update(terrain, {}, view, 0);
      return on.complete();
    });
  }

  /// The heights at the first corner of the patches.
  std::set<float> shownHeights() const {
    std::set<float> heights;
    for (const TilePatch& patch : stream.patches()) heights.insert(patch.tile->relief[0].height);
    return heights;
  }

  bool coversView() const {
    for (const Vec2 pixel :
         {Vec2{0, 0}, Vec2{499, 0}, Vec2{250, 150}, Vec2{0, 299}, Vec2{499, 299}}) {
      const auto holds = [&](const TilePatch& patch) {
        return distanceTo(patch.area, view.camera.toWorld(pixel)) == 0;
      };
      if (std::none_of(stream.patches().begin(), stream.patches().end(), holds)) return false;
    }
    return true;
  }

  TileView view;
  TileStream stream{workers};
};

TEST_F(Streaming, FillsTheViewWithTheTerrainAtAboutASampleAPixel) {
  const Terrain terrain = terrainOf(hillsRecipe());
  finish(stream, terrain);
  EXPECT_TRUE(coversView());
  for (const TilePatch& patch : stream.patches()) {
    const Box& area = patch.tile->area;
    EXPECT_EQ(area.high.x - area.low.x, 4 * tileSteps);
    EXPECT_EQ(patch.tile->relief.front().height, heightAt(terrain, {area.low.x, area.high.y}, 4));
    EXPECT_EQ(patch.tile->relief.back().height, heightAt(terrain, {area.high.x, area.low.y}, 4));
  }
}

TEST_F(Streaming, RemakesOnlyTheTilesThatADabReachesAndNeverBlursThem) {
  view.camera.resize({1500, 900});
  view.camera.frame({}, 3000);
  Recipe recipe = hillsRecipe();
  finish(stream, terrainOf(recipe));
  const std::size_t before = stream.madeCount();

  Layer brush(layerType("brush"));
  brush.settings.set("strokes", Strokes({Stroke{.points = {{250, 250}}}}));
  recipe.layers.insert(recipe.layers.begin() + 2, brush);
  const Terrain dabbed = terrainOf(recipe);
  runFramesUntil([&] {
    stream.update(dabbed, {}, view, 0);
    return stream.caughtUp();
  });
  EXPECT_TRUE(stream.complete());
  EXPECT_LT(stream.madeCount() - before, before / 8);

  TileStream fresh(workers);
  finish(fresh, dabbed);
  ASSERT_EQ(stream.patches().size(), fresh.patches().size());
  for (std::size_t i = 0; i < fresh.patches().size(); ++i)
    EXPECT_EQ(stream.patches()[i].tile->paint, fresh.patches()[i].tile->paint);
}

TEST_F(Streaming, NeverWaitsForTheBackEndAndKeepsTheOldPictureMeanwhile) {
  finish(stream, flatTerrain(1));
  gpu->setOpen(false);
  const Terrain slow = flatTerrain(2, gpu);
  for (int frame = 0; frame < 20; ++frame) stream.update(slow, {}, view, frame);
  EXPECT_FALSE(stream.caughtUp());
  EXPECT_TRUE(coversView());
  EXPECT_EQ(shownHeights(), std::set<float>{1});

  gpu->setOpen(true);
  finish(stream, slow);
  EXPECT_EQ(shownHeights(), std::set<float>{2});
}

TEST_F(Streaming, AfterAThousandQuickEditsShowsTheLastAndHasNeverMixedTwo) {
  finish(stream, flatTerrain(0));
  Terrain terrain;
  for (int edit = 1; edit <= 1000; ++edit) {
    terrain = flatTerrain(edit);
    stream.update(terrain, {}, view, 0);
    ASSERT_EQ(shownHeights().size(), 1U);
    ASSERT_TRUE(coversView());
  }
  finish(stream, terrain);
  EXPECT_EQ(shownHeights(), std::set<float>{1000});
}

TEST_F(Streaming, FollowsASliderThatNeverRests) {
  std::set<float> seen;
  int edit = 0;
  runFramesUntil([&] {
    stream.update(flatTerrain(++edit), {}, view, 0);
    seen.merge(shownHeights());
    return seen.size() == 5;
  });
}

TEST_F(Streaming, UndoComesStraightFromTheCache) {
  finish(stream, flatTerrain(1));
  finish(stream, flatTerrain(2));
  stream.update(flatTerrain(1), {}, view, 0);
  EXPECT_TRUE(stream.complete());
  EXPECT_EQ(shownHeights(), std::set<float>{1});
}

TEST_F(Streaming, DoesNotShareTilesBetweenBackEnds) {
  finish(stream, flatTerrain(1));
  gpu->afterRun = [](const Program&, const Samples&, std::span<float* const> outputs) {
    std::fill_n(outputs[0], 200, 5.0F);
  };
  finish(stream, flatTerrain(1, gpu));
  EXPECT_EQ(shownHeights(), std::set<float>{5});
}

TEST_F(Streaming, StaysWithinItsBudgetOverALongFlight) {
  constexpr std::size_t budget = std::size_t{12} << 20;
  TileStream small(workers, budget);
  const Terrain terrain = flatTerrain(1);
  for (int leg = 0; leg < 30; ++leg) {
    view.camera.drag({-400, 130});
    finish(small, terrain);
    ASSERT_LE(small.cachedBytes(), budget);
  }
  EXPECT_GT(small.cachedBytes(), budget / 2);
}

TEST_F(Streaming, MakesNothingBeyondTheRenderDistance) {
  view.camera.resize({2000, 2000});
  view.renderDistance = 1;
  finish(stream, flatTerrain(1));
  EXPECT_EQ(stream.patches().size(), 9U);
  EXPECT_TRUE(stream.isLoaded(Chunk::containing(view.camera.center(), 2)));
  EXPECT_FALSE(stream.isLoaded(Chunk::containing(view.camera.center() + Vec2{1500, 0}, 2)));
}

TEST_F(Streaming, ReportsAFailingBackEndAndRecoversWithAnother) {
  finish(stream, flatTerrain(1));
  gpu->afterRun = [](const Program&, const Samples&, std::span<float* const>) {
    throw Failure("the device was lost");
  };
  finish(stream, flatTerrain(2, gpu));
  EXPECT_EQ(stream.error(), "the device was lost");
  EXPECT_EQ(shownHeights(), std::set<float>{1});
  finish(stream, flatTerrain(3));
  EXPECT_EQ(stream.error(), "");
  EXPECT_EQ(shownHeights(), std::set<float>{3});
}

TEST_F(Streaming, AChannelThatHasGoneShowsAsColour) {
  const MapStyle style{.mode = MapMode::Channel, .channel = "undone"};
  EXPECT_EQ(streamScene(stream, flatTerrain(1), style, view, 0).style.mode, MapMode::Color);
}

TEST(MapTile, NeighboursAgreeAlongTheirEdge) {
  const TileSource source(terrainOf(hillsRecipe()), {});
  const MapTile west = makeTile(source, Chunk{4, -1, -1}.area());
  const MapTile east = makeTile(source, Chunk{4, 0, -1}.area());
  for (int row = 0; row < west.side; ++row) {
    const int first = row * west.side;
    ASSERT_EQ(west.relief[first + tileSteps].slopeEast, east.relief[first].slopeEast);
    ASSERT_EQ(west.relief[first + tileSteps].shore, east.relief[first].shore);
    ASSERT_EQ(west.paint[first + tileSteps], east.paint[first]);
  }
}

TEST(MapTile, SlopesRiseTowardsHigherGroundAndWaterIsMarked) {
  const Terrain terrain = terrainOf(hillsRecipe());
  const Box area = Chunk{6, 0, 0}.area();
  const MapTile tile = makeTile(TileSource(terrain, {}), area);
  const Vec2 corner{area.low.x, area.high.y};
  const auto rise = [&](Vec2 step) {
    return (heightAt(terrain, corner + step, 64) - heightAt(terrain, corner - step, 64)) / 128;
  };
  EXPECT_FLOAT_EQ(tile.relief[0].slopeEast, rise({64, 0}));
  EXPECT_FLOAT_EQ(tile.relief[0].slopeNorth, rise({0, 64}));

  std::size_t wet = 0;
  for (std::size_t i = 0; i < tile.relief.size(); ++i) {
    ASSERT_EQ(tile.paint[i][3] == 0, tile.relief[i].height < 0);
    wet += tile.relief[i].shore > 0 ? 1 : 0;
  }
  EXPECT_GT(wet, 0U);
  EXPECT_LT(wet, tile.relief.size());
}

}  // namespace
}  // namespace skerry
