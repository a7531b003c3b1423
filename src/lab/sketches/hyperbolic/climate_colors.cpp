#include "lab/sketches/hyperbolic/climate_colors.h"

#include <algorithm>

#include "engine/core/raster.h"
#include "engine/layers/image.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/recipe_json.h"

namespace skerry {
namespace {

constexpr int chartSide = 128;

// Ramps from 0 to 1 eastward or southward.
class RampImages final : public ImageSource {
 public:
  std::shared_ptr<const Image> load(const std::string& path,
                                    const ImageOptions& /*options*/) override {
    std::vector<float> values(std::size_t{chartSide} * chartSide);
    for (int i = 0; i < std::ssize(values); ++i) {
      const int place = path == "east" ? i % chartSide : i / chartSide;
      values[i] = static_cast<float>(place) / (chartSide - 1);
    }
    return std::make_shared<const Image>(chartSide, chartSide, values, ImageUnit::Fraction);
  }
};

// A world that is Whittaker's diagram.
std::vector<float> paintClimateChart() {
  RampImages ramps;
  const Plan plan(parseRecipe(R"({"skerry": 1, "layers": [
      {"type": "constant", "value": 200},
      {"type": "image", "path": "east", "output": "temperature", "extent": 1, "low": -20, "high": 35},
      {"type": "image", "path": "south", "output": "rainfall", "extent": 1, "low": 0, "high": 400},
      {"type": "biomes", "patchiness": 0}]})"),
                  &ramps);
  const Raster raster({}, 1, chartSide, chartSide);
  return CpuBackend().sample(plan.program("color"), Samples::grid(raster.columns(0, chartSide),
                                                                  raster.rows(0, chartSide)));
}

}  // namespace

Color climateColor(double celsius, double rainfallCentimetres) {
  static const std::vector<float> chart = paintClimateChart();
  const auto indexOf = [](double share) {
    return std::lround(std::clamp(share, 0.0, 1.0) * (chartSide - 1));
  };
  return Color::fromSample(
      chart[indexOf(rainfallCentimetres / 400) * chartSide + indexOf((celsius + 20) / 55)]);
}

}  // namespace skerry
