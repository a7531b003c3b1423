#include <glm/matrix.hpp>
#include <map>
#include <numbers>
#include <set>

#include "engine/core/hash.h"
#include "lab/sketches/hyperbolic/climate_colors.h"
#include "lab/sketches/hyperbolic/cube_terrain.h"
#include "lab/sketches/hyperbolic/traveller.h"
#include "lab/sketches/sketch_fixture.h"
#include "lab/solids/solid_renderer.h"
#include "platform/gl_context.h"
#include "view3d/view_camera.h"

namespace skerry {
namespace {

// The cells of each length of word, up to this one.
std::vector<std::set<Word>> shells(int longest) {
  std::vector<std::set<Word>> all{{""}};
  for (int length = 1; length <= longest; ++length) {
    std::set<Word> next;
    for (const Word& word : all.back()) {
      for (int face = 0; face < faceCount; ++face) {
        if (!leadsBack(word, face)) next.insert(appended(word, face));
      }
    }
    all.push_back(std::move(next));
  }
  return all;
}

glm::dmat4 matrixOf(const Word& word) {
  glm::dmat4 product(1);
  for (const char letter : word) product = product * faceReflection(letter - 'a');
  return product;
}

TEST(Honeycomb, HasTheKnownNumberOfCellsAtEachLength) {
  std::vector<std::size_t> counts;
  for (const std::set<Word>& shell : shells(5)) counts.push_back(shell.size());
  EXPECT_EQ(counts, (std::vector<std::size_t>{1, 12, 102, 812, 6402, 50412}));
  EXPECT_EQ(parseWord("gae"), "ega");
  EXPECT_EQ(parseWord("lhdafjch"), "dfhclajh");
}

TEST(Honeycomb, WordsAgreeWithMatrixProductsAndNameEachCellOnce) {
  std::map<std::array<long, 3>, Word> byCentre;
  for (const std::set<Word>& shell : shells(4)) {
    for (const Word& word : shell) {
      const glm::dmat4 frame = matrixOf(word);
      const glm::dvec4 centre = frame[3] * 100.0;
      ASSERT_TRUE(byCentre
                      .emplace(std::array{std::lround(centre.x), std::lround(centre.y),
                                          std::lround(centre.z)},
                               word)
                      .second);
      for (int face = 0; face < faceCount; ++face) {
        const glm::dmat4 error = matrixOf(appended(word, face)) - frame * faceReflection(face);
        for (int k = 0; k < 16; ++k) ASSERT_NEAR(error[k / 4][k % 4], 0, 1e-8) << word << face;
        ASSERT_EQ(appended(appended(word, face), face), word);
      }
    }
  }
}

TEST(Honeycomb, TheReadoutHasTheKnownMeasures) {
  const Scene scene = drawn("hyperbolic", {"reach=1", "cell=EA"});
  for (const auto& [name, value] : {std::pair{"cell_edge", 1.061275061905},
                                    {"cell_face_angle", 90},
                                    {"cell_face_area", 0.5},
                                    {"cell_volume", 4.242813156477},
                                    {"cell_to_face", 0.808460833756},
                                    {"cell_to_edge", 1.061275061905},
                                    {"cell_to_vertex", 1.226456871251},
                                    {"cube_edge", 1.616921667512},
                                    {"cube_face_angle", 63.434948823},
                                    {"cube_face_area", 0.590334470602},
                                    {"cube_volume", 1.697125262591},
                                    {"cube_to_face", 0.530637530953},
                                    {"cube_to_edge", 0.842482081462},
                                    {"cube_to_vertex", 1.226456871251}}) {
    EXPECT_NEAR(figureOf(scene, name), value, 1e-6) << name;
  }
  EXPECT_EQ(scene.figure("cell_neighbors").text(), "12, 30, 20");
  EXPECT_EQ(scene.figure("cube_neighbors").text(), "6, 24, 80");
  EXPECT_EQ(scene.figure("cell").text(), "ae");
}

TEST(Honeycomb, TheStateMachineAgreesWithHeightAboveThePlane) {
  CellStates states(1);
  for (const std::set<Word>& shell : shells(4)) {
    for (const Word& word : shell) {
      const double height = minkowski(matrixOf(word)[3], faceNormal(groundFace));
      const bool touches = std::abs(height) < 0.9;
      ASSERT_EQ(states[word].stratum, height < 0 ? (touches ? Stratum::Land : Stratum::DeepLand)
                                                 : (touches ? Stratum::Sky : Stratum::DeepSky))
          << word;
      ASSERT_NEAR(minkowski(cellCentre, states[word].up), height, 1e-8) << word;
    }
  }
}

TEST(Honeycomb, EveryParentHandsOnTheSameElevationAndClimate) {
  CellStates states(1);
  std::set<std::int64_t> elevations;
  for (const std::set<Word>& shell : shells(3)) {
    for (const Word& word : shell) {
      for (int face = 0; face < faceCount; ++face) {
        if (leadsBack(word, face)) continue;
        const CellState child = childState(states[word], word, face, 1);
        ASSERT_EQ(child.walks, states[appended(word, face)].walks) << word << face;
        ASSERT_LE(std::abs(child.walks[1] - states[word].walks[1]), 1000);
        elevations.insert(child.walks[0]);
      }
    }
  }
  EXPECT_GT(elevations.size(), 2000U);
}

TEST(HyperbolicWorld, ClimateIsColouredByTheBiomes) {
  const Color snow = climateColor(-18, 100);
  const Color desert = climateColor(28, 10);
  const Color forest = climateColor(26, 350);
  EXPECT_GT(snow.blue, 200);
  EXPECT_GT(desert.red, desert.green);
  EXPECT_GT(forest.green, forest.red + 20);
}

std::vector<std::uint8_t> pictureFrom(const Traveller& traveller) {
  SketchInput input = inputFor("hyperbolic", {"blocks=8", "reach=2"}, 3);
  traveller.store(input.settings);
  const auto context = makeHeadlessContext();
  return SolidRenderer().picture(*sketchNamed("hyperbolic").draw(input).solid, 96, 64).bytes;
}

// No arithmetic could retrace so long a straight line, since errors grow exponentially. A pilot
// goes back by reversing toward each place that was passed.
TEST(HyperbolicWorld, AThousandCellsOutAndBackFindsTheSameTerrain) {
  Traveller traveller(inputFor("hyperbolic").settings);
  const Traveller start = traveller;
  const std::vector<std::uint8_t> atHome = pictureFrom(start);
  std::vector<Traveller> trail;
  while (traveller.cell.size() < 1000) {
    trail.push_back(traveller);
    traveller.travel({0, 0.3, 0});
    ASSERT_LT(traveller.place.w, 1.86);
    ASSERT_LT(trail.size(), 10000U);
  }
  EXPECT_NEAR(minkowski(traveller.place, traveller.place), -1, 1e-12);
  EXPECT_NEAR(traveller.height(), start.height(), 1e-9);
  const std::vector<std::uint8_t> away = pictureFrom(traveller);
  EXPECT_NE(away, atHome);
  EXPECT_GT(std::set(away.begin(), away.end()).size(), 100U);

  for (; !trail.empty(); trail.pop_back()) {
    const Traveller& goal = trail.back();
    const Word between =
        parseWord(Word(traveller.cell.rbegin(), traveller.cell.rend()) + goal.cell);
    Traveller level = traveller;
    level.pitchDegrees = 0;
    const glm::dvec4 seen = inverseIsometry(level.eyeFrame()) * matrixOf(between) * goal.place;
    traveller.headingDegrees += std::atan2(-seen.x, -seen.z) * 180 / std::numbers::pi;
    traveller.travel({0, -0.3, 0});
  }
  EXPECT_EQ(traveller.cell, start.cell);
  EXPECT_LT(hyperbolicDistance(traveller.place, start.place), 1e-6);
  EXPECT_NEAR(std::remainder(traveller.headingDegrees - start.headingDegrees, 360), 0, 1e-4);
  EXPECT_EQ(pictureFrom(traveller), atHome);
}

TEST(HyperbolicWorld, TheCameraSinksNoLowerThanTheHighestHill) {
  Settings settings = inputFor("hyperbolic", {"relief=0.2"}).settings;
  for (int step = 0; step < 100; ++step)
    sketchNamed("hyperbolic").fly(settings, {.seconds = 0.05, .up = -1}, 500);
  EXPECT_NEAR(Traveller(settings).height(), 0.28, 0.05);
}

TEST(HyperbolicWorld, FiveRightAnglesCloseALoop) {
  Traveller traveller(inputFor("hyperbolic").settings);
  traveller.travel({0, 0, -traveller.height()});
  const Traveller start = traveller;
  for (int side = 0; side < 5; ++side) {
    traveller.travel({0, std::acosh(std::numbers::phi), 0});
    traveller.headingDegrees += 90;
  }
  EXPECT_LT(hyperbolicDistance(matrixOf(traveller.cell) * traveller.place,
                               matrixOf(start.cell) * start.place),
            1e-6);
}

// How a small wall ahead of the eye is drawn, when it squarely faces a sun behind the eye.
int wallShade(HyperbolicSun sun, const glm::dvec4& source) {
  const glm::dvec4 middle{0, 0, std::sinh(0.1), std::cosh(0.1)};
  const glm::vec4 normal{0, 0, -std::cosh(0.1), -std::sinh(0.1)};
  const auto mesh = std::make_shared<SolidMesh>();
  for (const Vec2 way : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, 1},
                         Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
    const glm::vec4 place = minkowskiUnit(middle + glm::dvec4(way.x, way.y, 0, 0) * 0.02);
    mesh->corners.push_back({{place.x, place.y, place.z, place.w},
                             {0, 0, normal.z, normal.w},
                             {128, 128, 128, 255},
                             encodeLight(glm::dvec3(1))});
  }
  const Solid solid{.space = SolidSpace::Hyperbolic,
                    .parts = {{mesh}},
                    .up = sun == HyperbolicSun::Canopy ? source : glm::dvec4(0, 0, -1, 0),
                    .nearest = 0.004,
                    .sun = sun,
                    .sunPlace = source};
  return SolidRenderer().picture(solid, 9, 9).bytes[3 * 40 + 1];
}

TEST(HyperbolicWorld, EachSunsLightThinsAsTheAreaOfItsWavefront) {
  const auto context = makeHeadlessContext();
  // The ideal point's strength is in proportion to the inverse square of this vector's scale.
  const auto byIdealPoint = [](double strength) {
    return wallShade(HyperbolicSun::IdealPoint,
                     glm::dvec4(0, 0, -1, 1) * (std::exp(-0.1) / std::sqrt(strength)));
  };
  for (const double distance : {0.7, 1.2, 2.0}) {
    const double behind = distance - 0.1;
    EXPECT_NEAR(wallShade(HyperbolicSun::Lantern, {0, 0, -std::sinh(behind), std::cosh(behind)}),
                byIdealPoint(0.6 / std::pow(std::sinh(distance), 2)), 1);
    EXPECT_NEAR(wallShade(HyperbolicSun::Canopy, {0, 0, -std::cosh(behind), std::sinh(behind)}),
                byIdealPoint(1 / std::pow(std::cosh(distance), 2)), 1);
  }
  EXPECT_GT(byIdealPoint(1), byIdealPoint(0.1) + 30);
}

}  // namespace
}  // namespace skerry
