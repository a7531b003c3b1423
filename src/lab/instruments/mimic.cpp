#include "lab/instruments/mimic.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "lab/instruments/instruments.h"

namespace skerry {
namespace {

constexpr int leastTextureSide = 32;
constexpr int widestTile = 1024;
constexpr int mostTilesAcross = 7;

using Rings = std::vector<double>;

double meanOf(const std::vector<float>& plane) {
  return std::accumulate(plane.begin(), plane.end(), 0.0) / static_cast<double>(plane.size());
}

double covarianceOf(const std::vector<float>& a, const std::vector<float>& b) {
  const double meanA = meanOf(a);
  const double meanB = meanOf(b);
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += (a[i] - meanA) * (b[i] - meanB);
  return sum / static_cast<double>(a.size());
}

// Welch's method: tiles that overlap by half or more, spread over the whole plane.
Rings ringsOfPlane(const std::vector<float>& plane, int width, int side) {
  const auto starts = [&](int length) {
    const int gaps = std::min((2 * (length - side) + side - 1) / side, mostTilesAcross - 1);
    std::vector<int> places{0};
    for (int k = 1; k <= gaps; ++k) places.push_back((length - side) * k / gaps);
    return places;
  };
  PowerSpectrum spectrum(side);
  for (const int top : starts(static_cast<int>(plane.size()) / width)) {
    for (const int left : starts(width)) {
      std::vector<float> tile;
      for (std::ptrdiff_t row = top; row < top + side; ++row) {
        const auto first = plane.begin() + row * width + left;
        tile.insert(tile.end(), first, first + side);
      }
      spectrum.add(tile);
    }
  }
  return spectrum.radial();
}

// The rings depend only on how many wavelengths a tile spans, so a coarse octave is measured on
// many small tiles.
Rings ringsOfOctave(Fractal fractal, double wavelengthPixels, int side) {
  const double across = side / wavelengthPixels;
  const int small =
      std::min(side, static_cast<int>(std::bit_ceil(static_cast<unsigned>(16 * across))));
  PowerSpectrum spectrum(small);
  for (fractal.seed = 0; fractal.seed < std::clamp((1U << 19) / small / small, 1U, 256U);
       ++fractal.seed) {
    spectrum.add(sampleTile(fractal, small, across));
  }
  Rings rings = spectrum.radial();
  rings.resize(side / 2 + 1);
  return rings;
}

Rings sumOfOctaves(const std::vector<Rings>& octaves, const std::vector<double>& amplitudes) {
  Rings sum(octaves[0].size());
  for (std::size_t k = 0; k < octaves.size(); ++k) {
    for (std::size_t ring = 0; ring < sum.size(); ++ring) {
      sum[ring] += amplitudes[k] * amplitudes[k] * octaves[k][ring];
    }
  }
  return sum;
}

// Minimises the Itakura-Saito divergence, which weighs a ratio of powers alike at any level, by the
// multiplicative updates of Févotte, Bertin and Durrieu (2009). They keep every power positive.
std::vector<double> fitAmplitudes(const Rings& target, const std::vector<Rings>& octaves,
                                  int lastRing) {
  const double total = std::accumulate(target.begin(), target.end(), 0.0);
  std::vector<double> amplitudes(octaves.size(), std::sqrt(total));
  if (total < 1e-24) return std::vector<double>(octaves.size());
  for (int round = 0; round < 2000; ++round) {
    const Rings model = sumOfOctaves(octaves, amplitudes);
    for (std::size_t k = 0; k < octaves.size(); ++k) {
      double wanted = 0;
      double given = 0;
      for (int ring = 1; ring <= lastRing; ++ring) {
        const double power = model[ring] + total * 1e-18;
        wanted += octaves[k][ring] / power * target[ring] / power;
        given += octaves[k][ring] / power;
      }
      amplitudes[k] *= std::sqrt(wanted / given);
    }
  }
  return amplitudes;
}

Layer mimicLayer(const char* type, const std::string& id, const std::string& channel,
                 std::initializer_list<std::pair<const char*, Setting>> values) {
  Layer layer(layerType(type));
  layer.settings.set("id", id);
  layer.settings.set("output", channel);
  for (const auto& [key, value] : values) layer.settings.set(key, value);
  return layer;
}

// Four digits are more than the fit knows, and easier to read.
double tidied(double value) {
  const double kept = std::clamp(value, -1e6, 1e6);
  return std::abs(kept) < 1e-12 ? 0 : roundedTo(kept, std::abs(kept) / 1000);
}

}  // namespace

const ParameterTable& mimicParameters() {
  static const ParameterTable table{
      Parameter::choice("basis", specimenParameters().front().choices,
                        "The noise to build the likeness from."),
      Parameter::number("finest", 2.5, {1.5, 256}, "pixels",
                        "The wavelength of the finest octave. Each other is twice the last.")
          .slider(1.5, 16),
      Parameter::distance("pixel_size", 8, {0.01, 1000},
                          "How wide a pixel of the image is in the recipe's world.")
          .slider(0.1, 100),
      Parameter::distance("relief", 400, {0.01, 1e5},
                          "The height of white, unless the image holds metres.")
          .slider(1, 4000),
  };
  return table;
}

std::vector<float> brightnessOf(const Texture& texture) {
  std::vector<float> brightness = texture.planes[0];
  if (texture.planes.size() == 1) return brightness;
  for (std::size_t i = 0; i < brightness.size(); ++i) {
    brightness[i] =
        0.2126F * brightness[i] + 0.7152F * texture.planes[1][i] + 0.0722F * texture.planes[2][i];
  }
  return brightness;
}

double Mimicry::errorDecibels(const ChannelFit& channel) const {
  double sum = 0;
  double weights = 0;
  for (int ring = 1; ring <= lastRing; ++ring) {
    const double gap =
        decibelsOf(channel.textureSpectrum[ring]) - decibelsOf(channel.fittedSpectrum[ring]);
    sum += gap * gap / ring;
    weights += 1.0 / ring;
  }
  return std::sqrt(sum / weights);
}

Mimicry fitTexture(const Texture& texture, const Settings& settings) {
  const double finest = settings.number("finest");
  const int least =
      std::max(leastTextureSide,
               static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(2 * finest)))));
  const int shorter = std::min(texture.width, texture.height);
  if (shorter < least) {
    throw InputError(fmt::format(
        "the image is {}×{} pixels, but a finest wavelength of {} needs at least {} each way",
        texture.width, texture.height, finest, least));
  }
  Mimicry fit{.side = std::min(static_cast<int>(std::bit_floor(static_cast<unsigned>(shorter))),
                               widestTile)};
  for (int doublings = 0; std::ldexp(finest, doublings) <= fit.side; ++doublings) {
    fit.wavelengths.insert(fit.wavelengths.begin(), std::ldexp(finest, doublings));
  }
  const Fractal basis = specimenFractal(settings, 0);
  std::vector<Rings> octaves(fit.wavelengths.size());
  std::transform(fit.wavelengths.begin(), fit.wavelengths.end(), octaves.begin(),
                 [&](double wavelength) { return ringsOfOctave(basis, wavelength, fit.side); });
  // Past the finest octave's band, matching the image would only inflate that octave.
  const double peak = *std::max_element(octaves.back().begin(), octaves.back().end());
  for (fit.lastRing = fit.side / 2; octaves.back()[fit.lastRing] < peak / 10;) --fit.lastRing;

  const std::vector<float> brightness = brightnessOf(texture);
  const auto addChannel = [&](const char* name, const std::vector<float>& plane, double following) {
    ChannelFit channel{name, meanOf(plane), following};
    channel.textureSpectrum = ringsOfPlane(plane, texture.width, fit.side);
    Rings own = channel.textureSpectrum;
    for (std::size_t ring = 0; following != 0 && ring < own.size(); ++ring) {
      const double followed = following * following * fit.channels[0].textureSpectrum[ring];
      own[ring] = std::max(own[ring] - followed, 0.0);
    }
    channel.amplitudes = fitAmplitudes(own, octaves, fit.lastRing);
    channel.fittedSpectrum = sumOfOctaves(octaves, channel.amplitudes);
    for (std::size_t ring = 0; following != 0 && ring < channel.fittedSpectrum.size(); ++ring) {
      channel.fittedSpectrum[ring] += following * following * fit.channels[0].fittedSpectrum[ring];
    }
    fit.channels.push_back(std::move(channel));
  };
  addChannel("height", brightness, 0);
  if (texture.planes.size() == 1) return fit;
  const double variance = covarianceOf(brightness, brightness) + 1e-12;
  for (const std::vector<float>& plane : texture.planes) {
    addChannel(std::array{"red", "green", "blue"}[fit.channels.size() - 1], plane,
               covarianceOf(plane, brightness) / variance);
  }
  return fit;
}

