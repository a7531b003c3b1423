#include "engine/geometry/cave_map.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace skerry {
namespace {

CellMap cellsFrom(const std::vector<std::string>& rows) {
  CellMap cells(static_cast<int>(rows.size()));
  for (int cell = 0; cell < cells.size(); ++cell)
    cells[cell] = rows[cell / cells.side][cell % cells.side] == '#' ? 1 : 0;
  return cells;
}

int wallLength(const CellMap& cells) {
  int length = 0;
  for (int cell = 1; cell < cells.size(); ++cell) length += cells[cell] != cells[cell - 1] ? 1 : 0;
  return length;
}

TEST(Caves, AGliderMovesOneCellDiagonallyEveryFourStepsAndWrapsRound) {
  const CellMap start = cellsFrom({".#....", "..#...", "###...", "......", "......", "......"});
  CellMap cells = start;
  for (int step = 1; step <= 24; ++step) {
    cells = lifeStep(cells);
    EXPECT_EQ(cells.cells == start.cells, step == 24);
    if (step != 4) continue;
    EXPECT_EQ(cells.cells,
              cellsFrom({"......", "..#...", "...#..", ".###..", "......", "......"}).cells);
  }
}

TEST(Caves, GrowthKeepsCrowdedCellsThatLifeKillsAndGathersNoiseIntoWalls) {
  const CellMap rock(8, 1);
  EXPECT_EQ(growthStep(rock, 5).cells, rock.cells);
  EXPECT_EQ(lifeStep(rock).cells, CellMap(8).cells);

  const CellMap noise = randomCells(64, 0.47, 1);
  CellMap cells = noise;
  for (int step = 0; step < 6; ++step) cells = growthStep(cells, 5);
  EXPECT_LT(3 * wallLength(cells), wallLength(noise));
  EXPECT_GT(wallLength(cells), 200);
}

TEST(Caves, SmoothingClosesACrackAndClearsASpeckButKeepsAWall) {
  std::vector<std::string> rows(16, "######..........");
  const CellMap plain = smoothedCells(cellsFrom(rows));
  for (std::string& row : rows) row[3] = '.';
  rows[8][11] = '#';
  EXPECT_EQ(smoothedCells(cellsFrom(rows)).cells, plain.cells);
  EXPECT_EQ(plain[8 * 16 + 5], 1);
  EXPECT_EQ(plain[8 * 16 + 6], 0);
}

TEST(Caves, RegionsJoinOnlySideToSideAndArePrunedBySize) {
  const CellMap cells = cellsFrom({".#...", "#.##.", "###..", "..###", "####."});
  const CaveRegions regions = labelRegions(cells);
  EXPECT_EQ(regions.sizes, (std::vector{6, 2, 1, 1, 1}));
  EXPECT_EQ(regions.labels[2], 1);
  EXPECT_EQ(regions.labels[15], 2);
  EXPECT_EQ(labelRegions(prunedCells(cells, 2, 9)).sizes, (std::vector{6, 2}));
  EXPECT_EQ(labelRegions(prunedCells(cells, 0, 1)).sizes, std::vector{6});
  EXPECT_EQ(stepsFrom(cells, 2)[13], 5);
  EXPECT_EQ(stepsFrom(cells, 2)[24], -1);
}

TEST(Caves, DistancesMatchBruteForce) {
  for (const double share : {0.004, 0.05, 0.6}) {
    const CellMap cells = randomCells(37, share, 5);
    const SquareGrid<float> distances = distancesTo(cells, 1);
    for (int cell = 0; cell < cells.size(); ++cell) {
      double least = INFINITY;
      for (int other = 0; other < cells.size(); ++other) {
        const int rows = cell / 37 - other / 37;
        if (cells[other] == 1) least = std::min(least, std::hypot(cell % 37 - other % 37, rows));
      }
      ASSERT_NEAR(distances[cell], least, 1e-5) << cell;
    }
  }
}

}  // namespace
}  // namespace skerry
