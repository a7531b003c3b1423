#include "bench/noise/peers.h"

#include "engine/kernel/target.h"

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
  FastNoisePeer(FastNoise::SmartNode<> node, int dimensions)
      : node_(std::move(node)), dimensions_(dimensions) {}

  void grid(int firstRow, int width, int height, float* out) const override {
    const auto top = static_cast<float>(firstRow);
    if (dimensions_ == 2) node_->GenUniformGrid2D(out, 0, top, width, height, 1, 1, 1);
    if (dimensions_ == 3) node_->GenUniformGrid3D(out, 0, top, 7, width, height, 1, 1, 1, 1, 1);
    if (dimensions_ == 4)
      node_->GenUniformGrid4D(out, 0, top, 7, 9, width, height, 1, 1, 1, 1, 1, 1, 1);
  }
  void points(std::span<const float> x, std::span<const float> y, float* out) const override {
    const int count = static_cast<int>(x.size());
    const float* east = x.data();
    const float* north = y.data();
    if (dimensions_ == 2) node_->GenPositionArray2D(out, count, east, north, 0, 0, 1);
    if (dimensions_ == 3) node_->GenPositionArray3D(out, count, east, north, east, 0, 0, 0, 1);
    if (dimensions_ == 4)
      node_->GenPositionArray4D(out, count, east, north, east, north, 0, 0, 0, 0, 1);
  }
  float point(float x, float y) const override {
    if (dimensions_ == 4) return node_->GenSingle4D(x, y, 7, 9, 1);
    return dimensions_ == 3 ? node_->GenSingle3D(x, y, 7, 1) : node_->GenSingle2D(x, y, 1);
  }

 private:
  FastNoise::SmartNode<> node_;
  int dimensions_;
};

FastSIMD::FeatureSet widestFeatures() {
  return bestTarget() == Target::Avx2 ? FastSIMD::FeatureSet::AVX2 : FastSIMD::FeatureSet::Max;
}

template <typename Source>
FastNoise::SmartNode<> fractalNode(float wavelength, int octaves) {
  auto source = FastNoise::New<Source>(widestFeatures());
  source->SetScale(wavelength);
  if (octaves == 1) return source;
  auto fractal = FastNoise::New<FastNoise::FractalFBm>(widestFeatures());
  fractal->SetSource(source);
  fractal->SetOctaveCount(octaves);
  return fractal;
}

template <typename Source>
std::unique_ptr<PeerNoise> fractalPeer(float wavelength, int octaves, int dimensions = 2) {
  return std::make_unique<FastNoisePeer>(fractalNode<Source>(wavelength, octaves), dimensions);
}

}  // namespace

std::unique_ptr<PeerNoise> fastNoise2(const std::string& basis, float wavelength, int octaves) {
  if (basis == "value") return fractalPeer<FastNoise::Value>(wavelength, octaves);
  if (basis == "perlin") return fractalPeer<FastNoise::Perlin>(wavelength, octaves);
  if (basis == "cellular") return fractalPeer<FastNoise::CellularDistance>(wavelength, octaves);
  const int dimensions = basis.ends_with("_4d") ? 4 : basis.ends_with("_3d") ? 3 : 2;
  if (basis.starts_with("opensimplex2s"))
    return fractalPeer<FastNoise::SuperSimplex>(wavelength, octaves, dimensions);
  if (basis.starts_with("opensimplex2") || dimensions == 3)
    return fractalPeer<FastNoise::Simplex>(wavelength, octaves, dimensions);
  return nullptr;
}

std::unique_ptr<PeerNoise> warpedFastNoise2(float wavelength, int octaves, float amplitude) {
  auto warp = FastNoise::New<FastNoise::DomainWarpSuperSimplex>(widestFeatures());
  warp->SetSource(fractalNode<FastNoise::Simplex>(wavelength, octaves));
  warp->SetScale(1000);
  warp->SetWarpAmplitude(amplitude);
  auto fractal = FastNoise::New<FastNoise::DomainWarpFractalIndependent>(widestFeatures());
  fractal->SetSource(warp);
  fractal->SetOctaveCount(2);
  return std::make_unique<FastNoisePeer>(fractal, 2);
}
#else
std::unique_ptr<PeerNoise> warpedFastNoise2(float /*wavelength*/, int /*octaves*/,
                                            float /*amplitude*/) {
  return nullptr;
}

std::unique_ptr<PeerNoise> fastNoise2(const std::string& /*basis*/, float /*wavelength*/,
                                      int /*octaves*/) {
  return nullptr;
}
#endif

}  // namespace skerry
