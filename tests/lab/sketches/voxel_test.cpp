#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

#include "engine/core/hash.h"
#include "lab/sketches/sketch_fixture.h"
#include "lab/sketches/voxel/block_mesh.h"
#include "lab/sketches/voxel/block_noise.h"
#include "lab/sketches/voxel/carving.h"
#include "lab/sketches/voxel/dressing.h"
#include "lab/sketches/voxel/gullies.h"
#include "lab/sketches/voxel/site.h"

namespace skerry {
namespace {

// Ground that rises eastward, from a height of 12.
VoxelSite hillside(double slope, float water = 0, std::uint64_t seed = 1) {
  constexpr int side = 48;
  VoxelSite site{side,
                 72,
                 {-1000, 300, 7},
                 SquareGrid<float>(side),
                 SquareGrid<float>(side, water),
                 SquareGrid<Biome>(side, Biome::TemperateSeasonalForest),
                 SquareGrid<Color>(side),
                 seed};
  for (int column = 0; column < side * side; ++column)
    site.ground[column] = static_cast<float>(12 + slope * (column % side));
  return site;
}

constexpr CarvingOptions plainGround{.overhangs = 0, .gullyDepth = 0, .tunnelWidth = 0};

template <typename Test>
int countCells(const Volume<Block>& blocks, Test test) {
  int count = 0;
  for (int index = 0; index < blocks.size(); ++index) count += test(blocks.cellAt(index)) ? 1 : 0;
  return count;
}

// The cells that pass a test and are joined side to side, in groups.
template <typename Test>
std::vector<std::vector<Cell3>> piecesOf(const Volume<Block>& blocks, Test test) {
  Volume<char> isSeen(blocks.side, blocks.layers);
  const auto claim = [&](Cell3 cell) {
    return blocks.holds(cell) && test(blocks[cell]) && std::exchange(isSeen[cell], 1) == 0;
  };
  std::vector<std::vector<Cell3>> pieces;
  for (int index = 0; index < blocks.size(); ++index) {
    if (!claim(blocks.cellAt(index))) continue;
    std::vector<Cell3>& piece = pieces.emplace_back(1, blocks.cellAt(index));
    for (std::size_t next = 0; next < piece.size(); ++next) {
      for (const Cell3 way : sixWays) {
        if (claim(piece[next] + way)) piece.push_back(piece[next] + way);
      }
    }
  }
  return pieces;
}

TEST(Voxels, FollowTheRecipesGround) {
  const Plan plan(*findPreset("landmass"));
  const VoxelSite site = surveySite(plan, CpuBackend(), {400, -240}, 32, 8);
  const Volume<Block> blocks = carve(site, plainGround).blocks;
  for (const Cell3 foot : {Cell3{0, 0, 0}, Cell3{31, 5, 0}, Cell3{9, 30, 0}}) {
    Cell3 cell = foot;
    while (blocks[cell].isFull()) ++cell.z;
    const std::vector<Vec2> place{{400 + 8 * (cell.x - 15.5), -240 + 8 * (cell.y - 15.5)}};
    EXPECT_NEAR(8 * (site.origin.z + cell.z + (blocks[cell].isSlab ? 0.5 : 0)),
                CpuBackend().sampleAt(plan.program("height"), place)[0], 2.001);
  }
}

TEST(Voxels, SkippingGivesExactlyTheVoxelsOfFullEvaluation) {
  Random random(1);
  for (int trial = 0; trial < 10; ++trial) {
    const VoxelSite site = hillside(random.uniform(0, 1.1), 20.4F, random.bits());
    CarvingOptions options{random.uniform(0, 16), random.uniform(8, 96),  random.uniform(0, 10),
                           random.uniform(4, 48), random.uniform(0, 0.5), random.uniform(16, 200)};
    const Carving quick = carve(site, options);
    options.skips = false;
    const Carving full = carve(site, options);
    EXPECT_TRUE(quick.blocks == full.blocks) << trial;
    EXPECT_EQ(full.evaluations, quick.fullEvaluations);
    EXPECT_LT(quick.evaluations, full.evaluations / 3);
  }
}

TEST(Voxels, TheNoiseStaysWithinItsSlopeBoundAndComesNearIt) {
  const VoxelSite site = hillside(0);
  std::vector<int> columns(site.ground.size());
  std::iota(columns.begin(), columns.end(), 0);
  BoundedNoise noise(blockFractal(site, "test", 5), site);
  double mostUsed = 0;
  noise.evaluate(columns, 0);
  for (int step = 1; step < 200; ++step) {
    const BoundedNoise before = noise;
    noise.evaluate(columns, step * 0.1);
    for (const int column : columns) {
      const Range bounds = before.bounds(column, step * 0.1);
      ASSERT_TRUE(noise.value(column) >= bounds.low && noise.value(column) <= bounds.high);
      mostUsed = std::max(mostUsed, std::abs(noise.value(column) - before.value(column)) * 50 /
                                        BoundedNoise::steepestPossible);
    }
  }
  EXPECT_GT(mostUsed, 0.5);
}

TEST(Voxels, NoiseMakesOverhangsAndGulliesOnlyCutIntoThem) {
  const VoxelSite site = hillside(1);
  const auto ceilings = [](const Volume<Block>& blocks) {
    return countCells(blocks, [&](Cell3 at) {
      return at.z > 0 && !blocks[at].isAir() && blocks[at - Cell3{0, 0, 1}].isAir();
    });
  };
  const Volume<Block> ledges =
      carve(site, {.overhangs = 12, .gullyDepth = 0, .tunnelWidth = 0}).blocks;
  const Volume<Block> worn = carve(site, {.overhangs = 12, .tunnelWidth = 0}).blocks;
  EXPECT_EQ(ceilings(carve(site, plainGround).blocks), 0);
  EXPECT_GT(ceilings(ledges), 50);
  EXPECT_EQ(countCells(worn, [&](Cell3 at) { return ledges[at].isAir() && !worn[at].isAir(); }), 0);
  const auto isWornCeiling = [&](Cell3 at) {
    return at.z > 0 && worn[at].isAir() && !ledges[at].isAir() &&
           ledges[at - Cell3{0, 0, 1}].isAir();
  };
  EXPECT_GT(countCells(worn, isWornCeiling), 20);
  EXPECT_EQ(piecesOf(worn, [](const Block& block) { return !block.isAir(); }).size(), 1U);
}

TEST(Voxels, GulliesRunDownTheSlopeThatEachHeightHas) {
  const Gullies gullies(hillside(0), 6, [](const std::vector<Vec2>& places, double height) {
    return std::vector(places.size(), height < 36 ? Vec2{1, 0} : Vec2{0, 1});
  });
  const auto changeAlong = [&](const glm::dvec3& way, double height) {
    Random random(1);
    double sum = 0;
    for (int sample = 0; sample < 500; ++sample) {
      const glm::dvec3 place{random.uniform(2, 44), random.uniform(2, 44), height};
      sum += std::abs(gullies.depthAt(place + way) - gullies.depthAt(place));
    }
    return sum;
  };
  EXPECT_GT(changeAlong({0, 1, 0}, 8), 2 * changeAlong({1, 0, 0}, 8));
  EXPECT_GT(changeAlong({1, 0, 0}, 64), 2 * changeAlong({0, 1, 0}, 64));
}

TEST(Voxels, TunnelsAreLongThinTubes) {
  VoxelSite site = hillside(0);
  site.ground = SquareGrid<float>(site.side, 80);
  const Volume<Block> blocks = carve(site, {.tunnelWidth = 0.2, .tunnelWavelength = 32}).blocks;
  const int open = countCells(blocks, [&](Cell3 at) { return blocks[at].isTunnel; });
  // One noise alone would open a third of the rock, in sheets.
  EXPECT_NEAR(static_cast<double>(open) / blocks.size(), 0.1, 0.07);
  // A tube has no end within the block.
  int dead = 0;
  for (const std::vector<Cell3>& piece :
       piecesOf(blocks, [](const Block& block) { return block.isTunnel; })) {
    const auto isAtEdge = [&](Cell3 at) { return !blocks.holds(at + 2) || !blocks.holds(at - 2); };
    dead += std::any_of(piece.begin(), piece.end(), isAtEdge) ? 0 : static_cast<int>(piece.size());
  }
  EXPECT_LT(dead, open / 20);
}

TEST(Voxels, BlendingMinglesBlocksOnlyNearABiomesBorder) {
  VoxelSite site = hillside(0);
  for (int column = 0; column < site.biomes.size(); ++column)
    site.biomes[column] = column % 48 < 24 ? Biome::Beach : Biome::Snow;
  const auto farthestStray = [&](double blend) {
    const SquareGrid<Material> materials = surfaceMaterials(site, blend);
    double farthest = 0;
    for (int column = 0; column < materials.size(); ++column) {
      const double east = column % 48 - 23.5;
      if (materials[column] == (east > 0 ? Material::Sand : Material::Snow))
        farthest = std::max(farthest, std::abs(east));
    }
    return farthest;
  };
  EXPECT_EQ(farthestStray(0), 0);
  EXPECT_NEAR(farthestStray(8), 5, 3.6);
}

TEST(Voxels, WaterSharesACellWithASlabAndIsDrawnAboveIt) {
  VoxelSite site = hillside(0, 12.75F);
  site.ground = SquareGrid<float>(site.side, 12.5F);
  const Volume<Block> blocks = carve(site, plainGround).blocks;
  EXPECT_EQ(blocks[Cell3(5, 5, 12)], (Block{Material::Stone, true, 6}));
  const auto [rock, water] = meshBlocks(blocks, site, lightBlocks(blocks, LightMetric::Euclidean),
                                        {{0, 0, 0}, {48, 48, 72}});
  ASSERT_FALSE(water.corners.empty());
  for (const SolidVertex& corner : water.corners) ASSERT_NEAR(corner.position[2], 12.625, 0.125);
  for (const SolidVertex& corner : rock.corners) ASSERT_LE(corner.position[2], 12.5);
}

TEST(Voxels, SpreadingBringsOreToTheWallsWithoutAddingAny) {
  const auto ore = [](double spread) {
    const VoxelSite site = hillside(1);
    Volume<Block> blocks = carve(site, {.tunnelWidth = 0.25, .tunnelWavelength = 32}).blocks;
    layOres(blocks, site, spread);
    const auto isOre = [&](Cell3 at) { return blocks[at].material == Material::Ore; };
    const auto shows = [&](Cell3 at) {
      return isOre(at) && std::any_of(sixWays.begin(), sixWays.end(), [&](Cell3 way) {
               return blocks.holds(at + way) && blocks[at + way].isAir();
             });
    };
    return std::pair{countCells(blocks, isOre), countCells(blocks, shows)};
  };
  const auto [clumped, clumpedShown] = ore(0);
  const auto [spread, spreadShown] = ore(1);
  EXPECT_EQ(spread, clumped);
  EXPECT_GT(spreadShown, 2 * clumpedShown);
}

TEST(Voxels, NoiseRoughensCrownsAndBouldersYetNothingFloats) {
  VoxelSite site = hillside(0.2);
  std::fill_n(site.biomes.cells.begin(), 16 * 48, Biome::BareRock);
  const auto grown = [&](const GrowthOptions& options) {
    Volume<Block> blocks = carve(site, plainGround).blocks;
    coverSurface(blocks, site, surfaceMaterials(site, 0));
    growTreesAndBoulders(blocks, site, options);
    return blocks;
  };
  const auto isSolid = [](const Block& block) { return !block.isAir(); };
  const Volume<Block> ragged = grown({.raggedness = 1.2});
  const Volume<Block> smooth = grown({.raggedness = 0});
  for (const Material material : {Material::Leaves, Material::Boulder}) {
    EXPECT_GT(
        countCells(ragged,
                   [&](Cell3 at) { return ragged[at].material == material && smooth[at].isAir(); }),
        10);
  }
  EXPECT_EQ(piecesOf(ragged, isSolid).size(), 1U);
  EXPECT_GT(piecesOf(grown({.raggedness = 1.2, .attaches = false}), isSolid).size(), 10U);
}

TEST(FloodLight, IsEuclideanInOpenSpaceUnlessItIsManhattan) {
  const Volume<std::uint8_t> open(31, 31, 1);
  const std::array sources{Cell3(15)};
  const Volume<float> round = floodLight(open, sources, 14, LightMetric::Euclidean);
  const Volume<float> diamond = floodLight(open, sources, 14, LightMetric::Manhattan);
  for (int index = 0; index < open.size(); ++index) {
    const glm::vec3 offset = open.cellAt(index) - 15;
    ASSERT_NEAR(round.cells[index], std::min(glm::length(offset), 14.0F), 1e-4);
    ASSERT_EQ(diamond.cells[index],
              std::min(std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z), 14.0F));
  }
}

TEST(FloodLight, FromSeveralSourcesIsWithinHalfACellOfTheNearest) {
  const Volume<std::uint8_t> open(31, 31, 1);
  Random random(4);
  std::vector<Cell3> sources(12);
  for (Cell3& source : sources)
    source = open.cellAt(static_cast<int>(random.below(open.cells.size())));
  const Volume<float> light = floodLight(open, sources, 60, LightMetric::Euclidean);
  for (int index = 0; index < open.size(); ++index) {
    float least = INFINITY;
    for (const Cell3 source : sources)
      least = std::min(least, glm::length(glm::vec3(open.cellAt(index) - source)));
    ASSERT_NEAR(light.cells[index], least + 0.25, 0.2501);
  }
}

TEST(FloodLight, GoesRoundAWallButNeverThrough) {
  // One cell thick, and diagonal, so that its cells meet only at their edges.
  Volume<std::uint8_t> open(16, 1, 1);
  for (int k = 0; k < 16; ++k) open[{k, k, 0}] = 0;
  const std::array sources{Cell3{4, 3, 0}};
  for (const LightMetric metric : {LightMetric::Euclidean, LightMetric::Manhattan}) {
    const Volume<float> light = floodLight(open, sources, 99, metric);
    for (int index = 0; index < open.size(); ++index)
      EXPECT_EQ(light.cells[index]<99, index % 16> index / 16);
  }
  open[{12, 12, 0}] = 1;
  EXPECT_NEAR(floodLight(open, sources, 99, LightMetric::Euclidean)[Cell3(3, 4, 0)], 26, 2);
}

TEST(VoxelSketch, TheCutTakesAwayItsSideAndCapsTheRest) {
  const Scene scene = drawn("voxel", {"size=32", "cut=25", "cut_from=west"});
  int capCorners = 0;
  for (const SolidVertex& corner : scene.solid->parts[0].mesh->corners) {
    ASSERT_GE(corner.position[0], -8);
    capCorners += corner.position[0] == -8 && corner.normal[0] == -1 ? 1 : 0;
  }
  EXPECT_GT(capCorners, 4 * 32 * 15);
  EXPECT_GT(figureOf(scene, "evaluations_saved"), 70);
  EXPECT_EQ(figureOf(drawn("voxel", {"size=32", "skip=false"}), "evaluations_saved"), 0);
}

}  // namespace
}  // namespace skerry
