#include "engine/recipe/scatter_sampler.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/bake_claim.h"

namespace skerry {
namespace {

// In spacings. A block has about 43,000 candidates.
constexpr double scatterBlockSide = 256;
constexpr double mostScatterBlocks = 25000;

Position roundedUp(Vec2 metres) {
  return {static_cast<Coordinate>(std::ceil(metres.x * unitsPerMetre)),
          static_cast<Coordinate>(std::ceil(metres.y * unitsPerMetre))};
}

Vec2 blocksOver(const Box& metres, const Scatter& layer) {
  const Vec2 size = (metres.high - metres.low) / (scatterBlockSide * layer.spacingMetres);
  return {std::ceil(size.x), std::ceil(size.y)};
}

}  // namespace

bool ScatterItem::isConifer() const {
  if (kind != ScatterKind::Tree) return false;
  const bool isMixed = biome == Biome::TemperateRainForest || biome == Biome::Grass;
  const bool isCold = biome == Biome::BorealForest || biome == Biome::Tundra ||
                      biome == Biome::Snow || biome == Biome::BareRock || biome >= Biome::Rock;
  return isCold || (isMixed && id % 2 == 0);
}

Color ScatterItem::color() const {
  const bool isDry =
      biome == Biome::Savanna || biome == Biome::Woodland || biome == Biome::TemperateGrassland;
  const Color usual = Color::fromPacked(kind == ScatterKind::Rock ? 0x97928A
                                        : isConifer()             ? 0x2C4F36
                                        : isDry                   ? 0x587236
                                                                  : 0x3C6A30);
  const auto varied = [&](int level, int shift) {
    return static_cast<std::uint8_t>(level * (228 + (id >> 8 & 47) + (id >> shift & 15)) / 256);
  };
  return {varied(usual.red, 16), varied(usual.green, kind == ScatterKind::Rock ? 16 : 20),
          varied(usual.blue, 16)};
}

ScatterSampler::ScatterSampler(const Plan& plan) : layers_(plan.scatters()) {
  for (const Scatter& layer : layers_) {
    programs_.emplace_back(std::array{layer.chance, plan.field("height"), plan.field("biome"),
                                      plan.field("water_level")});
  }
}

std::uint64_t ScatterSampler::hash(const std::optional<Box>& metres) const {
  Hash hash;
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    hash.add(layers_[i].hash());
    hash.add(metres ? programs_[i].hashWithin(*metres) : programs_[i].hash());
  }
  return hash.value();
}

double ScatterSampler::rankLimit(int layer, double sideMetres, double mostCandidates,
                                 double leastMetres) const {
  const Scatter& scatter = layers_[layer];
  const double limit =
      std::min(mostCandidates / scatter.expectedCandidates(sideMetres * sideMetres), 1.0);
  return scatter.sizeMetres < leastMetres || limit < scatter.coarsestRank() / 4 ? 0 : limit;
}

std::vector<ScatterItem> ScatterSampler::itemsIn(int layer, const Box& metres,
                                                 const Backend& backend, double rankLimit,
                                                 double detailMetres) const {
  if (rankLimit <= 0) return {};
  const Scatter& scatter = layers_[layer];
  const std::vector<Candidate> candidates =
      scatter.candidates(roundedUp(metres.low), roundedUp(metres.high), rankLimit);
  std::vector<Coordinate> x(candidates.size());
  std::vector<Coordinate> y(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    x[i] = candidates[i].place.x;
    y[i] = candidates[i].place.y;
  }
  std::vector<float> chances(x.size());
  std::vector<float> heights(x.size());
  std::vector<float> biomeIds(x.size());
  std::vector<float> waterLevels(x.size());
  backend.run(programs_[layer], Samples::points(x, y),
              std::array{chances.data(), heights.data(), biomeIds.data(), waterLevels.data()},
              detailMetres);

  std::vector<ScatterItem> items;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    // A later layer may have flooded the place.
    if (candidates[i].rank >= chances[i] || waterLevels[i] > heights[i]) continue;
    Random random(hashOf(candidates[i].name));
    items.push_back({.place = {toMetres(x[i]), toMetres(y[i])},
                     .height = heights[i],
                     .size = static_cast<float>(
                         scatter.sizeMetres * (1 + scatter.sizeVariation * random.uniform(-1, 1))),
                     .headingDegrees = static_cast<float>(random.below(std::size_t{360} * 64)) / 64,
                     .rank = std::min(static_cast<float>(candidates[i].rank), 1 - 0x1p-24F),
                     .biome = static_cast<Biome>(static_cast<unsigned>(biomeIds[i])),
                     .kind = scatter.kind,
                     .layer = layer,
                     .id = hashOf(scatter.seed, x[i], y[i])});
  }
  return items;
}

void ScatterSampler::forEach(const Box& metres, const Backend& backend, const Visit& visit) const {
  double total = 0;
  for (const Scatter& layer : layers_) {
    const Vec2 blocks = blocksOver(metres, layer);
    if (blocks.x * blocks.y > mostScatterBlocks) {
      throw InputError(
          fmt::format("the region has room for over a billion items of \"{}\"; use a smaller one, "
                      "or a wider \"spacing\"",
                      layer.id));
    }
    total += blocks.x * blocks.y;
  }

  double done = 0;
  double reach = 0;
  for (const Program& program : programs_) reach = std::max(reach, program.bakeSpan().reachMetres);
  BakeClaim claim({grown(metres, reach)});
  for (int layer = 0; layer < std::ssize(layers_); ++layer) {
    const Vec2 blocks = blocksOver(metres, layers_[layer]);
    if (blocks.x * blocks.y == 0) continue;
    const auto corner = [&](int column, int row) {
      return Vec2{std::lerp(metres.low.x, metres.high.x, column / blocks.x),
                  std::lerp(metres.low.y, metres.high.y, row / blocks.y)};
    };
    for (int row = 0; row < blocks.y; ++row) {
      // Every layer passes over the whole box, so only the last can let go of what lies behind.
      if (layer + 1 == std::ssize(layers_))
        claim.narrowTo({grown({corner(0, row), metres.high}, reach)});
      for (int column = 0; column < blocks.x; ++column) {
        visit(itemsIn(layer, {corner(column, row), corner(column + 1, row + 1)}, backend),
              ++done / total);
      }
    }
  }
}

}  // namespace skerry
