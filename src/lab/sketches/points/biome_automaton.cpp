// The layers of rules and zooms that block games run on a grid, with K.jpg's changes for any
// points.

#include "lab/sketches/points/biome_automaton.h"

#include <algorithm>

#include "engine/geometry/point_grid.h"
#include "engine/geometry/poisson_disc.h"
#include "engine/geometry/wang_tiles.h"

namespace skerry {
namespace {

// By warmth.
constexpr std::array<std::array<Biome, 3>, 4> biomesByWarmth{{
    {Biome::Snow, Biome::Snow, Biome::Tundra},
    {Biome::BorealForest, Biome::TemperateRainForest, Biome::BareRock},
    {Biome::TemperateGrassland, Biome::TemperateSeasonalForest, Biome::Woodland},
    {Biome::SubtropicalDesert, Biome::Savanna, Biome::TropicalRainForest},
}};

class BiomeAutomaton {
 public:
  BiomeAutomaton(const Settings& settings, std::uint32_t seed)
      : settings_(settings), seed_(seed), random_(hashOf(seed)) {
    if (settings.text("points") == "wang") tiles_.emplace(TileShape::Triangle, 2, seed);
    addPoints(0);
    for (std::size_t i = 0; i < map_.points.size(); ++i) {
      const bool isLand = random_.uniform() < settings.number("land");
      map_.biomes.push_back(isLand ? anyBiomeOf(random_.below(4)) : Biome::Ocean);
    }
  }

  BiomePoints take() { return std::move(map_); }

  // Land with no land beside it sinks, and then sea with land on most sides rises.
  void gatherLand() {
    for (const bool sinking : {true, false}) {
      const std::vector<Biome> before = map_.biomes;
      for (std::size_t i = 0; i < before.size(); ++i) {
        const std::vector<int>& around = map_.neighbours[i];
        const auto land = std::count_if(around.begin(), around.end(),
                                        [&](int other) { return before[other] != Biome::Ocean; });
        if (sinking && land == 0) map_.biomes[i] = Biome::Ocean;
        if (!sinking && before[i] == Biome::Ocean && 3 * land > 2 * std::ssize(around))
          map_.biomes[i] = anyBiomeOf(random_.below(4));
      }
    }
  }

  // Land turns milder until it is within one step of all the land beside it.
  void temperClimates() {
    for (bool changed = true; changed;) {
      changed = false;
      for (int own = 0; own < std::ssize(map_.biomes); ++own) {
        for (const int other : map_.neighbours[own]) {
          const std::optional<int> a = warmthOf(map_.biomes[own]);
          const std::optional<int> b = warmthOf(map_.biomes[other]);
          if (!a || !b || std::abs(*a - *b) < 2) continue;
          // Ice gives way to its neighbour; otherwise the tropics do.
          const bool hasIce = std::min(*a, *b) == 0 && std::max(*a, *b) == 2;
          map_.biomes[(*a < *b) == hasIce ? own : other] = anyBiomeOf(hasIce ? 1 : 2);
          changed = true;
        }
      }
    }
  }

  // A new point takes the biome that two of the three nearest old ones share, or with some chance,
  // or if they all differ, that of any of them. The nearer are the likelier.
  void zoom(int level) {
    const std::vector<Vec2> old = map_.points;
    addPoints(level);
    const PointGrid grid(old, 1);
    for (std::size_t i = old.size(); i < map_.points.size(); ++i) {
      std::array<std::pair<double, Biome>, 3> nearest;
      nearest.fill({2, Biome::Ocean});
      const auto consider = [&](int other) {
        std::pair entry{length(old[other] - map_.points[i]), map_.biomes[other]};
        for (auto& kept : nearest) {
          if (entry < kept) std::swap(entry, kept);
        }
      };
      grid.search(map_.points[i], consider, [&] { return nearest[2].first; });
      const bool isRough = random_.uniform() < settings_.number("roughness");
      const std::size_t any = random_.below(5) / 2;
      map_.biomes.push_back(nearest[isRough                                  ? any
                                    : nearest[1].second == nearest[2].second ? 1
                                                                             : 0]
                                .second);
    }
  }

  void layBeaches() {
    const std::vector<Biome> before = map_.biomes;
    for (std::size_t i = 0; i < before.size(); ++i) {
      const auto isSea = [&](int other) { return before[other] == Biome::Ocean; };
      const bool isShore = std::any_of(map_.neighbours[i].begin(), map_.neighbours[i].end(), isSea);
      if (isShore && warmthOf(before[i]).value_or(0) > 0) map_.biomes[i] = Biome::Beach;
    }
  }

  void findNeighbours() {
    const std::string& kind = settings_.text("neighbors");
    map_.neighbours = kind == "delaunay"      ? delaunayNeighbours(map_.points)
                      : kind == "approximate" ? approximateNeighbours(map_.points)
                                              : nearestNeighbours(map_.points, 4);
  }

 private:
  Biome anyBiomeOf(std::size_t warmth) { return biomesByWarmth[warmth][random_.below(3)]; }

  void addPoints(int level) {
    const int across = settings_.integer("across");
    const double spacing = std::sqrt(WangTiles::pointsPerSquare) / across;
    if (tiles_) {
      for (const WangPoint& point : tiles_->pointsIn({seed_, spacing, level}, {{0, 0}, {1, 1}})) {
        if (point.level == level) map_.points.push_back(point.place);
      }
    } else if (settings_.text("points") == "poisson") {
      map_.points = poissonTile(1, std::ldexp(spacing, -level), random_, std::move(map_.points));
    } else {
      map_.points = jitteredGrid(across << level, 0.9, random_, std::move(map_.points));
    }
  }

  const Settings& settings_;
  std::uint32_t seed_;
  Random random_;
  std::optional<WangTiles> tiles_;
  BiomePoints map_;
};

}  // namespace

std::optional<int> warmthOf(Biome biome) {
  for (int warmth = 0; warmth < std::ssize(biomesByWarmth); ++warmth) {
    if (std::count(biomesByWarmth[warmth].begin(), biomesByWarmth[warmth].end(), biome) > 0)
      return warmth;
  }
  return {};
}

BiomePoints runBiomeAutomaton(const Settings& settings, std::uint32_t seed) {
  BiomeAutomaton automaton(settings, seed);
  automaton.findNeighbours();
  if (settings.flag("gather")) automaton.gatherLand();
  if (settings.flag("temper")) automaton.temperClimates();
  const int zooms = settings.integer("zooms");
  for (int level = 1; level <= zooms; ++level) automaton.zoom(level);
  if (zooms > 0) automaton.findNeighbours();
  if (settings.flag("beaches") && zooms >= 3) automaton.layBeaches();
  return automaton.take();
}

}  // namespace skerry
