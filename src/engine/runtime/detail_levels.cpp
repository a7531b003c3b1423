#include "engine/runtime/detail_levels.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/core/error.h"
#include "engine/recipe/terrain.h"

namespace skerry {
namespace {

// No layer has anything finer.
constexpr double finestDetailMetres = 1.0 / 1024;

float fadedValue(ChannelKind kind, float from, float to, float share) {
  if (kind == ChannelKind::Scalar) return from + (to - from) * share;
  if (kind == ChannelKind::Biome) return share < 0.5F ? from : to;
  std::uint32_t color = 0;
  for (const int shift : {0, 8, 16}) {
    const auto part = [&](float packed) {
      return static_cast<float>(static_cast<std::uint32_t>(packed) >> shift & 255U);
    };
    const float level = fadedValue(ChannelKind::Scalar, part(from), part(to), share);
    color |= static_cast<std::uint32_t>(std::round(level)) << shift;
  }
  return static_cast<float>(color);
}

}  // namespace

DetailLevels::DetailLevels(double detailMetres) {
  if (!(detailMetres >= 0 && detailMetres <= worldLimitMetres))
    throw InputError(fmt::format("the detail must be from 0 to 1e9 m, not {}", detailMetres));
  if (detailMetres < finestDetailMetres) return;
  int exponent = 0;
  const double ofNextLevel = std::frexp(detailMetres, &exponent);
  fine = std::ldexp(0.5, exponent);
  // Only the upper half of the way is a fade, since that costs two levels.
  coarseShare = static_cast<float>(std::max(4 * ofNextLevel - 3, 0.0));
}

void DetailLevels::sample(const CpuBackend& cpu, const ChannelProgram& channels,
                          const Samples& samples, std::span<float* const> outputs) const {
  cpu.run(channels.program, samples, outputs, fine);
  if (coarseShare == 0) return;
  const auto coarse = samplePlanes(cpu, channels.program, samples, 2 * fine);
  for (std::size_t k = 0; k < outputs.size(); ++k) {
    for (std::size_t i = 0; i < samples.count(); ++i)
      outputs[k][i] = fadedValue(channels.kinds[k], outputs[k][i], coarse[k][i], coarseShare);
  }
}

}  // namespace skerry
