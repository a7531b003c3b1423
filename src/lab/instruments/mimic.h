#pragma once

// K.jpg's texture mimicry: octaves of noise whose spectra add up to an image's.

#include "engine/recipe/recipe.h"
#include "lab/instruments/texture.h"

namespace skerry {

/// basis, finest, pixel_size and relief.
const ParameterTable& mimicParameters();

/// One channel is mean + following × (brightness − its mean) + octaves of its own. The colours
/// follow the brightness because otherwise a grey stone would come out as confetti.
struct ChannelFit {
  /// "height" for the brightness, or "red", "green" or "blue".
  std::string name;
  double mean = 0;
  double following = 0;
  /// In the texture's units, for each of Mimicry::wavelengths.
  std::vector<double> amplitudes;
  /// The mean power on each ring, as in PowerSpectrum::radial().
  std::vector<double> textureSpectrum;
  std::vector<double> fittedSpectrum;
};

struct Mimicry {
  /// In pixels, coarsest first.
  std::vector<double> wavelengths;
  /// The brightness comes first.
  std::vector<ChannelFit> channels;
  /// Of the tiles that the spectra are measured on, and the last ring that is fitted.
  int side = 0;
  int lastRing = 0;

  /// The root mean square gap between a channel's spectra, with every octave counting alike.
  double errorDecibels(const ChannelFit& channel) const;
};

/// Throws InputError if the texture is too small for the finest wavelength.
Mimicry fitTexture(const Texture& texture, const Settings& settings);

/// One layer for each octave that matters. Its region is the size of the texture.
Recipe mimicRecipe(const Mimicry& fit, const Texture& texture, const Settings& settings,
                   std::uint32_t seed);

/// The brightness of each pixel, by the weights of BT.709.
std::vector<float> brightnessOf(const Texture& texture);

}  // namespace skerry
