#include <numbers>
#include <tuple>

#include "engine/core/hash.h"
#include "engine/geometry/lattice.h"
#include "lab/sketches/noise/lattice_ideas.h"
#include "lab/sketches/noise/superformula.h"
#include "lab/sketches/sketch_fixture.h"

namespace skerry {

TEST(LatticeIdeas, ACirculantBasisHasACirculantInverse) {
  const VecN row{1.2, -0.3, 0.45};
  for (int axis = 0; axis < 3; ++axis) {
    const VecN unit = VecN::unit(3, axis);
    EXPECT_LT(length(transformed(circulantRows(circulantInverse(row)),
                                 transformed(circulantRows(row), unit)) -
                     unit),
              1e-12);
  }
}

TEST(LatticeIdeas, SkewingGivesTheThreeCubicPackings) {
  for (const auto& [skew, neighbours, density] :
       {std::tuple{-1.0 / 6, 8, 0.68017}, {0.0, 6, 0.52360}, {1.0 / 3, 12, 0.74048}}) {
    const Packing packing = circulantPacking({1 + skew, skew, skew});
    EXPECT_EQ(packing.nearestCount, neighbours);
    EXPECT_NEAR(packing.density, density, 1e-5);
  }
}

TEST(LatticeIdeas, TheWalkFindsTheNearestPointOfEveryCopyInAnyDimension) {
  Random random(4);
  for (int n = 2; n <= 8; ++n) {
    for (int trial = 0; trial < (n < 6 ? 100 : 4); ++trial) {
      VecN lattice = VecN::filled(n, 0);
      for (int i = 0; i < n; ++i) lattice[i] = random.uniform(-50, 50);
      const VecN place = skewed(lattice, simplexSkew(n));
      const std::vector<VecN> walk = walkCopies(place);
      ASSERT_EQ(std::ssize(walk), n + 1);
      for (int copy = 0; copy <= n; ++copy) {
        const double shift = -copy / (n + 1.0);
        VecN home = lattice;
        for (int i = 0; i < n; ++i) home[i] = std::round(lattice[i] - shift) + shift;
        double nearest = INFINITY;
        forEachWholePoint(n, -1, 1, [&](const VecN& steps) {
          nearest = std::min(nearest, length(skewed(home + steps, simplexSkew(n)) - place));
        });
        EXPECT_NEAR(length(walk[copy] - place), nearest, 1e-9) << n << "D, copy " << copy;
        // Each lies on the simplex lattice too.
        for (const double whole : skewed(walk[copy], simplexSkew(n)))
          EXPECT_NEAR(whole, std::round(whole), 1e-9);
      }
    }
  }
}

TEST(LatticeIdeas, TurnedLatticesAreOffsetCubicOnesOfTheSameDensity) {
  for (const auto& [kind, period, count] : {std::tuple{CubicKind::Simple, 3, 27U},
                                            {CubicKind::BodyCentred, 3, 54U},
                                            {CubicKind::FaceCentred, 6, 108U}}) {
    const CubicRepeat repeat = turnedAsCubic(kind);
    EXPECT_EQ(repeat.period, period);
    EXPECT_EQ(repeat.offsets.size(), count);
  }
}

TEST(AreaFlood, MatchesThePointPathOnlyIfItReachesEveryPoint) {
  for (const std::uint32_t seed : {0, 1, 2}) {
    for (const char* wavelength : {"wavelength=9", "wavelength=250"}) {
      EXPECT_LT(figureOf(drawn("flood", {wavelength}, seed), "largest_error"), 1e-5);
    }
    EXPECT_LE(figureOf(drawn("flood", {"neighbors=3"}, seed), "points_missed"), 4);
  }
  EXPECT_GT(figureOf(drawn("flood", {"neighbors=2"}), "largest_error"), 0.5);
}

TEST(Superformula, IsACircleAtPowersOfTwoUntilNoiseTakesOver) {
  const Assignments circle{"n1=2", "n2=2", "n3=2"};
  SketchInput input = inputFor("superformula", circle);
  const Polyline noisy = superformulaOutline(input.settings, 1, 0);
  input.settings.set("noise", 0.0);
  for (const Vec2 point : superformulaOutline(input.settings, 1, 0))
    EXPECT_NEAR(length(point), 1, 1e-9);

  EXPECT_LT(figureOf(drawn("superformula", circle, 1), "roundness"), 0.9);
  for (std::size_t i = 0; i < noisy.size(); ++i) {
    EXPECT_NEAR(length(noisy[i]), length(noisy[(i + noisy.size() / 6) % noisy.size()]), 1e-4);
    EXPECT_LT(length(noisy[i] - noisy[(i + 1) % noisy.size()]), 0.05);
  }
}

TEST(FadeSketch, ShowsWhereTheRecursionLeavesTheIntegral) {
  const std::array gaps{0.0, 0.0, 0.005, 0.013, 0.024, 0.036};
  for (int order = 1; order <= 6; ++order) {
    EXPECT_NEAR(figureOf(drawn("fades", {"order=" + std::to_string(order)}), "largest_gap"),
                gaps[order - 1], 0.0006);
  }
}

TEST(HashSketch, FindsThatOnlyTheSineInFloatsRunsOutOfValues) {
  const Scene scene = drawn("hashes", {"cells=256"});
  EXPECT_LT(figureOf(scene, "sine_float_distinct"), 6000);
  for (const std::string name : {"sine", "sha256", "quick", "full"}) {
    EXPECT_GT(figureOf(scene, name + "_distinct"), 65000) << name;
    EXPECT_LT(figureOf(scene, name + "_peak"), 20) << name;
  }
}

TEST(TuplesSketch, OnlyComplementaryNoisesCrossMoreSquarelyThanRandomPlanes) {
  const Scene triple = drawn("tuples", {"kind=triple"});
  constexpr double ofRandomDirections = std::numbers::pi / 8;
  EXPECT_LT(figureOf(triple, "unrelated_in_space"), ofRandomDirections);
  EXPECT_GT(figureOf(triple, "complementary_in_space"), ofRandomDirections);
  EXPECT_NEAR(figureOf(triple, "complementary_on_map"),
              figureOf(drawn("tuples", {"kind=pair"}), "complementary_on_map"), 0.01);
}

TEST(Turns4dSketch, TheCoxeterPlaneIsTheSteadier) {
  const Scene scene = drawn("turns_4d", {"turn=two_then_two"});
  EXPECT_LT(figureOf(scene, "coxeter_xy_pulse"), figureOf(scene, "turn_xy_pulse"));
}

TEST(SliceSketch, LoopsOnlyWhenItGoesRoundACircle) {
  const auto pictureAt = [](const char* loop, const char* time) {
    const Scene scene = drawn("slices", {"basis=opensimplex2_4d", loop, time});
    return std::get<Bitmap>(scene.marks[1]).picture.bytes;
  };
  EXPECT_EQ(pictureAt("loop=true", "time=3"), pictureAt("loop=true", "time=15"));
  EXPECT_NE(pictureAt("loop=true", "time=3"), pictureAt("loop=true", "time=4"));
  EXPECT_NE(pictureAt("loop=false", "time=3"), pictureAt("loop=false", "time=15"));
}

}  // namespace skerry
