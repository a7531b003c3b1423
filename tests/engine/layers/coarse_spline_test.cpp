#include "engine/layers/shaping/coarse_spline.h"

#include <gtest/gtest.h>

#include "support/sampling.h"

namespace skerry {

TEST(CoarseSpline, GivesTheValueAndSlopesOfAGentleField) {
  const Plan plan(recipeOfLayers(
      R"({"type": "noise", "basis": "opensimplex2s", "wavelength": 5000, "amplitude": 900})"));
  const Field spline = coarseSpline(plan.field("height"), 20, 0);
  for (int i = 0; i < 50; ++i) {
    const Vec2 place{i * 217.3 - 5000, 3000 - i * 131.7};
    const auto output = [&](int k) {
      return sharedCpu().sampleAt(Program(spline.sibling(k)), {&place, 1})[0];
    };
    const auto slopeAlong = [&](Vec2 unit) {
      return (valueAt(place + unit * 5, plan) - valueAt(place - unit * 5, plan)) / 10;
    };
    const Vec2 slope{slopeAlong({1, 0}), slopeAlong({0, 1})};
    EXPECT_NEAR(output(0), valueAt(place, plan), 0.2);
    EXPECT_NEAR(output(1), slope.x, 0.002);
    EXPECT_NEAR(output(2), slope.y, 0.002);
    EXPECT_NEAR(output(3), length(slope), 0.01);
  }
}

TEST(CoarseSpline, ItsTypicalSlopeDoesNotCancelOnACrest) {
  // A straight ridge along the x axis, which is a row of nodes.
  const Plan plan(
      recipeOfLayers(R"({"type": "shape", "kind": "ridge", "center": [-9000, 0], "end": [9000, 0],
      "radius": 1000, "elevation": 800, "roughness": 0})"));
  const Field spline = coarseSpline(plan.field("height"), 250, 0);
  const Vec2 crest{};
  EXPECT_NEAR(sharedCpu().sampleAt(Program(spline.sibling(2)), {&crest, 1})[0], 0, 1e-4);
  EXPECT_NEAR(sharedCpu().sampleAt(Program(spline.sibling(3)), {&crest, 1})[0],
              (valueAt(crest, plan) - valueAt({0, 250}, plan)) / 250, 1e-4);
}

}  // namespace skerry
