#include <gmock/gmock.h>

#include "engine/core/error.h"
#include "support/registry_cases.h"
#include "support/sampling.h"

namespace skerry {
namespace {

template <typename Work>
std::string complaintOf(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no complaint";
}

void expectComplaint(const std::string& message, std::initializer_list<const char*> parts) {
  for (const char* part : parts) EXPECT_THAT(message, testing::HasSubstr(part));
  EXPECT_EQ(message.find('\n'), std::string::npos) << message;
}

void expectLayersRefused(const char* layers, std::initializer_list<const char*> parts) {
  expectComplaint(complaintOf([&] { Plan(recipeOfLayers(layers)).world(); }), parts);
}

void expectRecipeRefused(const std::string& json, std::initializer_list<const char*> parts) {
  expectComplaint(complaintOf([&] { Plan(parseRecipe(json)).world(); }), parts);
}

}  // namespace

TEST(Recipe, NeedsOnlyItsVersionAndTheTypesOfItsLayers) {
  const Recipe recipe = parseRecipe(
      R"({"skerry": 1, "layers": [{"type": "noise"}, {"type": "noise"}, {"type": "constant", "id": "noise_2"}]})");
  EXPECT_EQ(recipe.layers[0].id(), "noise");
  EXPECT_EQ(recipe.layers[1].id(), "noise_3");
  EXPECT_EQ(recipe.layers[0].settings.number("lacunarity"), 2);
  EXPECT_EQ(recipe.layers[0].settings.number("gain"), 0.5);
  EXPECT_EQ(recipe.layers[0].settings.text("blend"), "add");
}

TEST(Recipe, ReadsTheSameAsPeopleSaveIt) {
  EXPECT_EQ(
      parseRecipe("\xEF\xBB\xBF// mine\r\n{\"skerry\": 1.0, /* a */ \"seed\": 7e0,\r\n\"layers\": "
                  "[{\"type\": \"Noise\", \"basis\": \"PERLIN\", \"octaves\": 4.0}]}\r\n"),
      recipeOfLayers(R"({"type": "noise", "basis": "perlin", "octaves": 4})", 7));
}

TEST(Recipe, SavesEveryKeyAndKeepsTextAndDigits) {
  Recipe recipe = recipeOfLayers(R"({"type": "noise"})", UINT32_MAX);
  recipe.layers[0].settings.set("label", std::string("\"Höhe\" 山 %s ## // {}\\\n"));
  recipe.layers[0].settings.set("gain", 0.1 + 0.2);
  const std::string saved = formatRecipe(recipe);
  EXPECT_EQ(parseRecipe(saved), recipe);
  for (const Parameter& parameter : recipe.layers[0].type->parameters) {
    EXPECT_THAT(saved, testing::HasSubstr(fmt::format("\"{}\": ", parameter.name)));
  }
}

TEST(Recipe, MistakesInALayerNameTheLayerAndTheCause) {
  expectLayersRefused(R"({"id": "hills", "type": "noise", "wavelenght": 1})",
                      {"hills", "wavelenght", "did you mean \"wavelength\""});
  expectLayersRefused(R"({"type": "nosie"})", {"nosie", "\"noise\""});
  expectLayersRefused(R"({"id": "a"})", {"layer 1", "type"});
  expectLayersRefused(R"({"type": "noise", "octaves": "4"})",
                      {"octaves", "a number", "text \"4\""});
  expectLayersRefused(R"({"type": "noise", "octaves": 2.5})", {"octaves", "whole"});
  expectLayersRefused(R"({"type": "noise", "wavelength": 0})", {"wavelength", "0.01"});
  expectLayersRefused(R"({"type": "noise", "basis": "worley"})", {"worley", "cellular"});
  expectLayersRefused(R"({"type": "noise", "gain": 1, "gain": 0})",
                      {"layer 1", "duplicate", "gain"});
  expectLayersRefused(R"({"type": "noise", "id": "a"}, {"type": "noise", "id": "a"})",
                      {"layer 2", "duplicate"});
  expectLayersRefused(R"({"type": "noise", "id": "world"})", {"reserved"});
  expectLayersRefused(R"({"type": "noise", "id": "my hills"})", {"my hills", "label"});
  expectLayersRefused(R"({"type": "noise", "mask": "rock"})",
                      {"noise", "rock", "no earlier layer"});
  expectLayersRefused(R"({"type": "noise", "output": "slope"})", {"output", "slope"});
  expectLayersRefused(R"({"type": "curve", "points": [[1, 0], [0, 1]]})", {"points", "point 2"});
  expectLayersRefused(R"({"type": "rivers"}, {"type": "islands"})",
                      {"rivers", "earlier \"islands\""});
  expectLayersRefused(R"({"type": "islands"}, {"type": "rivers"}, {"type": "rivers"})",
                      {"rivers_2", "earlier rivers"});
  expectLayersRefused(R"({"type": "islands"}, {"type": "rivers", "output": "foo"})", {"foo"});
}

TEST(Recipe, MistakesInTheWholeNameThePlaceAndTheCause) {
  expectRecipeRefused("", {"JSON"});
  expectRecipeRefused("[]", {"object"});
  expectRecipeRefused(R"({"layers": []})", {"skerry"});
  expectRecipeRefused(R"({"skerry": 1})", {"layers"});
  expectRecipeRefused(R"({"skerry": 3, "layers": [], "novel": 1})", {"version 3", "newer"});
  expectRecipeRefused(R"({"skerry": 1, "layers": [], "sead": 1})", {"sead", "\"seed\""});
  expectRecipeRefused(R"({"skerry": 1, "layers": [], "seed": -1})", {"seed", "4294967295"});
  expectRecipeRefused("{\"skerry\": 1,\n\"layers\": [],\n}", {"line 3"});
  expectRecipeRefused(R"({"skerry": 1, "layers": [], "world": {"height_max": -600}})",
                      {"height_max", "height_min"});
  expectRecipeRefused(std::string(100000, '['), {"nested"});
}

TEST(Recipe, SlipsOfSyntaxNameTheLineAndTheRemedy) {
  const std::pair<const char*, const char*> slips[] = {
      {R"({"type": "noise", "gain": 0,5})", "a point, not a comma"},
      {R"({"type": "noise",})", "remove the comma"},
      {R"({"type": "noise"},)", "remove the comma"},
      {R"({"type": "noise" "gain": 1})", "comma missing"},
      {R"({"type": "noise"} {"type": "noise"})", "comma missing"},
      {R"({“type”: "noise"})", "straight double quotes"},
      {R"({"type": "image", "path": "maps\dem.png"})", "with / or"},
      {"{\"type\": \"noise\", \"label\": \"\xCEle\"}", "save the file as UTF-8"}};
  for (const auto& [layers, remedy] : slips) {
    expectRecipeRefused(fmt::format("{{\"skerry\": 1,\n\"layers\": [{}]}}", layers),
                        {"line 2", remedy});
  }
  expectRecipeRefused("\xFF\xFE{", {"UTF-8"});
  expectLayersRefused(R"({"type": "shape", "center": [1,5, 2]})", {"center", "a list of 3"});
}

TEST(Recipe, StackedTapsAreRefusedWithTheWayOut) {
  std::string layers = R"({"type": "noise"})";
  for (int i = 0; i < 12; ++i) {
    layers += fmt::format(R"(, {{"type": "gabor_erosion", "wavelength": {}}})", 500 + 37 * i * i);
  }
  expectLayersRefused(layers.c_str(), {"gabor_erosion", "steps", "guide"});
}

TEST(Assignment, SetsEachKindOfValue) {
  Recipe recipe = recipeOfLayers(R"({"id": "a", "type": "noise"}, {"id": "b", "type": "biomes"})");
  for (const char* text : {"a.gain=.25", "a.basis=Perlin", "a.enabled=false", "a.label=x=1.5",
                           "b.color_snow=#0a0B0c", "region.center=-5,7.5", "world.sea_level=+20"}) {
    applyAssignment(recipe, text);
  }
  EXPECT_EQ(recipe.layers[0].settings.number("gain"), 0.25);
  EXPECT_EQ(recipe.layers[0].settings.text("basis"), "perlin");
  EXPECT_FALSE(recipe.layers[0].enabled());
  EXPECT_EQ(recipe.layers[0].settings.text("label"), "x=1.5");
  EXPECT_EQ(recipe.layers[1].settings.get<Color>("color_snow"), (Color{10, 11, 12}));
  EXPECT_EQ(recipe.region.get<Vec2>("center"), (Vec2{-5, 7.5}));
  EXPECT_EQ(recipe.world.number("sea_level"), 20);
}

TEST(Assignment, ABadOneSaysWhyAndChangesNothing) {
  const Recipe original =
      recipeOfLayers(R"({"id": "a", "type": "noise"}, {"id": "b", "type": "noise"})");
  Recipe recipe = original;
  const auto complaint = [&](const char* text) {
    return complaintOf([&] { applyAssignment(recipe, text); });
  };
  expectComplaint(complaint("gain=0.5"), {"ID.KEY=VALUE"});
  expectComplaint(complaint("c.gain=1"), {"\"c\"", "a, b"});
  expectComplaint(complaint("a.gain=0,5"), {"a number", "0,5"});
  expectComplaint(complaint("a.gain=nan"), {"gain", "nan"});
  expectComplaint(complaint("a.id=b"), {"duplicate"});
  EXPECT_EQ(recipe, original);
}

TEST(LayerTypes, DeclareOnlyKeysThatTheyHaveAndEveryPlace) {
  for (const LayerType& type : layerTypes()) {
    SCOPED_TRACE(type.name);
    const Settings settings(type.parameters);
    std::vector<std::string> points;
    for (const Parameter& key : type.parameters) {
      if (key.type == ParameterType::Point) points.push_back(key.name);
    }
    EXPECT_EQ(type.footprint.places, points);
    for (const std::string& key :
         {type.footprint.radius, type.footprint.side, type.wavelengthKey}) {
      EXPECT_TRUE(key.empty() || settings.parameter(key).unit == "m") << key;
    }
    const Recipe alone = recipeAround(type);
    for (const OverlayKind& kind : type.overlays) {
      EXPECT_TRUE((RegistryCase{"", alone}.plan().hasOverlay(kind.name))) << kind.name;
    }
  }
}

}  // namespace skerry