Recipe mimicRecipe(const Mimicry& fit, const Texture& texture, const Settings& settings,
                   std::uint32_t seed) {
  const double pixel = settings.number("pixel_size");
  const double relief = texture.isMetres ? 1 : settings.number("relief");
  Recipe recipe{.seed = seed};
  recipe.region.set("extent", pixel * (texture.width - 1));
  Range heights{0, relief};
  if (texture.isMetres) {
    const auto [lowest, highest] =
        std::minmax_element(texture.planes[0].begin(), texture.planes[0].end());
    heights = {std::clamp(std::floor(*lowest), -1e6F, 1e6F - 1),
               std::clamp(std::floor(*highest) + 1, 1 - 1e6F, 1e6F)};
  }
  recipe.world.set("height_min", heights.low);
  recipe.world.set("height_max", heights.high);
  recipe.world.set("sea_level", std::min(heights.low, 0.0));

  // Distances do not average 0, and the octaves' means would add up.
  const double basisMean = meanOf(sampleTile(specimenFractal(settings, 0), 512, 511));
  for (const ChannelFit& channel : fit.channels) {
    const bool isHeight = &channel == fit.channels.data();
    const double scale = isHeight ? relief : 1;
    const std::string& name = channel.name;
    const double level = channel.mean - basisMean * std::accumulate(channel.amplitudes.begin(),
                                                                    channel.amplitudes.end(), 0.0);
    if (isHeight) {
      recipe.layers.push_back(
          mimicLayer("constant", "height_mean", name, {{"value", tidied(level * scale)}}));
    } else {
      const double atBlack = level - channel.following * fit.channels[0].mean;
      recipe.layers.push_back(mimicLayer("remap", name + "_from_height", name,
                                         {{"input", std::string("height")},
                                          {"from_high", relief},
                                          {"to_low", tidied(atBlack)},
                                          {"to_high", tidied(atBlack + channel.following)}}));
    }
    const double loudest = *std::max_element(channel.amplitudes.begin(), channel.amplitudes.end());
    for (std::size_t k = 0; k < fit.wavelengths.size(); ++k) {
      if (channel.amplitudes[k] <= std::max(loudest * 1e-4, isHeight ? 0 : 1e-3)) continue;
      recipe.layers.push_back(mimicLayer("noise", fmt::format("{}_{}", name, k + 1), name,
                                         {{"basis", settings["basis"]},
                                          {"wavelength", fit.wavelengths[k] * pixel},
                                          {"amplitude", tidied(channel.amplitudes[k] * scale)}}));
    }
    if (isHeight) continue;
    recipe.layers.push_back(mimicLayer("remap", name + "_limits", name,
                                       {{"from_high", 1.0}, {"to_high", 1.0}, {"clamp", true}}));
  }
  return recipe;
}

}  // namespace skerry
