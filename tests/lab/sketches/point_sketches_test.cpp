// Voronoi cells, point sets, and the automaton that runs on them.

#include <algorithm>
#include <set>

#include "engine/geometry/relaxation.h"
#include "engine/geometry/wang_tiles.h"
#include "gpu/gpu_backend.h"
#include "lab/sketches/maps/clearest_path.h"
#include "lab/sketches/points/biome_automaton.h"
#include "lab/sketches/sketch_fixture.h"

namespace skerry {
namespace {

double distanceToSites(const std::vector<Vec2>& sites, Vec2 place) {
  double least = INFINITY;
  for (const Vec2 site : sites) least = std::min(least, length(site - place));
  return least;
}

std::set<std::pair<double, double>> placesOf(const std::vector<WangPoint>& points) {
  std::set<std::pair<double, double>> places;
  for (const WangPoint& point : points) places.emplace(point.place.x, point.place.y);
  return places;
}

TEST(VoronoiSketch, EachPixelHasItsNearestSitesColourUnlessItIsSmooth) {
  const auto strayPixels = [](const std::string& coloring) {
    const Scene scene = drawn("voronoi", {"sites=12", "coloring=" + coloring});
    const auto& [box, picture, smooth] = std::get<Bitmap>(scene.marks[0]);
    std::vector<Vec2> sites = std::get<Dots>(scene.marks[2]).centers;
    for (Vec2& site : sites) site = (site - box.low) * (picture.width / (box.high.x - box.low.x));
    const auto colorAt = [&, &bytes = picture.bytes, width = picture.width](Vec2 pixel) {
      const int at = 3 * (static_cast<int>(pixel.y) * width + static_cast<int>(pixel.x));
      return Color{bytes[at], bytes[at + 1], bytes[at + 2]}.packed();
    };
    int strays = 0;
    for (int row = 0; row < picture.height; row += 7) {
      for (int column = 0; column < picture.width; column += 7) {
        const Vec2 pixel{column + 0.5, row + 0.5};
        const auto nearer = [&](Vec2 a, Vec2 b) { return length(a - pixel) < length(b - pixel); };
        strays += colorAt(pixel) != colorAt(*std::min_element(sites.begin(), sites.end(), nearer))
                      ? 1
                      : 0;
      }
    }
    return strays;
  };
  EXPECT_EQ(strayPixels("flat"), 0);
  EXPECT_GT(strayPixels("smooth"), 2000);
}

TEST(VoronoiSketch, TheComputeShaderGivesTheSameBits) {
  for (const char* coloring : {"coloring=flat", "coloring=smooth"}) {
    SketchInput input = inputFor("voronoi", {"sites=12", coloring});
    input.gpu = std::make_shared<GpuBackend>();
    EXPECT_EQ(figureOf(sketchNamed("voronoi").draw(input), "differing"), 0) << coloring;
  }
}

// Whether a flood over a fine grid joins two places while keeping this far from every site.
bool canPass(const std::vector<Vec2>& sites, Vec2 from, Vec2 to, double clearance) {
  constexpr int side = 201;
  const auto cellOf = [](Vec2 place) {
    return std::pair{std::lround(place.x * 2), std::lround(place.y * 2)};
  };
  std::set<std::pair<long, long>> reached{cellOf(from)};
  for (std::vector front{cellOf(from)}; !front.empty();) {
    const auto [x, y] = front.back();
    front.pop_back();
    for (const auto& next : {std::pair{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
      const Vec2 place =
          Vec2{static_cast<double>(next.first), static_cast<double>(next.second)} / 2;
      if (std::min(next.first, next.second) < 0 || std::max(next.first, next.second) >= side)
        continue;
      if (distanceToSites(sites, place) >= clearance && reached.insert(next).second)
        front.push_back(next);
    }
  }
  return reached.contains(cellOf(to));
}

TEST(VoronoiSketch, NoWayKeepsFartherFromTheSitesThanThePath) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    const std::vector<Vec2> sites = randomSites(40, 100, random);
    const ClearPath path = clearestPath(sites, 100, {5, 8}, {93, 90});
    const std::vector<Vec2>& points = path.points;
    double least = INFINITY;
    for (std::size_t k = 1; k + 2 < points.size(); ++k) {
      for (int step = 0; step <= 100; ++step) {
        least = std::min(least, distanceToSites(sites, points[k] + (points[k + 1] - points[k]) *
                                                                       (step / 100.0)));
      }
    }
    EXPECT_NEAR(least, path.clearance, 0.01);
    EXPECT_TRUE(canPass(sites, points[1], points.end()[-2], path.clearance - 0.5)) << seed;
    EXPECT_FALSE(canPass(sites, points[1], points.end()[-2], path.clearance + 0.5)) << seed;
  }
}

TEST(WangTiling, KeepsItsSpacingAcrossSeamsAtEveryLevelAndLeavesNoHoles) {
  for (const TileShape shape : {TileShape::Square, TileShape::Triangle}) {
    const WangTiles tiles(shape, 3, 9);
    for (int level = 0; level < 3; ++level) {
      // Five tiles across.
      const double half = std::ldexp(30, -level);
      std::vector<Vec2> earlier;
      double least = INFINITY;
      for (const WangPoint& point : tiles.pointsIn({4, 1, level}, {{-half, -half}, {half, half}})) {
        least = std::min(least, distanceToSites(earlier, point.place));
        earlier.push_back(point.place);
      }
      EXPECT_NEAR(std::ldexp(least, level), 1.01, 0.01);
      Random random(1);
      for (const Vec2 place : randomSites(500, half, random)) {
        EXPECT_LT(std::ldexp(distanceToSites(earlier, place - Vec2{half, half} / 2), level), 2);
      }
    }
  }
}

TEST(WangTiling, SubdivisionKeepsThePointsAndTheBoxDoesNotMatter) {
  for (const TileShape shape : {TileShape::Square, TileShape::Triangle}) {
    const WangTiles tiles(shape, 2, 9);
    const auto coarse = placesOf(tiles.pointsIn({4, 1, 1}, {{-9, -9}, {9, 9}}));
    const auto fine = placesOf(tiles.pointsIn({4, 1, 2}, {{-9, -9}, {9, 9}}));
    EXPECT_TRUE(std::includes(fine.begin(), fine.end(), coarse.begin(), coarse.end()));
    EXPECT_GT(fine.size(), 3 * coarse.size());
    auto halves = placesOf(tiles.pointsIn({4, 1, 2}, {{-9, -9}, {1.3, 9}}));
    halves.merge(placesOf(tiles.pointsIn({4, 1, 2}, {{1.3, -9}, {9, 9}})));
    EXPECT_EQ(halves, fine);
  }
}

TEST(WangTiling, OnlyOneColourMakesItRepeat) {
  const auto repeats = [](int colours) {
    const WangTiles tiles(TileShape::Square, colours, 9);
    std::set<std::size_t> counts;
    for (int tile = 0; tile < 20; ++tile) {
      const Vec2 corner{tile * WangTiles::side, 0};
      counts.insert(tiles.pointsIn({4, 1}, {corner, corner + Vec2{12, 12}}).size());
    }
    return counts.size() == 1;
  };
  EXPECT_TRUE(repeats(1));
  EXPECT_FALSE(repeats(2));
}

TEST(PointSets, AllButChanceAreBlueNoise) {
  for (const std::string method :
       {"poisson", "jittered", "wang_square", "wang_triangle", "lloyd", "repulsion"}) {
    const Scene scene = drawn("points", {"left=" + method, "right=random", "count=400"});
    EXPECT_LT(figureOf(scene, "left_low_power"), 0.35) << method;
    EXPECT_NEAR(figureOf(scene, "right_low_power"), 1, 0.25);
    EXPECT_EQ(figureOf(scene, "left_spacing") > 0.5, method != "jittered") << method;
  }
}

TEST(PointSets, RelaxationSpreadsPointsWithinACircle) {
  for (const Relaxation method : {Relaxation::Lloyd, Relaxation::Repulsion}) {
    Random random(3);
    std::vector<Vec2> sites = randomSites(60, 0.5, random);
    for (Vec2& site : sites) site = site + Vec2{0.25, 0.25};
    for (int step = 0; step < 200; ++step) sites = relaxedInCircle(sites, 1, method);
    std::vector<Vec2> earlier;
    double farthest = 0;
    for (const Vec2 site : sites) {
      EXPECT_GT(distanceToSites(earlier, site), 0.07);
      farthest = std::max(farthest, length(site - Vec2{0.5, 0.5}));
      earlier.push_back(site);
    }
    EXPECT_NEAR(farthest, 0.45, 0.05);
  }
}

TEST(PointSets, ApproximateNeighboursAreMostlyTheDelaunayOnes) {
  const std::vector<Vec2> row{{0.1, 0.5}, {0.3, 0.5}, {0.4, 0.6}, {0.1, 0.9}};
  EXPECT_EQ(approximateNeighbours(row)[0], (std::vector{1, 3}));
  const Scene scene = drawn("points", {"left=poisson", "neighbors=true"});
  EXPECT_GT(figureOf(scene, "left_neighbors_found"), 80);
  EXPECT_LT(figureOf(scene, "left_false_neighbors"), figureOf(scene, "left_points") / 20);
}

BiomePoints automaton(const Assignments& assignments) {
  return runBiomeAutomaton(inputFor("automata", assignments).settings, 5);
}

template <typename Test>
int countPairs(const BiomePoints& map, Test test) {
  int count = 0;
  for (std::size_t own = 0; own < map.points.size(); ++own) {
    for (const int other : map.neighbours[own])
      count += test(map.biomes[own], map.biomes[other]) ? 1 : 0;
  }
  return count;
}

TEST(BiomeAutomata, AZoomKeepsEveryPointAndItsBiomeAndNewOnesInherit) {
  for (const std::string points : {"points=wang", "points=poisson", "points=jittered"}) {
    const BiomePoints before = automaton({points, "zooms=1"});
    const BiomePoints after = automaton({points, "zooms=2"});
    ASSERT_GT(after.points.size(), 3 * before.points.size());
    EXPECT_TRUE(std::equal(before.points.begin(), before.points.end(), after.points.begin()));
    EXPECT_TRUE(std::equal(before.biomes.begin(), before.biomes.end(), after.biomes.begin()));
    EXPECT_GT(countPairs(after, std::equal_to()), countPairs(after, std::not_equal_to()));
  }
}

TEST(BiomeAutomata, EachRuleDoesItsJobOnlyWhenItIsOn) {
  const auto clash = [](Biome a, Biome b) {
    return warmthOf(a).value_or(0) - warmthOf(b).value_or(3) > 1;
  };
  EXPECT_EQ(countPairs(automaton({"zooms=0"}), clash), 0);
  EXPECT_GT(countPairs(automaton({"zooms=0", "temper=false"}), clash), 0);

  const auto isBareShore = [](Biome a, Biome b) {
    return a == Biome::Ocean && warmthOf(b).value_or(0) > 0;
  };
  EXPECT_EQ(countPairs(automaton({"zooms=3"}), isBareShore), 0);
  EXPECT_GT(countPairs(automaton({"zooms=3", "beaches=false"}), isBareShore), 0);

  const auto isCoast = [](Biome a, Biome b) { return a == Biome::Ocean && b != a; };
  EXPECT_LT(countPairs(automaton({"zooms=0"}), isCoast),
            countPairs(automaton({"zooms=0", "gather=false"}), isCoast));
}

}  // namespace
}  // namespace skerry
