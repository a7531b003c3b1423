#pragma once

// The libraries that Skerry is measured beside.

#include <memory>
#include <span>
#include <string>

namespace skerry {

/// stb_perlin, one octave, over a square tile at 1 m spacing.
void stbPerlinTile(int side, float wavelength, float* out);

class PeerNoise {
 public:
  virtual ~PeerNoise() = default;
  /// At 1 m spacing.
  virtual void grid(int firstRow, int width, int height, float* out) const = 0;
  virtual void points(std::span<const float> x, std::span<const float> y, float* out) const = 0;
  virtual float point(float x, float y) const = 0;
};

/// FastNoise2's counterpart of one of Skerry's bases, or null if it has none or the build found no
/// FastNoise2.
std::unique_ptr<PeerNoise> fastNoise2(const std::string& basis, float wavelength, int octaves);

/// Its Simplex, pushed about by two octaves of its SuperSimplex warp, as Skerry's `warp` does.
std::unique_ptr<PeerNoise> warpedFastNoise2(float wavelength, int octaves, float amplitude);

}  // namespace skerry
