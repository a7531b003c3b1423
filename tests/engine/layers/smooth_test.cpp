#include <gmock/gmock.h>

#include <numbers>

#include "engine/core/error.h"
#include "engine/graph/pass_source.h"
#include "engine/layers/shaping/blur.h"
#include "kernels/given.h"
#include "support/registry_cases.h"

namespace skerry {
namespace {

// A field from a formula, which counts the samples that it is asked for.
class FormulaPasses final : public PassSource {
 public:
  explicit FormulaPasses(std::function<double(Vec2)> formula) : formula_(std::move(formula)) {}

  std::uint64_t hash() const override { return 1; }
  void forEachPass(const Samples& samples, double /*detailMetres*/, const CpuBackend& /*cpu*/,
                   const std::function<void(const Pass&)>& run) const override {
    const auto table = std::make_shared<Words>(samples.count() + maxLanes);
    for (std::size_t i = 0; i < samples.count(); ++i) {
      const Vec2 place{toMetres(samples.x[i % samples.width()]),
                       toMetres(samples.y[samples.isGrid ? i / samples.width() : i])};
      (*table)[i] = std::bit_cast<std::uint32_t>(static_cast<float>(formula_(place)));
    }
    asked += samples.count();
    run({packArgs(kernels::given::Args{static_cast<std::uint32_t>(samples.width())}), table});
  }

  mutable std::size_t asked = 0;

 private:
  std::function<double(Vec2)> formula_;
};

Program blurOf(const std::shared_ptr<FormulaPasses>& passes, double radius) {
  const Field field = makeField(
      {.kernel = &kernels::given::kernel, .inputs = {constantField(0)}, .passes = passes});
  return Program(blurredField(field, radius, 0));
}

TEST(Smoothing, KeepsALevelAndASlopeEvenAtTheEdgeOfTheWorld) {
  EXPECT_EQ(valueOfLayers(R"({"type": "constant", "value": 123.4}, {"type": "smooth"})"), 123.4F);
  const Vec2 middle{9.99e8, -9.99e8};
  const auto slope = [&](Vec2 place) { return dot(place - middle, {0.3, -0.2}); };
  const Raster raster(middle, 500, 37, 37);
  const std::vector<float> values =
      valuesOn(raster, blurOf(std::make_shared<FormulaPasses>(slope), 100));
  for (int i = 0; i < 37 * 37; ++i) {
    ASSERT_NEAR(values[i], slope({raster.x(i % 37), raster.y(i / 37)}), 0.005);
  }
}

TEST(Smoothing, DampsAWaveAsAGaussianDoesInEveryDirection) {
  constexpr double radius = 80;
  // That of (1 − t²)⁴ over one and a half radii.
  const double deviation = 1.5 * radius / std::sqrt(11.0);
  for (const double wavelength : {70.0, 250.0, 1000.0}) {
    const double rate = 2 * std::numbers::pi / wavelength;
    for (const Vec2 across : {Vec2{1, 0}, Vec2{0.6, 0.8}}) {
      const Vec2 crest{-31.7, 407.3};
      const auto wave = [&](Vec2 place) { return std::cos(rate * dot(place - crest, across)); };
      const float left = sharedCpu().sampleAt(blurOf(std::make_shared<FormulaPasses>(wave), radius),
                                              {&crest, 1})[0];
      EXPECT_NEAR(left, std::exp(-rate * rate * deviation * deviation / 2), 0.015) << wavelength;
    }
  }
}

TEST(Smoothing, NeverCostsMoreForALargerRadius) {
  const RasterSamples samples(Raster({}, 2000, 64, 64));
  for (const Samples& each : {samples.grid(), samples.points()}) {
    std::size_t before = 144 * each.count();
    for (const double radius : {0.1, 10.0, 100.0, 1e3, 1e4, 1e6}) {
      const auto passes = std::make_shared<FormulaPasses>([](Vec2) { return 0; });
      sharedCpu().sample(blurOf(passes, radius), each);
      EXPECT_LE(passes->asked, std::exchange(before, passes->asked)) << radius;
    }
    EXPECT_LT(before, each.count());
  }
}

TEST(Smoothing, FeathersAMaskIntoAnotherChannel) {
  const Plan plan(recipeOfLayers(R"(
      {"type": "shape", "kind": "flatten", "output": "site", "elevation": 1, "radius": 2000, "falloff": 0.1, "roughness": 0},
      {"type": "smooth", "input": "site", "output": "soft", "radius": 40})"));
  using testing::FloatNear;
  EXPECT_THAT(valuesAt({{1930, 0}, {2000, 0}, {2070, 0}}, plan, "soft"),
              testing::ElementsAre(1, FloatNear(0.5F, 0.12F), 0));
  EXPECT_EQ(valueAt({1999, 0}, plan, "site"), 1);
}

TEST(Smoothing, RefusesAChainThatWouldTakeForEver) {
  const std::string three =
      R"({"type": "noise"}, {"type": "smooth"}, {"type": "smooth"}, {"type": "smooth"})";
  EXPECT_TRUE(std::isfinite(valueOfLayers(three)));
  EXPECT_THAT([&] { valueOfLayers(three + R"(, {"type": "smooth"})"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("at most 3")));
}

}  // namespace
}  // namespace skerry
