// Trees, L-systems, creatures and aim.

#include <gmock/gmock.h>

#include <numbers>
#include <set>
#include <utility>

#include "engine/core/error.h"
#include "lab/sketches/life/path_fit.h"
#include "lab/sketches/life/rewriting.h"
#include "lab/sketches/life/skeleton.h"
#include "lab/sketches/life/tree.h"
#include "lab/sketches/sketch_fixture.h"

namespace skerry {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(TreeSketch, EachForkTurnsByTheAngleAndShrinksByTheDampingUntilJitterMovesIt) {
  const auto worstError = [](const std::string& jitter) {
    const std::vector<Branch> branches =
        growTree(inputFor("tree", {"depth=5", "angle=30", "damping=0.25", jitter}).settings, 3);
    EXPECT_EQ(branches.size(), 63U);
    std::array<Vec2, 6> last;
    double worst = 0;
    for (const Branch& branch : branches) {
      const Vec2 way = last[branch.depth] = branch.to - branch.from;
      if (branch.depth == 0) continue;
      const Vec2 parent = last[branch.depth - 1];
      const double turn = std::atan2(std::abs(cross(parent, way)), dot(parent, way));
      worst = std::max({worst, std::abs(length(way) / length(parent) - 0.75),
                        std::abs(turn - std::numbers::pi / 6)});
    }
    return worst;
  };
  EXPECT_LT(worstError("jitter=0"), 1e-9);
  EXPECT_GT(worstError("jitter=0.5"), 0.1);
}

TEST(Lsystems, TheHilbertCurveVisitsEveryCellOnce) {
  const std::string rules =
      std::get<std::string>(drawn("lsystem", {"preset=hilbert"}).figure("rules").value);
  Random random(0);
  std::set<std::pair<long, long>> cells{{0, 0}};
  Vec2 last;
  for (const TurtleStep& step : walkTurtle(rewritten("A", rules, 5, random), 90, 0, random)) {
    EXPECT_EQ(step.from, std::exchange(last, step.to));
    const std::pair cell{std::lround(-step.to.x), std::lround(step.to.y)};
    EXPECT_TRUE(std::min(cell.first, cell.second) >= 0 && std::max(cell.first, cell.second) < 32);
    EXPECT_TRUE(cells.insert(cell).second);
  }
  EXPECT_EQ(cells.size(), 1024U);
}

TEST(Lsystems, RewriteInParallelBranchAndReadRulesAsBooksPrintThem) {
  Random random(0);
  EXPECT_EQ(rewritten("A", "A=AB; B=A", 4, random), "ABAABABA");
  EXPECT_EQ(rewritten("A", "A → A−B\r\nB -> A", 2, random), "A-B-A");
  const std::vector<TurtleStep> steps = walkTurtle("F[+F]F", 90, 0, random);
  EXPECT_NEAR(length(steps[1].to - Vec2{-1, 1}), 0, 1e-12);
  EXPECT_NEAR(length(steps[2].to - Vec2{0, 2}), 0, 1e-12);
  EXPECT_EQ(figureOf(drawn("lsystem", {"axiom=F", "rules=F=F+F", "depth=3"}), "segments"), 8);
}

TEST(Lsystems, RefuseTooMuchGrowthAndBadRules) {
  EXPECT_THAT(
      [] {
        drawn("lsystem", {"axiom=F", "rules=F=FF", "depth=32"});
      },
      ThrowsMessage<InputError>(HasSubstr("at most 19")));
  EXPECT_THAT([] { drawn("lsystem", {"rules=FF=F"}); },
              ThrowsMessage<InputError>(HasSubstr("\"FF=F\"")));
  EXPECT_THAT([] { drawn("lsystem", {"rules=X=F[+X"}); },
              ThrowsMessage<InputError>(HasSubstr("no ]")));
  EXPECT_THAT([] { drawn("lsystem", {"axiom=F]"}); }, ThrowsMessage<InputError>(HasSubstr("no [")));
}

TEST(Creatures, EveryMeasurementChangesThePicture) {
  const auto outlines = [](const SketchInput& input) {
    std::vector<Polyline> runs;
    for (const Mark& mark : sketchNamed("creature").draw(input).marks) {
      const std::vector<Polyline>& own = std::get<Shape>(mark).runs;
      runs.insert(runs.end(), own.begin(), own.end());
    }
    return runs;
  };
  const SketchInput usual = inputFor("creature", {"variety=0"});
  EXPECT_GE(creatureParameters().size(), 30U);
  for (const Parameter& key : creatureParameters()) {
    SketchInput input = usual;
    input.settings.set(key.name, key.range.high);
    EXPECT_TRUE(outlines(input) != outlines(usual)) << key.name;
  }
}

TEST(Creatures, BonesKeepTheirLengthsAndFeetStayOnTheGround) {
  for (const char* time : {"time=0", "time=1.3", "time=6.6"}) {
    const Skeleton body =
        poseSkeleton(inputFor("creature", {time, "forearm=31", "thigh=40"}).settings);
    for (const int side : {0, 1}) {
      EXPECT_NEAR(length(body.arms[side][2] - body.arms[side][1]), 31, 1e-9);
      EXPECT_NEAR(length(body.legs[side][1] - body.legs[side][0]), 40, 1e-9);
      EXPECT_NEAR(body.legs[side].back().y, 0, 1e-9);
    }
  }
}

TEST(Creatures, ALimbFollowsItsWidthCurveAndBeziersRoundItsCorners) {
  for (const Vec2 point : bezierLoop(
           limbControls({{0, 0}, {40, 0}, {80, 0}}, [](double share) { return 2 + 8 * share; }))) {
    if (point.x < 10 || point.x > 70) continue;
    EXPECT_NEAR(std::abs(point.y), 2 + point.x / 10, 1e-9);
  }
  const Polyline loop = bezierLoop({{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}, 2);
  EXPECT_EQ(loop[0], (Vec2{1, 0}));
  EXPECT_EQ(loop[1], (Vec2{0.75, 0.75}));
}

TEST(Creatures, AFaceGoesRoundTheHeadAsItTurns) {
  const Head ahead{.radii = {2, 1}};
  const Head turned{.radii = {2, 1}, .turnDegrees = 60};
  const auto eyeGap = [](const Head& head) {
    return head.project({0.3, 0}).x - head.project({-0.3, 0}).x;
  };
  EXPECT_NEAR(turned.project({}).x, std::numbers::sqrt3, 1e-9);
  EXPECT_NEAR(eyeGap(turned), eyeGap(ahead) / 2, 1e-9);
  EXPECT_TRUE(ahead.shows({0.6, 0}));
  EXPECT_FALSE(turned.shows({0.6, 0}));
}

TEST(Aim, TheInterceptOfAPolynomialPathIsExactOnceTheDegreeIsHighEnough) {
  const auto path = [](double t) { return Vec2{-30 + 20 * t - 2 * t * t * t, 40 + 5 * t * t}; };
  const auto miss = [&](int degree) {
    PathFit fit(degree, 0.5);
    for (int tick = -40; tick <= 0; ++tick) fit.add(path(tick / 20.0), 0.05);
    const double seconds = fit.intercept({3, 4}, 70, 5).value_or(0);
    EXPECT_NEAR(length(fit.at(seconds) - Vec2{3, 4}), 70 * seconds, 1e-6);
    EXPECT_FALSE(fit.intercept({3, 4}, 1, 5));
    return length(fit.at(seconds) - path(seconds));
  };
  EXPECT_LT(miss(3), 1e-6);
  EXPECT_GT(miss(2), 1);
}

TEST(Aim, TheRunningFitIsTheWeightedLeastSquaresOne) {
  Random random(2);
  PathFit fit(2, 0.4);
  std::vector<std::pair<double, Vec2>> sightings;
  double now = 0;
  for (int tick = 0; tick < 50; ++tick) {
    const double elapsed = random.uniform(0.01, 0.1);
    sightings.emplace_back(now += elapsed, Vec2{random.uniform(), random.uniform()});
    fit.add(sightings.back().second, elapsed);
  }
  // The normal equations: the weighted residuals are orthogonal to every power of the time.
  for (int power = 0; power <= 2; ++power) {
    Vec2 sum;
    for (const auto& [time, place] : sightings) {
      sum = sum + (place - fit.at(time - now)) *
                      (std::exp2((time - now) / 0.4) * std::pow(time - now, power));
    }
    EXPECT_LT(length(sum), 1e-8) << power;
  }
}

TEST(Aim, LeadingTheTargetHitsIt) {
  EXPECT_GT(figureOf(drawn("aim", {"path=circle"}), "hits"), 15);
  EXPECT_EQ(figureOf(drawn("aim", {"path=circle", "degree=0"}), "hits"), 0);
}

}  // namespace
}  // namespace skerry
