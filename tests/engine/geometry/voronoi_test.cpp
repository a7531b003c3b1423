#include "engine/geometry/voronoi.h"

#include <gtest/gtest.h>

#include "engine/geometry/point_grid.h"
#include "engine/geometry/relaxation.h"

namespace skerry {
namespace {

constexpr double mapSide = 1000;

std::vector<Vec2> seededSites(int count, std::uint64_t seed) {
  Random random(seed);
  return randomSites(count, mapSide, random);
}

int nearestByBruteForce(const std::vector<Vec2>& sites, Vec2 place) {
  const auto nearer = [&](Vec2 a, Vec2 b) { return length(a - place) < length(b - place); };
  return static_cast<int>(std::min_element(sites.begin(), sites.end(), nearer) - sites.begin());
}

bool cellHolds(std::span<const CellSide> cell, Vec2 place) {
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (cross(cell[(i + 1) % cell.size()].start - cell[i].start, place - cell[i].start) < 0)
      return false;
  }
  return true;
}

// The standard deviation of the cells' areas over their mean.
double areaSpread(const std::vector<Vec2>& sites) {
  const VoronoiCells cells(sites, mapSide);
  const double mean = mapSide * mapSide / cells.size();
  double squares = 0;
  for (int i = 0; i < cells.size(); ++i) squares += std::pow(cellArea(cells[i]) / mean - 1, 2);
  return std::sqrt(squares / cells.size());
}

}  // namespace

TEST(Voronoi, APlaceLiesInTheCellOfItsNearestSiteAndNoOther) {
  for (const int count : {1, 2, 7, 400}) {
    const std::vector<Vec2> sites = seededSites(count, count);
    const VoronoiCells cells(sites, mapSide);
    const PointGrid grid(sites, mapSide);
    for (const Vec2 place : seededSites(1500, 99)) {
      const int nearest = nearestByBruteForce(sites, place);
      ASSERT_EQ(grid.nearest(place), nearest);
      for (int i = 0; i < count; ++i) ASSERT_EQ(cellHolds(cells[i], place), i == nearest);
    }
  }
}

TEST(Voronoi, AreasSumToTheMap) {
  const VoronoiCells cells(seededSites(10000, 3), mapSide);
  double total = 0;
  for (int i = 0; i < cells.size(); ++i) total += cellArea(cells[i]);
  EXPECT_NEAR(total, mapSide * mapSide, 1e-6);
}

TEST(Voronoi, GraphIsPlanarAndItsEdgesBisectTheirSites) {
  const std::vector<Vec2> sites = seededSites(3000, 4);
  const VoronoiGraph graph = connectCells(VoronoiCells(sites, mapSide));
  // Euler's formula.
  EXPECT_EQ(graph.corners.size() + sites.size(), graph.edges.size() + 1);
  for (const VoronoiEdge& edge : graph.edges) {
    const Vec2 from = graph.corners[edge.corners[0]];
    const Vec2 to = graph.corners[edge.corners[1]];
    ASSERT_GT(cross(to - from, sites[edge.cells[0]] - from), 0);
    if (edge.cells[1] < 0) continue;
    ASSERT_NEAR(length(from - sites[edge.cells[0]]), length(from - sites[edge.cells[1]]), 1e-8);
  }
}

TEST(Voronoi, CornerSmoothingLeavesFewerShortEdges) {
  VoronoiGraph graph = connectCells(VoronoiCells(seededSites(2500, 5), mapSide));
  const auto shortEdges = [&] {
    return std::count_if(graph.edges.begin(), graph.edges.end(), [&](const VoronoiEdge& edge) {
      return length(graph.corners[edge.corners[0]] - graph.corners[edge.corners[1]]) < 2;
    });
  };
  const auto before = shortEdges();
  smoothCorners(graph, 0.5);
  EXPECT_LT(shortEdges(), before / 10);
}

TEST(Relaxation, LloydGivesTheKnownSpreadOfAreas) {
  std::vector<Vec2> sites = seededSites(10000, 6);
  Random unused(0);
  for (const double expected : {0.533, 0.384, 0.314, 0.273}) {
    EXPECT_NEAR(areaSpread(sites), expected, 0.012);
    sites = relaxed(sites, mapSide, Relaxation::Lloyd, unused);
  }
}

TEST(Relaxation, EveryMethodEvensOutTheCellsAndKeepsSitesOnTheMap) {
  for (const Relaxation method :
       {Relaxation::Lloyd, Relaxation::CornerAverage, Relaxation::Repulsion}) {
    std::vector<Vec2> sites = seededSites(3000, 7);
    const double before = areaSpread(sites);
    Random random(8);
    for (int pass = 0; pass < 4; ++pass) sites = relaxed(sites, mapSide, method, random);
    EXPECT_LT(areaSpread(sites), 0.75 * before) << static_cast<int>(method);
    for (const Vec2 site : sites) {
      ASSERT_TRUE(site.x >= 0 && site.x <= mapSide && site.y >= 0 && site.y <= mapSide);
    }
  }
}

}  // namespace skerry
