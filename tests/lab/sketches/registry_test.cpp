// What holds for every sketch.

#include <algorithm>
#include <map>

#include "engine/recipe/recipe_json.h"
#include "lab/scene/painter.h"
#include "lab/sketches/sketch_files.h"
#include "lab/sketches/sketch_fixture.h"
#include "lab/solids/solid.h"
#include "platform/gl_context.h"

namespace skerry {
namespace {

std::vector<std::uint8_t> smallPicture(const Scene& scene) {
  const auto context = scene.solid ? makeHeadlessContext() : nullptr;
  return paintScene(scene.solid ? flattened(scene, 160) : scene, fitted(scene, 160, 160)).bytes;
}

// With the choices made that the key needs.
SketchInput inputWith(const Sketch& sketch, const Parameter& key, const Setting& value) {
  // Smaller than usual, where that saves much time.
  static const std::map<std::string, Assignments> quick{{"voxel", {"size=24"}},
                                                        {"hyperbolic", {"blocks=4", "reach=1.5"}},
                                                        {"points", {"count=100"}},
                                                        {"automata", {"zooms=3"}}};
  SketchInput input =
      inputFor(sketch.name, quick.contains(sketch.name) ? quick.at(sketch.name) : Assignments());
  for (const Parameter* own = &key; !input.settings.applies(*own);
       own = &input.settings.parameter(own->conditionKey)) {
    input.settings.set(own->conditionKey, own->conditionValues[0]);
  }
  input.settings.set(key.name, value);
  return input;
}

std::vector<Setting> otherValuesOf(const Parameter& key) {
  if (key.type == ParameterType::Boolean) return {!std::get<bool>(key.defaultValue)};
  std::vector<Setting> values(key.choices.begin(), key.choices.end());
  if (std::holds_alternative<double>(key.defaultValue)) values = {key.range.low, key.range.high};
  std::erase(values, key.defaultValue);
  return values;
}

bool isFinite(const Scene& scene) {
  bool finite = true;
  const auto check = [&](const Polyline& points) {
    for (const Vec2 point : points) finite = finite && std::isfinite(point.x + point.y);
  };
  for (const Mark& mark : scene.marks) {
    if (const auto* dots = std::get_if<Dots>(&mark)) check(dots->centers);
    if (const auto* shape = std::get_if<Shape>(&mark))
      std::for_each(shape->runs.begin(), shape->runs.end(), check);
  }
  for (const SolidPart& part : scene.solid ? scene.solid->parts : std::vector<SolidPart>()) {
    check({{part.toEye[0][0], part.toEye[3][3]}});
    for (const SolidVertex& corner : part.mesh->corners)
      finite = finite && std::isfinite(corner.position[0] + corner.normal[0]);
  }
  for (const Figure& figure : scene.figures) {
    if (const auto* number = std::get_if<double>(&figure.value)) check({{*number, 0}});
  }
  return finite;
}

}  // namespace

class EverySketch : public testing::TestWithParam<std::string> {};

TEST_P(EverySketch, DrawsTheSamePictureEachTime) {
  const auto withoutLabels = [&] {
    Scene scene = drawn(GetParam(), {}, 7);
    // Some give measured times.
    std::erase_if(scene.marks,
                  [](const Mark& mark) { return std::holds_alternative<Label>(mark); });
    return smallPicture(scene);
  };
  const std::vector<std::uint8_t> picture = withoutLabels();
  EXPECT_EQ(withoutLabels(), picture);
  EXPECT_NE(picture, smallPicture({}));
}

TEST_P(EverySketch, DrawsEveryChoiceAndBothEndsOfEveryRange) {
  const Sketch& sketch = sketchNamed(GetParam());
  for (const Parameter& key : sketch.parameters) {
    for (const Setting& value : otherValuesOf(key)) {
      SCOPED_TRACE(key.name + "=" + formatSetting(value));
      // Its refusal has a test of its own.
      if (sketch.name == "lsystem" && key.name == "depth" && value == Setting(key.range.high))
        continue;
      EXPECT_TRUE(isFinite(sketch.draw(inputWith(sketch, key, value))));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EverySketch, testing::ValuesIn([] {
                           std::vector<std::string> names;
                           for (const Sketch& sketch : sketches()) names.push_back(sketch.name);
                           return names;
                         }()),
                         [](const auto& entry) { return entry.param; });

TEST(Painting, PutsMarksWhereTheSceneSays) {
  Scene scene{.size = {100, 50}};
  scene.fill(cornersOf({{0, 0}, {50, 25}}), paintOf(0xff8000));
  scene.clipTo(Box{{50, 25}, {75, 50}});
  scene.bitmap({{50, 25}, {100, 50}}, {2, 1, 1, {200, 100}}, false);
  const Picture picture = paintScene(scene, fitted(scene, 200, 200));
  const auto colorAt = [&](std::size_t x, std::size_t y) {
    const std::uint8_t* pixel = &picture.bytes[3 * (y * 200 + x)];
    return Color{pixel[0], pixel[1], pixel[2]}.packed();
  };
  EXPECT_EQ(colorAt(99, 50), 0xff8000U);
  EXPECT_EQ(colorAt(99, 49), paints::backdrop.color.packed());
  EXPECT_EQ(colorAt(149, 100), 0xc8c8c8U);
  EXPECT_EQ(colorAt(150, 100), paints::backdrop.color.packed());
}

}  // namespace skerry
