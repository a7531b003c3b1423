#include "bench/noise/peers.h"

#include "kernel/target.h"

// Compiled here, so that it can be inlined into the loop.
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#ifdef SKERRY_HAS_FASTNOISE2
#include <FastNoise/FastNoise.h>
#endif

namespace skerry {

void stbPerlinTile(int side, float wavelength, float* out) {
  const float frequency = 1 / wavelength;
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) {
      *out++ = stb_perlin_noise3(static_cast<float>(i) * frequency,
                                 static_cast<float>(j) * frequency, 0.5F, 0, 0, 0);
    }
  }
}

#ifdef SKERRY_HAS_FASTNOISE2
namespace {

class FastNoisePeer final : public PeerNoise {
 public:
  explicit FastNoisePeer(FastNoise::SmartNode<> node) : node_(std::move(node)) {}

  void grid(int firstRow, int width, int height, float* out) const override {
    node_->GenUniformGrid2D(out, 0, static_cast<float>(firstRow), width, height, 1, 1, 1);
  }
  void points(std::span<const float> x, std::span<const float> y, float* out) const override {
    node_->GenPositionArray2D(out, static_cast<int>(x.size()), x.data(), y.data(), 0, 0, 1);
  }
  float point(float x, float y) const override { return node_->GenSingle2D(x, y, 1); }

 private:
  FastNoise::SmartNode<> node_;
};

template <typename Source>
std::unique_ptr<PeerNoise> fractalPeer(float wavelength, int octaves) {
  const auto widest =
      bestTarget() == Target::Avx2 ? FastSIMD::FeatureSet::AVX2 : FastSIMD::FeatureSet::Max;
  auto source = FastNoise::New<Source>(widest);
  source->SetScale(wavelength);
  if (octaves == 1) return std::make_unique<FastNoisePeer>(source);
  auto fractal = FastNoise::New<FastNoise::FractalFBm>(widest);
  fractal->SetSource(source);
  fractal->SetOctaveCount(octaves);
  return std::make_unique<FastNoisePeer>(fractal);
}

}  // namespace

std::unique_ptr<PeerNoise> fastNoise2(const std::string& basis, float wavelength, int octaves) {
  if (basis == "value") return fractalPeer<FastNoise::Value>(wavelength, octaves);
  if (basis == "perlin") return fractalPeer<FastNoise::Perlin>(wavelength, octaves);
  if (basis == "cellular") return fractalPeer<FastNoise::CellularDistance>(wavelength, octaves);
  if (basis == "opensimplex2") return fractalPeer<FastNoise::Simplex>(wavelength, octaves);
  if (basis == "opensimplex2s") return fractalPeer<FastNoise::SuperSimplex>(wavelength, octaves);
  return nullptr;
}
#else
std::unique_ptr<PeerNoise> fastNoise2(const std::string& /*basis*/, float /*wavelength*/,
                                      int /*octaves*/) {
  return nullptr;
}
#endif

}  // namespace skerry
