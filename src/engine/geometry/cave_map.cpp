#include "engine/geometry/cave_map.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/hash.h"

namespace skerry {
namespace {

// Gives each cell `rule(state, living)`, where `living` counts the nine around and including it.
template <typename Rule>
CellMap nextGeneration(const CellMap& cells, bool wraps, Rule rule) {
  const int side = cells.side;
  const auto sumOfThree = [&](const CellMap& from, int cell, int place, int step, int beyond) {
    const int before = place > 0 ? from[cell - step]
                       : wraps   ? from[cell + (side - 1) * step]
                                 : beyond;
    const int after = place + 1 < side ? from[cell + step]
                      : wraps          ? from[cell - (side - 1) * step]
                                       : beyond;
    return static_cast<std::uint8_t>(before + from[cell] + after);
  };
  CellMap rows(side);
  for (int cell = 0; cell < cells.size(); ++cell)
    rows[cell] = sumOfThree(cells, cell, cell % side, 1, 1);
  CellMap next(side);
  for (int cell = 0; cell < cells.size(); ++cell) {
    next[cell] = rule(cells[cell], sumOfThree(rows, cell, cell / side, side, 3)) ? 1 : 0;
  }
  return next;
}

// Breadth first through the open cells whose mark is `unmarked`. `markAfter` gives a cell's mark
// from that of the one it was reached from. Returns how many there were.
template <typename MarkAfter>
int floodOpenCells(const CellMap& cells, SquareGrid<int>& marks, int start, int unmarked,
                   MarkAfter markAfter) {
  std::vector<int> reached{start};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int cell = reached[next];
    const int column = cell % cells.side;
    for (const int other : {column > 0 ? cell - 1 : -1, column + 1 < cells.side ? cell + 1 : -1,
                            cell - cells.side, cell + cells.side}) {
      if (other < 0 || other >= cells.size() || cells[other] != 0 || marks[other] != unmarked)
        continue;
      marks[other] = markAfter(marks[cell]);
      reached.push_back(other);
    }
  }
  return static_cast<int>(reached.size());
}

// The lower envelope of the parabolas (x − i)² + squares[i], by Felzenszwalb and Huttenlocher
// (2012).
std::vector<double> lowerEnvelope(const std::vector<double>& squares) {
  const int count = static_cast<int>(squares.size());
  std::vector<std::pair<double, int>> takeovers;
  for (int i = 0; i < count; ++i) {
    double from = -1;
    for (; !takeovers.empty(); takeovers.pop_back(), from = -1) {
      const int last = takeovers.back().second;
      from = (squares[i] + i * i - squares[last] - last * last) / (2 * (i - last));
      if (from > takeovers.back().first) break;
    }
    takeovers.emplace_back(from, i);
  }
  std::vector<double> lowest(count);
  std::size_t current = 0;
  for (int x = 0; x < count; ++x) {
    while (current + 1 < takeovers.size() && takeovers[current + 1].first < x) ++current;
    const int nearest = takeovers[current].second;
    lowest[x] = (x - nearest) * (x - nearest) + squares[nearest];
  }
  return lowest;
}

}  // namespace

CellMap randomCells(int side, double livingShare, std::uint64_t seed) {
  CellMap cells(side);
  Random random(seed);
  for (std::uint8_t& cell : cells.cells) cell = random.uniform() < livingShare ? 1 : 0;
  return cells;
}

CellMap lifeStep(const CellMap& cells) {
  return nextGeneration(cells, true, [](int state, int living) {
    return living == 3 || (state != 0 && living == 4);
  });
}

CellMap growthStep(const CellMap& cells, int needed) {
  return nextGeneration(cells, false, [=](int, int living) { return living >= needed; });
}

CellMap smoothedCells(const CellMap& cells) {
  return growthStep(growthStep(cells, 2), 7);
}

CaveRegions labelRegions(const CellMap& cells) {
  CaveRegions regions{SquareGrid<int>(cells.side)};
  std::vector<int> sizes{0};
  for (int cell = 0; cell < cells.size(); ++cell) {
    if (cells[cell] != 0 || regions.labels[cell] != 0) continue;
    regions.labels[cell] = static_cast<int>(sizes.size());
    sizes.push_back(
        floodOpenCells(cells, regions.labels, cell, 0, [](int label) { return label; }));
  }

  std::vector<int> order(sizes.size() - 1);
  std::iota(order.begin(), order.end(), 1);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return sizes[a] > sizes[b]; });
  std::vector<int> renamed(sizes.size());
  for (const int label : order) {
    regions.sizes.push_back(sizes[label]);
    renamed[label] = static_cast<int>(regions.sizes.size());
  }
  for (int& label : regions.labels.cells) label = renamed[label];
  return regions;
}

CellMap prunedCells(const CellMap& cells, int leastCells, int mostRegions) {
  const CaveRegions regions = labelRegions(cells);
  CellMap pruned = cells;
  for (int cell = 0; cell < cells.size(); ++cell) {
    const int label = regions.labels[cell];
    if (label > mostRegions || (label > 0 && regions.sizes[label - 1] < leastCells))
      pruned[cell] = 1;
  }
  return pruned;
}

SquareGrid<float> distancesTo(const CellMap& cells, std::uint8_t target) {
  const int side = cells.side;
  SquareGrid<double> squares(side);
  for (int cell = 0; cell < cells.size(); ++cell)
    squares[cell] = cells[cell] == target ? 0 : 4.0 * side * side + 4096;
  for (const auto& [along, across] : {std::pair{1, side}, {side, 1}}) {
    for (int line = 0; line < side; ++line) {
      std::vector<double> values(side);
      for (int i = 0; i < side; ++i) values[i] = squares[line * across + i * along];
      values = lowerEnvelope(values);
      for (int i = 0; i < side; ++i) squares[line * across + i * along] = values[i];
    }
  }
  SquareGrid<float> distances(side);
  for (int cell = 0; cell < cells.size(); ++cell)
    distances[cell] = static_cast<float>(std::sqrt(squares[cell]));
  return distances;
}

SquareGrid<int> stepsFrom(const CellMap& cells, int start) {
  SquareGrid<int> steps(cells.side, -1);
  if (cells[start] != 0) return steps;
  steps[start] = 0;
  floodOpenCells(cells, steps, start, -1, [](int before) { return before + 1; });
  return steps;
}

}  // namespace skerry
