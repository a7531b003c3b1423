#pragma once

// How kernels find their way around one island's bake. See shaders/lib/island_frame.glsl.

#include <bit>
#include <functional>

#include "engine/graph/program.h"
#include "engine/kernel/uniforms.h"
#include "engine/layers/islands/island_layout.h"

namespace skerry {

/// Lays `cells` × `cells` cells over the island's map. `Frame` is the kernel's IslandFrame.
template <typename Frame>
Frame islandFrame(const Island& island, int cells) {
  const Vec2 corner = island.map().low;
  return {uniformWide(toCoordinate(corner.x)), uniformWide(toCoordinate(corner.y)),
          latticeRate(2 * island.radius / cells), static_cast<float>(island.radius),
          static_cast<std::uint32_t>(cells)};
}

inline std::uint32_t realWord(double value) {
  return std::bit_cast<std::uint32_t>(uniformReal(value));
}

/// Appends, for each of `buckets`, the index in `table` at which its list starts, then one more to
/// end the last list, and then the lists. Returns where the first of those indices lies.
std::uint32_t appendBuckets(Words& table, const std::vector<Words>& buckets);

/// Runs a kernel once for each island that the samples touch.
class IslandPasses final : public PassSource {
 public:
  /// Gives the pass for an island at a level of detail, or nothing if it has none.
  using MakePass = std::function<std::optional<Pass>(const Island&, double, const CpuBackend&)>;

  /// `hash` must cover all that `makePass` depends on.
  IslandPasses(const IslandLayout& layout, std::uint64_t hash, MakePass makePass);

  const IslandLayout& layout() const { return layout_; }
  std::uint64_t hash() const override { return hash_; }
  void forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                   const std::function<void(const Pass&)>& run) const override;
  void prepare(const Box& metres, const CpuBackend& cpu) const override;

 private:
  IslandLayout layout_;
  std::uint64_t hash_;
  MakePass makePass_;
};

/// About how many islands the program bakes for a grid of this span and step.
double expectedIslandBakes(const Program& program, Vec2 spanMetres, double stepMetres);

/// Covers the place, size and seed.
std::uint64_t islandHash(const Island& island);

/// Views draw an island narrower than this many pixels without its bakes.
inline constexpr double bakedIslandPixels = 192;

}  // namespace skerry
