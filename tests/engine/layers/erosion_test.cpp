#include <gtest/gtest.h>

#include <complex>
#include <numbers>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/kernel/uniforms.h"
#include "kernels/gabor_derivative.h"
#include "support/sampling.h"

namespace skerry {
namespace {

constexpr const char* smoothPeak =
    R"({"type": "shape", "radius": 3000, "elevation": 1400, "roughness": 0})";

Plan erodedPeak(std::string_view keys, std::uint32_t seed = 1) {
  return Plan(recipeOfLayers(
      fmt::format(
          R"({}, {{"id": "e", "type": "gabor_erosion", "wavelength": 400, "peak_height": 1400, {}}})",
          smoothPeak, keys),
      seed));
}

std::string styleKey(const std::string& style) {
  return fmt::format(R"("style": "{}", "shore_fade": 0)", style);
}

// The slope that erosion adds, at places on the flanks of the peak.
struct AddedSlope {
  Vec2 place;
  Vec2 slope;
};

std::vector<AddedSlope> addedSlopes(const std::string& style) {
  const Plan base(recipeOfLayers(smoothPeak));
  std::vector<AddedSlope> slopes;
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    Random random(seed);
    std::vector<Vec2> taps;
    for (int i = 0; i < 3000; ++i) {
      const Vec2 place = exact::direction(random.uniform()) * random.uniform(500, 1900);
      taps.insert(taps.end(), {place, place + Vec2{0.25, 0}, place + Vec2{0, 0.25}});
    }
    const std::vector<float> before = valuesAt(taps, base);
    const std::vector<float> after = valuesAt(taps, erodedPeak(styleKey(style), seed));
    const auto added = [&](std::size_t i) { return double{after[i]} - before[i]; };
    for (std::size_t i = 0; i < taps.size(); i += 3) {
      slopes.push_back({taps[i], {added(i + 1) - added(i), added(i + 2) - added(i)}});
    }
  }
  return slopes;
}

// The blended cosine and sine of the stripes across `normal`, with true trigonometry over 5×5
// cells.
std::complex<double> referenceStripes(Vec2 metres, Vec2 normal, double wavelength,
                                      Random& offsets) {
  const std::array offset{offsets.bits(), offsets.bits()};
  const auto fraction = [](std::uint64_t bits) {
    return static_cast<std::uint32_t>(bits) * 0x1p-32;
  };
  const Vec2 point = metres / (0.8 * wavelength) + Vec2{fraction(offset[0]), fraction(offset[1])};
  std::complex<double> sum;
  double weights = 0;
  for (int k = 0; k < 25; ++k) {
    const int row = k / 5;
    const Vec2 cell{std::floor(point.x) + k % 5 - 2, std::floor(point.y) + row - 2};
    const auto u = static_cast<std::uint32_t>(std::llround(cell.x) + (offset[0] >> 32));
    const auto v = static_cast<std::uint32_t>(std::llround(cell.y) + (offset[1] >> 32));
    std::uint32_t hash = (u * 0x9E3779B1U ^ v * 0x6C8E9CF5U) * 0x85EBCA6BU;
    hash = (hash ^ hash >> 15) * 0xC2B2AE35U;
    hash ^= hash >> 16;
    const Vec2 d =
        point - cell - Vec2{0.25 + (hash & 1023) / 2048.0, 0.25 + (hash >> 10 & 1023) / 2048.0};
    const double weight = std::pow(std::max(0.0, 1 - dot(d, d) / 1.5625), 2);
    sum +=
        std::polar(weight, 2 * std::numbers::pi * (0.8 * dot(d, normal) + (hash >> 20) / 4096.0));
    weights += weight;
  }
  return sum / std::hypot(std::abs(sum), 0.2 * weights);
}

// The branching recipe in doubles. Returns the height and the ridge map.
Vec2 referenceBranching(Vec2 place, const Plan& base) {
  const auto ease = [](double x) { return std::min(x, 1.0) * (2 - std::min(x, 1.0)); };
  const std::vector<float> taps = valuesAt({place, place + Vec2{25, 0}, place + Vec2{0, 25}}, base);
  const Vec2 gradient = Vec2{taps[1] - taps[0], taps[2] - taps[0]} / 25;
  const double altitude = 2 * taps[0] / 1400.0 - 1;
  const double steep = std::min(length(gradient) / 0.35, 1.0);
  Vec2 uphill = gradient / length(gradient);
  double mask = ease(steep) * (1 - std::clamp(0.5 - altitude, 0.0, 1.0) * (1 - steep));
  double ridgeMask = mask;
  double ridge = altitude;
  double target = 1.5 * altitude;
  double height = taps[0];
  Random offsets(hashOf(1U, std::string_view("e"), std::string_view("pivots")));
  for (int octave = 0; octave < 5; ++octave) {
    const Vec2 normal = Vec2{-uphill.y, uphill.x} / length(uphill);
    const std::complex<double> stripe =
        referenceStripes(place, normal, 400 / std::exp2(octave), offsets);
    const double value = stripe.real() * (1 - 0.4 * std::abs(stripe.imag()));
    target += (value - target) * mask;
    height += 0.4 * 400 / (2 * std::numbers::pi) * std::pow(0.48, octave) * target;
    uphill = uphill - normal * std::copysign(std::pow(0.96, octave), stripe.imag());
    ridge += (value - ridge) * ridgeMask;
    ridgeMask *= ease(std::abs(stripe.imag()) / 0.8);
    mask = (mask + 0.5 * mask * (1 - mask)) * ease(std::abs(stripe.imag()) / 0.8);
  }
  return {height, ridge * (1 - ridgeMask)};
}

}  // namespace

