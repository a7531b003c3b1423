#include "lab/instruments/mimic_sheet.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/raster.h"
#include "engine/recipe/plan.h"
#include "lab/instruments/spectrum.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"

namespace skerry {
namespace {

constexpr std::array channelPaints{paints::text, paints::red, paints::green, paints::blue};

// The square of `side` in the middle.
Texture middleOf(const Texture& texture, int side) {
  Texture part{side, side};
  for (const std::vector<float>& plane : texture.planes) {
    std::vector<float>& values = part.planes.emplace_back();
    for (std::ptrdiff_t row = 0; row < side; ++row) {
      const auto first = plane.begin() + (row + (texture.height - side) / 2) * texture.width +
                         (texture.width - side) / 2;
      values.insert(values.end(), first, first + side);
    }
  }
  return part;
}

Texture likenessOf(const Texture& texture, const Mimicry& fit, const Recipe& recipe) {
  const double pixel = recipe.region.number("extent") / (texture.width - 1);
  const Raster raster({}, pixel * (fit.side - 1), fit.side, fit.side);
  const Plan plan(recipe);
  Texture likeness{fit.side, fit.side};
  for (const ChannelFit& channel : std::span(fit.channels).last(texture.planes.size())) {
    likeness.planes.push_back(
        CpuBackend().sample(plan.program(channel.name),
                            Samples::grid(raster.columns(0, fit.side), raster.rows(0, fit.side))));
  }
  if (texture.planes.size() == 1 && !texture.isMetres) {
    for (float& value : likeness.planes[0]) value /= static_cast<float>(plan.world().heightMax);
  }
  return likeness;
}

Picture texturePicture(const Texture& texture, Range greys) {
  if (texture.planes.size() == 1) return greyPicture(texture.planes[0], texture.width, greys);
  return pictureOf(texture.width, texture.height, [&](int column, int row) {
    const auto level = [&](int k) {
      return static_cast<std::uint8_t>(
          std::lround(texture.planes[k][row * texture.width + column] * 255));
    };
    return Color{level(0), level(1), level(2)};
  });
}

void drawPair(Scene& scene, const std::array<Texture, 2>& pair, Range greys) {
  double peak = 0;
  for (std::size_t k = 0; k < pair.size(); ++k) {
    const Box picture = squareAt({20 + 300 * static_cast<double>(k), 32}, 290);
    scene.caption(picture, k == 0 ? "Texture" : "Likeness");
    scene.bitmap(picture, texturePicture(pair[k], greys));

    PowerSpectrum spectrum(pair[k].width);
    spectrum.add(brightnessOf(pair[k]));
    const std::vector<double> rings = spectrum.radial();
    if (k == 0) peak = *std::max_element(rings.begin(), rings.end());
    const Box below = squareAt(picture.low + Vec2{0, 322}, 290);
    scene.caption(below, "Its spectrum, over 70 dB");
    scene.bitmap(below, spectrum.picture(pair[k].width / 2 - 1, 70, peak));
  }
}

void drawFittedSpectra(Scene& scene, const Mimicry& fit, const Box& box) {
  const auto curveOf = [&](const std::vector<double>& rings) {
    Polyline points;
    for (int ring = 1; ring < std::ssize(rings); ++ring) {
      points.push_back({std::log2(static_cast<double>(fit.side) / ring), decibelsOf(rings[ring])});
    }
    return points;
  };
  Range levels{0, -200};
  for (const ChannelFit& channel : fit.channels) {
    for (const Vec2 point : curveOf(channel.textureSpectrum)) {
      levels = {std::min(levels.low, point.y), std::max(levels.high, point.y)};
    }
  }
  scene.caption(box, "Radial spectra in dB: texture (lines) and fit (bands)");
  Plot plot(
      scene, box,
      {{1, std::log2(fit.side)}, {levels.low - 5, levels.high + 5}, "Pixels in a cycle", true});
  for (std::size_t k = 0; k < fit.channels.size(); ++k) {
    const ChannelFit& channel = fit.channels[k];
    plot.curve(curveOf(channel.fittedSpectrum), channelPaints[k].faded(0.4), 5);
    plot.curve(curveOf(channel.textureSpectrum), channelPaints[k], 1);
    plot.key(fmt::format("{}, {:.1f} dB off", k == 0 ? "brightness" : channel.name,
                         fit.errorDecibels(channel)),
             channelPaints[k], true);
  }
}

void drawAmplitudes(Scene& scene, const Mimicry& fit, const Box& box) {
  double loudest = 1e-3;
  for (const ChannelFit& channel : fit.channels) {
    loudest =
        std::max(loudest, *std::max_element(channel.amplitudes.begin(), channel.amplitudes.end()));
  }
  scene.caption(box, fit.channels.size() == 1
                         ? "Amplitudes"
                         : "Amplitudes of the brightness, and what each colour adds");
  const Range span{std::log2(fit.wavelengths.back()) - 0.5,
                   std::log2(fit.wavelengths.front()) + 0.5};
  const Plot plot(scene, box, {span, {0, loudest * 1.1}, "Wavelength in pixels", true});
  const double width = 0.8 / static_cast<double>(fit.channels.size());
  for (std::size_t k = 0; k < fit.channels.size(); ++k) {
    for (std::size_t octave = 0; octave < fit.wavelengths.size(); ++octave) {
      const double left = std::log2(fit.wavelengths[octave]) - 0.4 + width * static_cast<double>(k);
      const Box bar{{left, 0}, {left + width, fit.channels[k].amplitudes[octave]}};
      scene.fill(plot.view()(cornersOf(bar)), channelPaints[k].faded(0.85));
    }
  }
}

}  // namespace

Scene mimicSheet(const Texture& texture, const Mimicry& fit, const Recipe& recipe) {
  Scene scene{.size = {1060, 660}};
  const Range heights{recipe.world.number("height_min"), recipe.world.number("height_max")};
  drawPair(scene, {middleOf(texture, fit.side), likenessOf(texture, fit, recipe)},
           texture.isMetres ? heights : Range{0, 1});
  drawFittedSpectra(scene, fit, {{634, 32}, {1040, 326}});
  drawAmplitudes(scene, fit, {{634, 354}, {1040, 650}});
  return scene;
}

}  // namespace skerry
