#include "lab/instruments/mimic.h"

#include <gtest/gtest.h>

#include "engine/core/error.h"
#include "lab/instruments/instruments.h"
#include "lab/instruments/mimic_sheet.h"
#include "lab/scene/painter.h"
#include "support/sampling.h"

namespace skerry {
namespace {

// Of wavelengths 160, 80, ... 2.5 pixels.
using Amplitudes = std::array<double, 7>;

std::vector<float> planeOfOctaves(Basis basis, const Amplitudes& amplitudes, std::uint64_t seed,
                                  int side) {
  std::vector<float> plane(static_cast<std::size_t>(side) * side, 0.5F);
  for (std::size_t k = 0; k < amplitudes.size(); ++k) {
    const std::vector<float> octave =
        sampleTile({.basis = basis, .amplitude = amplitudes[k], .seed = seed + k}, side,
                   side / std::ldexp(160, -static_cast<int>(k)));
    std::transform(plane.begin(), plane.end(), octave.begin(), plane.begin(), std::plus());
  }
  return plane;
}

Texture textureOfRecipe(const Recipe& recipe, const std::vector<std::string>& channels, int side) {
  Texture texture{side, side};
  const Raster raster({}, recipe.region.number("extent"), side, side);
  for (const std::string& channel : channels)
    texture.planes.push_back(valuesOn(raster, Plan(recipe).program(channel)));
  return texture;
}

void expectAmplitudes(const ChannelFit& channel, const Amplitudes& amplitudes, double scale = 1) {
  const auto fitted = std::span(channel.amplitudes).last(amplitudes.size());
  for (std::size_t k = 0; k < amplitudes.size(); ++k) {
    // The two coarsest have only a few lumps to go by.
    EXPECT_NEAR(fitted[k] / scale, amplitudes[k],
                amplitudes[k] * (k < 2 ? 0.2 : 0.1) + (amplitudes[k] == 0 ? 0.008 : 0))
        << channel.name << ", octave " << k;
  }
}

}  // namespace

TEST(Mimicry, RecoversKnownAmplitudesAndSavesThemAsARecipe) {
  const Amplitudes known{0.12, 0.05, 0.10, 0, 0.04, 0.03, 0.01};
  for (const auto& [name, basis] :
       {std::pair{"opensimplex2", Basis::OpenSimplex2}, {"perlin", Basis::Perlin}}) {
    SCOPED_TRACE(name);
    Settings settings(mimicParameters());
    settings.set("basis", std::string(name));
    const Texture texture{1400, 1400, {planeOfOctaves(basis, known, 1000, 1400)}};
    const Mimicry fit = fitTexture(texture, settings);
    ASSERT_EQ(fit.channels.size(), 1U);
    EXPECT_EQ(fit.wavelengths.back(), 2.5);
    expectAmplitudes(fit.channels[0], known);

    const Recipe recipe = parseRecipe(formatRecipe(mimicRecipe(fit, texture, settings, 3)));
    const ChannelFit again =
        fitTexture(textureOfRecipe(recipe, {"height"}, 1400), settings).channels[0];
    EXPECT_NEAR(again.mean / settings.number("relief"), 0.5, 0.02);
    for (const std::size_t fromEnd : {1, 2, 3, 5}) {
      const double wanted = known[known.size() - fromEnd];
      EXPECT_NEAR(again.amplitudes[again.amplitudes.size() - fromEnd] / settings.number("relief"),
                  wanted, 0.12 * wanted);
    }
  }
}

TEST(Mimicry, MatchesEachColoursOwnSpectrum) {
  const Texture texture{
      512,
      512,
      {planeOfOctaves(Basis::OpenSimplex2, {0.1, 0.1, 0.05, 0.03, 0.02, 0.01, 0.005}, 10, 512),
       planeOfOctaves(Basis::OpenSimplex2, {0.05, 0.03, 0.02, 0.01, 0.005, 0.004, 0.002}, 20, 512),
       planeOfOctaves(Basis::OpenSimplex2, {0.02, 0.02, 0.02, 0.02, 0.05, 0.1, 0.05}, 30, 512)}};
  const Settings settings(mimicParameters());
  const Mimicry fit = fitTexture(texture, settings);
  const Mimicry likeness = fitTexture(
      textureOfRecipe(mimicRecipe(fit, texture, settings, 1), {"red", "green", "blue"}, 512),
      settings);
  for (const int channel : {1, 3}) {
    for (const int ring : {20, 50, 120}) {
      EXPECT_NEAR(decibelsOf(likeness.channels[channel].textureSpectrum[ring] /
                             fit.channels[channel].textureSpectrum[ring]),
                  0, 2.5)
          << channel << ", " << ring;
    }
  }
}

TEST(Mimicry, KeepsATintedGreyFreeOfConfetti) {
  Texture texture{256, 256,
                  std::vector(3, planeOfOctaves(Basis::Perlin,
                                                {0.1, 0.1, 0.1, 0.05, 0.05, 0.02, 0.01}, 5, 256))};
  for (float& value : texture.planes[2]) value *= 0.5F;
  const Settings settings(mimicParameters());
  const Texture likeness = textureOfRecipe(
      mimicRecipe(fitTexture(texture, settings), texture, settings, 1), {"red", "blue"}, 256);
  for (std::size_t i = 0; i < likeness.planes[0].size(); i += 97) {
    EXPECT_NEAR(likeness.planes[1][i], likeness.planes[0][i] / 2, 0.005);
  }
}

TEST(Mimicry, GivesAFlatImageAConstantAndRefusesATinyOne) {
  const Settings settings(mimicParameters());
  const Texture flat{40, 33, {std::vector<float>(1320, 0.25F)}};
  const Mimicry fit = fitTexture(flat, settings);
  const Recipe recipe = mimicRecipe(fit, flat, settings, 0);
  ASSERT_EQ(recipe.layers.size(), 1U);
  EXPECT_EQ(valueAt({5, 5}, Plan(recipe)), 100);
  EXPECT_NO_THROW(sceneAsSvg(mimicSheet(flat, fit, recipe)));
  EXPECT_THROW(fitTexture({40, 31, {std::vector<float>(1240)}}, settings), InputError);
}

}  // namespace skerry
