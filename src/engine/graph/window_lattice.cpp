#include "engine/graph/window_lattice.h"

#include <algorithm>
#include <array>
#include <set>

#include "engine/core/error.h"
#include "engine/core/hash.h"

namespace skerry {

std::vector<Region> WindowLattice::under(const Samples& samples, double leastMetres) const {
  if (widestMetres() < leastMetres) return {};
  std::set<std::pair<std::int64_t, std::int64_t>> rowsAndColumns;
  if (samples.isGrid) {
    const std::vector<std::int64_t> columns = windowsAlong(samples.x);
    for (const std::int64_t row : windowsAlong(samples.y)) {
      for (const std::int64_t column : columns) rowsAndColumns.emplace(row, column);
    }
  } else {
    std::array<std::int64_t, 4> last{};
    for (std::size_t i = 0; i < samples.count(); ++i) {
      const double x = toMetres(samples.x[i]);
      const double y = toMetres(samples.y[i]);
      const std::array around{coreAt(y - marginMetres_), coreAt(y + marginMetres_),
                              coreAt(x - marginMetres_), coreAt(x + marginMetres_)};
      if (i > 0 && around == last) continue;
      for (int k = 0; k < 4; ++k) rowsAndColumns.insert({around[k / 2], around[2 + k % 2]});
      last = around;
    }
  }

  std::vector<Region> windows;
  windows.reserve(rowsAndColumns.size());
  for (const auto& [row, column] : rowsAndColumns) windows.push_back(window(column, row));
  return windows;
}

std::vector<Region> WindowLattice::within(const Box& metres, double leastMetres) const {
  if (widestMetres() < leastMetres) return {};
  const Box reach = grown(metres, marginMetres_);
  const Vec2 cores = (reach.high - reach.low) / coreMetres_;
  if ((cores.x + 1) * (cores.y + 1) > mostRegionsInBox) {
    throw InputError("the region holds too much land to bake at once; ask for a smaller one");
  }
  std::vector<Region> windows;
  for (std::int64_t row = coreAt(reach.low.y); row <= coreAt(reach.high.y); ++row) {
    for (std::int64_t column = coreAt(reach.low.x); column <= coreAt(reach.high.x); ++column) {
      windows.push_back(window(column, row));
    }
  }
  return windows;
}

double WindowLattice::expectedUnder(Vec2 spanMetres, double stepMetres,
                                    const Weight& weight) const {
  // Samples that lie further apart than a window is wide each have their own.
  const auto along = [&](double span) {
    return std::min(span + widestMetres(), (span / stepMetres + 1) * widestMetres()) / coreMetres_;
  };
  return along(spanMetres.x) * along(spanMetres.y) * weight(window(0, 0));
}

std::uint64_t WindowLattice::hash() const {
  return hashOf(coreMetres_, marginMetres_, seed_);
}

std::int64_t WindowLattice::coreAt(double metres) const {
  return static_cast<std::int64_t>(std::floor(metres / coreMetres_ + 0.5));
}

std::vector<std::int64_t> WindowLattice::windowsAlong(std::span<const Coordinate> axis) const {
  std::vector<std::int64_t> numbers;
  for (const Coordinate coordinate : axis) {
    for (const double side : {-marginMetres_, marginMetres_}) {
      const std::int64_t number = coreAt(toMetres(coordinate) + side);
      if (numbers.empty() || numbers.back() != number) numbers.push_back(number);
    }
  }
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  return numbers;
}

Region WindowLattice::window(std::int64_t column, std::int64_t row) const {
  return {.center = Vec2{static_cast<double>(column), static_cast<double>(row)} * coreMetres_,
          .radius = widestMetres() / 2,
          .seed = hashOf(seed_, column, row)};
}

}  // namespace skerry
