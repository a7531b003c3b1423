// The octaves that a view leaves out leave their mean behind.

#include <gtest/gtest.h>

#include "support/sampling.h"

namespace skerry {
namespace {

// How far the mean of a view with this pixel lies above the true one, on a grid or at points.
double viewBias(const Recipe& recipe, double detailMetres, bool isGrid = true) {
  const Program program = Plan(recipe).program("height");
  const Raster raster({}, 211111, 96, 96);
  const std::vector<Coordinate> x = raster.columns(0, 96);
  const std::vector<Coordinate> y = raster.rows(0, 96);
  std::vector<Coordinate> pointsX;
  std::vector<Coordinate> pointsY;
  for (const Coordinate row : y) {
    pointsX.insert(pointsX.end(), x.begin(), x.end());
    pointsY.insert(pointsY.end(), x.size(), row);
  }
  const Samples samples = isGrid ? Samples::grid(x, y) : Samples::points(pointsX, pointsY);
  const auto mean = [&](double detail) {
    const std::vector<float> values = sharedCpu().sample(program, samples, detail);
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  };
  return mean(detailMetres) - mean(0);
}

}  // namespace

TEST(AZoomedOutView, KeepsTheMeanOfEveryNoise) {
  const Layer noise(layerType("noise"));
  for (const std::string& basis : noise.settings.parameter("basis").choices) {
    for (const char* keys :
         {R"("fractal": "fbm")", R"("fractal": "ridged")", R"("fractal": "billow")",
          R"("fractal": "ridged", "damping": 4)", R"("fractal": "billow", "grain": "fixed")"}) {
      const Recipe recipe = recipeOfLayers(fmt::format(
          R"({{"type": "noise", "basis": "{}", "wavelength": 2000, "amplitude": 500, "octaves": 6, {}}})",
          basis, keys));
      // All but the first octave are dropped, and they could add up to 484 m.
      EXPECT_NEAR(viewBias(recipe, 1500), 0, 15) << basis << keys;
      EXPECT_NEAR(viewBias(recipe, 400, false), 0, 4) << basis << keys;
    }
  }
}

TEST(AZoomedOutView, KeepsTheLiftOfErodedSummits) {
  for (const char* style : {"branching", "rounded", "derivative"}) {
    // Level and high, so that every octave lifts it.
    const Recipe recipe = recipeOfLayers(fmt::format(
        R"({{"type": "constant", "value": 900}}, {{"type": "gabor_erosion", "style": "{}"}})",
        style));
    EXPECT_NEAR(viewBias(recipe, 200), 0, 0.1) << style;
  }
}

}  // namespace skerry
