#include <gmock/gmock.h>

#include "document/channel_choices.h"
#include "document/layer_edits.h"
#include "document/layer_subtitle.h"
#include "document/place_text.h"
#include "document/starts.h"
#include "support/editor_fixture.h"

namespace skerry {
namespace {

class ChannelMenus : public EditorFixture {
 protected:
  std::vector<std::string> choices(const std::string& id, const std::string& key) const {
    const Layer& layer = editor.recipe().layers[layerIndex(editor.recipe(), id).value()];
    return channelChoices(layer, layer.settings.parameter(key), editor.channelsAbove(layer)());
  }

  Editor editor = makeEditor({.recipe = parseRecipe(R"({"skerry": 2, "layers": [
    {"type": "noise"},
    {"type": "copy", "output": "base"},
    {"type": "mask", "output": "uplands"},
    {"type": "climate"},
    {"type": "watersheds"},
    {"type": "gabor_erosion"},
    {"type": "rivers"},
    {"type": "biomes"},
    {"type": "smooth"}]})")});
};

TEST_F(ChannelMenus, OfferWhatLiesAboveAndHoldsTheRightThing) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(choices("noise", "mask"), testing::IsEmpty());
  EXPECT_THAT(choices("watersheds", "mask"), UnorderedElementsAre("uplands"));
  EXPECT_THAT(choices("watersheds", "rainfall"), UnorderedElementsAre("uplands", "rainfall"));
  EXPECT_THAT(choices("gabor_erosion", "mask"),
              UnorderedElementsAre("uplands", "sediment", "ridge"));
  EXPECT_THAT(choices("gabor_erosion", "guide"), UnorderedElementsAre("height", "base"));
  EXPECT_THAT(choices("biomes", "output"), UnorderedElementsAre("biome"));
  EXPECT_THAT(choices("smooth", "input"), testing::IsSupersetOf({"flow", "material_rock"}));
}

TEST_F(ChannelMenus, OfferNothingThatFailsToCompile) {
  int offered = 0;
  for (const Layer& layer : editor.recipe().layers) {
    for (const Parameter& key : layer.settings.table()) {
      if (key.type != ParameterType::Channel || key.isWritten) continue;
      for (const std::string& name : choices(layer.id(), key.name)) {
        Recipe picked = editor.recipe();
        picked.layers[layerIndex(picked, layer.id()).value()].settings.set(key.name, name);
        EXPECT_NO_THROW(Plan{picked}) << layer.id() << "." << key.name << "=" << name;
        ++offered;
      }
    }
  }
  EXPECT_GT(offered, 30);
}

TEST(Subtitles, GiveALayersMainSettings) {
  Recipe recipe = startRecipe(Start::Island);
  const auto subtitle = [&](const char* id) {
    return layerSubtitle(recipe, recipe.layers[layerIndex(recipe, id).value()]);
  };
  EXPECT_EQ(subtitle("island"), "4 km wide, 420 m high");
  EXPECT_EQ(subtitle("climate"), "snow from 600 m");
  EXPECT_EQ(subtitle("gullies"), "Gabor erosion · branching");
  applyAssignment(recipe, "gullies.mask=sediment");
  applyAssignment(recipe, "gullies.output=rough");
  EXPECT_EQ(subtitle("gullies"), "Gabor erosion · branching, in sediment → rough");
}

TEST(Places, AreReadAsPeoplePasteThem) {
  for (const char* text :
       {"1200, -340", "1200,-340", "[1200, -340]", "(1200 , -340)", "1.2 km -340 m", "1.2km,-340m",
        "1.2 km,-340 m", "1200\t-340\n", "1200; −340", "1,2 km; -340,0", "1200, -340 m",
        "x=1200 y=-340", R"({"x": 1.2e3, "y": -340})"}) {
    EXPECT_EQ(parsePlace(text), (Vec2{1200, -340})) << text;
  }
}

TEST(Places, AreRefusedUnlessTheyAreTwoNumbers) {
  for (const char* text : {"", "1200", "1200,", "1, -2, 3", "1,2,3", "1,200 340", "north, 3",
                           "y=1 x=2", "nan, 0", "3 miles 4"}) {
    EXPECT_FALSE(parsePlace(text)) << text;
  }
}

}  // namespace
}  // namespace skerry