TEST(Erosion, BranchingMatchesADoublePrecisionReference) {
  const Plan base(recipeOfLayers(smoothPeak));
  const Plan plan =
      erodedPeak(R"("shore_fade": 0, "wander": 0, "crest_detail": 0.5, "strength": 0.4,
      "gain": 0.48, "valley_cut": 1.5, "full_slope": 0.35)");
  for (int i = 0; i < 1500; ++i) {
    const int row = i / 39;
    const Vec2 place{i % 39 * 101.0 - 1900, row * 97.0 - 1900};
    const Vec2 expected = referenceBranching(place, base);
    // The gullies are 100 m deep, and the kernel's sine is good to 1e-3.
    ASSERT_NEAR(valueAt(place, plan), expected.x, 0.5);
    ASSERT_NEAR(valueAt(place, plan, "ridge"), expected.y, 0.04);
  }
}

class ErosionStyle : public testing::TestWithParam<std::string> {};

TEST_P(ErosionStyle, GulliesRunDownTheFallLineInNoPreferredCompassDirection) {
  double across = 0;
  double along = 0;
  std::array<std::complex<double>, 2> harmonics;
  for (const auto& [place, slope] : addedSlopes(GetParam())) {
    across += std::pow(cross(place, slope) / length(place), 2);
    along += std::pow(dot(place, slope) / length(place), 2);
    harmonics[0] += std::polar(dot(slope, slope), 2 * std::atan2(slope.y, slope.x));
    harmonics[1] += std::polar(dot(slope, slope), 4 * std::atan2(slope.y, slope.x));
  }
  // Isotropic noise gives 1.
  EXPECT_GT(across / along, 2);
  for (const auto harmonic : harmonics) EXPECT_LT(std::abs(harmonic) / (across + along), 0.04);
}

TEST_P(ErosionStyle, HasNoTears) {
  // Across gullies 100 m deep, in steps of 5 mm.
  constexpr int count = 1000000;
  const Plan plan = erodedPeak(styleKey(GetParam()));
  const std::vector<float> heights =
      valuesOn(Raster({0, 310}, 5000, count, 1), plan.program("height"));
  for (int i = 1; i < count; ++i) ASSERT_NEAR(heights[i], heights[i - 1], 0.05) << i;
}

TEST_P(ErosionStyle, LeavesTheSeaAndTheCoastWhereTheyWere) {
  const char* hills = R"({"type": "noise", "wavelength": 3000, "amplitude": 400})";
  const Plan plan(recipeOfLayers(
      fmt::format(R"({}, {{"type": "gabor_erosion", "style": "{}"}})", hills, GetParam())));
  const Raster raster({}, 6000, 300, 300);
  const std::vector<float> before = valuesOn(raster, Plan(recipeOfLayers(hills)).program("height"));
  const std::vector<float> after = valuesOn(raster, plan.program("height"));
  const std::vector<float> ridge = valuesOn(raster, plan.program("ridge"));
  double ridgeAgreement = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    ASSERT_TRUE(before[i] > 0 ? after[i] > 0 : after[i] == before[i] && ridge[i] == 0);
    ridgeAgreement += ridge[i] * (after[i] - before[i]);
  }
  EXPECT_GT(ridgeAgreement / static_cast<double>(before.size()), 1);
}

INSTANTIATE_TEST_SUITE_P(
    All, ErosionStyle,
    testing::ValuesIn(Layer(layerType("gabor_erosion")).settings.parameter("style").choices),
    [](const auto& entry) { return entry.param; });

TEST(Erosion, TheDerivativeStylesSecondDerivativeIsThatOfItsFirst) {
  namespace style = kernels::gabor_derivative;
  // The shift, which is input 4, moves the sample across the slope.
  const std::uint32_t origin = 0;
  float shift = 0;
  Batch batch{.x = {&origin, &origin}, .y = {&origin, &origin}, .isGrid = true};
  batch.inputs[4] = {&shift, 1};
  const auto at = [&](float metres) {
    shift = metres;
    return style::derivativesAlong({&batch, 0, 0}, {}, {.rate = latticeRate(100)}, {0.6F, -0.8F});
  };
  for (int step = 0; step < 300; ++step) {
    const float metres = 7.3F * static_cast<float>(step);
    // The kernel scales the two by 0.16 and by 0.8 / 24.
    EXPECT_NEAR((at(metres + 0.25F).first - at(metres - 0.25F).first) * 200,
                4.8 * at(metres).second, 0.01);
  }
}

TEST(Erosion, MultiplicativeScalesTheChangeByAltitude) {
  const Plan base(recipeOfLayers(smoothPeak));
  const Plan additive = erodedPeak(R"("shore_fade": 0)");
  const Plan multiplicative = erodedPeak(R"("shore_fade": 0, "mode": "multiplicative")");
  for (const Vec2 place : {Vec2{300, 10}, Vec2{-900, 700}, Vec2{100, -2000}}) {
    const float height = valueAt(place, base);
    EXPECT_NEAR(valueAt(place, multiplicative) - height,
                (valueAt(place, additive) - height) * height / 1400, 1e-3);
  }
}

TEST(Erosion, FollowsItsGuideAndNotTheDetailThatItCarves) {
  const std::string rough = fmt::format(
      R"({}, {{"type": "copy"}}, {{"type": "noise", "wavelength": 30, "amplitude": 20}},
      {{"id": "e", "type": "gabor_erosion", "wavelength": 400, "peak_height": 1400, "shore_fade": 0, "guide": "base"}})",
      smoothPeak);
  const Raster raster({}, 3000, 64, 64);
  EXPECT_EQ(valuesOn(raster, Plan(recipeOfLayers(rough)).program("ridge")),
            valuesOn(raster, erodedPeak(R"("shore_fade": 0)").program("ridge")));
}

}  // namespace skerry
