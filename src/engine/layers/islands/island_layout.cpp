#include "engine/layers/islands/island_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/work.h"

namespace skerry {
namespace {

// The diameters of each lattice run from its pitch down to the pitch of the next.
constexpr int latticeCount = 3;

using DartCell = std::array<std::int64_t, 2>;

struct Dart {
  Region island;
  std::uint64_t rank = 0;
};

bool discsOverlap(const Region& a, const Region& b) {
  return length(a.center - b.center) < a.radius + b.radius;
}

Region originIsland(const IslandLayout& layout) {
  return {{}, layout.sizeMetres / 2, 1, layout.seed};
}

// Value noise that gathers the smaller islands into groups, with open sea between.
double skerryChance(const IslandLayout& layout, Vec2 metres) {
  // Turned by the angle of a 3-4-5 triangle, so that groups do not line up with the axes.
  const Vec2 place = Vec2{dot(metres, {0.8, 0.6}), dot(metres, {-0.6, 0.8})} / layout.sizeMetres;
  const Vec2 corner{std::floor(place.x), std::floor(place.y)};
  double value = 0;
  for (const Vec2 step : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
    const Vec2 point = corner + step;
    const double weight = (1 - std::abs(place.x - point.x)) * (1 - std::abs(place.y - point.y));
    value += weight * Random(hashOf(layout.seed, point.x, point.y)).uniform();
  }
  return exact::smoothStep(0.25, 0.6, value);
}

class DartLattice {
 public:
  DartLattice(const IslandLayout& layout, int level)
      : layout_(layout), level_(level), pitch_(std::ldexp(layout.sizeMetres, -level)) {}

  double pitch() const { return pitch_; }
  std::int64_t cellOf(double metres) const { return std::llround(std::floor(metres / pitch_)); }

  // The cells whose darts may reach into [low, high] on one axis, ends included.
  DartCell cellsNear(double low, double high) const {
    const double reach = pitch_ / 2 + 1;
    return {cellOf(low - reach), cellOf(high + reach)};
  }

  std::optional<Dart> dart(DartCell cell) const {
    if (level_ == 0 && cell == DartCell{}) return Dart{originIsland(layout_), UINT64_MAX};
    Random random(hashOf(layout_.seed, level_, cell[0], cell[1]));
    const auto place = [&](std::int64_t index) {
      return std::floor((static_cast<double>(index) + random.uniform()) * pitch_);
    };
    const Vec2 center{place(cell[0]), place(cell[1])};
    if (random.uniform() >= layout_.density * (level_ == 0 ? 1 : skerryChance(layout_, center))) {
      return {};
    }
    const double diameter = pitch_ * random.uniform(0.5, 1);
    return Dart{{center, diameter / 2, diameter / layout_.sizeMetres, random.bits()},
                random.bits()};
  }

  bool stays(const Dart& candidate) const {
    const auto outranks = [&](const Dart& other) { return other.rank > candidate.rank; };
    if (anyOverlapping(candidate.island, outranks)) return false;
    for (int level = 0; level < level_; ++level) {
      const DartLattice coarser(layout_, level);
      const auto isIsland = [&](const Dart& other) { return coarser.stays(other); };
      if (coarser.anyOverlapping(candidate.island, isIsland)) return false;
    }
    return true;
  }

  template <typename Visit>
  void forEachCellNear(const Box& box, Visit visit) const {
    const DartCell columns = cellsNear(box.low.x, box.high.x);
    const DartCell rows = cellsNear(box.low.y, box.high.y);
    for (std::int64_t j = rows[0]; j <= rows[1]; ++j) {
      for (std::int64_t i = columns[0]; i <= columns[1]; ++i) visit(DartCell{i, j});
    }
  }

 private:
  template <typename Test>
  bool anyOverlapping(const Region& island, Test test) const {
    bool found = false;
    forEachCellNear(island.box(), [&](DartCell cell) {
      if (found) return;
      const std::optional<Dart> other = dart(cell);
      found = other && discsOverlap(island, other->island) && test(*other);
    });
    return found;
  }

  const IslandLayout& layout_;
  int level_;
  double pitch_;
};

template <typename Item>
void sortDistinct(std::vector<Item>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

std::vector<std::int64_t> cellsAlong(const DartLattice& lattice, std::span<const Coordinate> axis) {
  std::vector<std::int64_t> cells;
  DartCell previous{1, 0};
  for (const Coordinate coordinate : axis) {
    const DartCell near = lattice.cellsNear(toMetres(coordinate), toMetres(coordinate));
    if (near == std::exchange(previous, near)) continue;
    for (std::int64_t cell = near[0]; cell <= near[1]; ++cell) cells.push_back(cell);
  }
  sortDistinct(cells);
  return cells;
}

bool holdsPoint(const Region& island, Vec2 point) {
  return length(point - island.center) <= island.radius;
}

// On a grid, the sample nearest a point is at the nearest column and the nearest row.
Vec2 nearestGridSample(const Samples& grid, Vec2 point) {
  const auto nearest = [](std::span<const Coordinate> axis, double metres) {
    const Coordinate target = toCoordinate(metres);
    return toMetres(*std::min_element(axis.begin(), axis.end(), [&](Coordinate a, Coordinate b) {
      return std::abs(a - target) < std::abs(b - target);
    }));
  };
  return {nearest(grid.x, point.x), nearest(grid.y, point.y)};
}

// The cells whose darts hold a sample.
std::vector<DartCell> cellsHit(const DartLattice& lattice, const Samples& samples) {
  std::vector<DartCell> cells;
  if (samples.isGrid) {
    const std::vector<std::int64_t> columns = cellsAlong(lattice, samples.x);
    for (const std::int64_t j : cellsAlong(lattice, samples.y)) {
      for (const std::int64_t i : columns) {
        const auto dart = lattice.dart({i, j});
        if (dart && holdsPoint(dart->island, nearestGridSample(samples, dart->island.center))) {
          cells.push_back({i, j});
        }
      }
    }
    return cells;
  }
  for (std::size_t k = 0; k < samples.count(); ++k) {
    const Vec2 point{toMetres(samples.x[k]), toMetres(samples.y[k])};
    lattice.forEachCellNear({point, point}, [&](DartCell cell) {
      const auto dart = lattice.dart(cell);
      if (dart && holdsPoint(dart->island, point)) cells.push_back(cell);
    });
  }
  sortDistinct(cells);
  return cells;
}

class EndlessIslands final : public RegionLayout {
 public:
  explicit EndlessIslands(const IslandLayout& layout) : layout_(layout) {}

  std::vector<Region> under(const Samples& samples, double leastDiameter) const override;
  std::vector<Region> within(const Box& metres, double leastDiameter) const override;
  double expectedUnder(Vec2 spanMetres, double stepMetres, const Weight& weight) const override;
  double widestMetres() const override { return layout_.sizeMetres; }
  bool isEndless() const override { return true; }
  std::uint64_t hash() const override {
    return hashOf(layout_.sizeMetres, layout_.density, layout_.seed);
  }

 private:
  IslandLayout layout_;
};

std::vector<Region> EndlessIslands::under(const Samples& samples, double leastDiameter) const {
  std::vector<Region> islands;
  for (int level = 0; level < latticeCount; ++level) {
    const DartLattice lattice(layout_, level);
    if (lattice.pitch() < leastDiameter) break;
    for (const DartCell cell : cellsHit(lattice, samples)) {
      const Dart dart = *lattice.dart(cell);
      if (2 * dart.island.radius >= leastDiameter && lattice.stays(dart)) {
        islands.push_back(dart.island);
      }
    }
  }
  return islands;
}

std::vector<Region> EndlessIslands::within(const Box& metres, double leastDiameter) const {
  const auto isWanted = [&](const Region& island) {
    return 2 * island.radius >= leastDiameter && overlaps(island.box(), metres);
  };
  std::vector<Region> islands;
  for (int level = 0; level < latticeCount; ++level) {
    const DartLattice lattice(layout_, level);
    if (lattice.pitch() < leastDiameter) break;
    const Vec2 span = (metres.high - metres.low) / lattice.pitch();
    if ((span.x + 2) * (span.y + 2) > mostRegionsInBox) {
      throw InputError("the region holds too many islands to bake at once; ask for a smaller one");
    }
    lattice.forEachCellNear(metres, [&](DartCell cell) {
      checkpoint();
      const auto dart = lattice.dart(cell);
      if (dart && isWanted(dart->island) && lattice.stays(*dart)) islands.push_back(dart->island);
    });
  }
  return islands;
}

double EndlessIslands::expectedUnder(Vec2 spanMetres, double stepMetres,
                                     const Weight& weight) const {
  // A patch of the world stands for the rest. The island at the origin is always there, so the
  // patch keeps clear of it.
  const Box patch{Vec2{2, 2} * widestMetres(), Vec2{10, 10} * widestMetres()};
  const double patchSide = patch.high.x - patch.low.x;
  double count = 0;
  for (const Region& island : within(patch, 0)) {
    const double diameter = 2 * island.radius;
    const auto along = [&](double span) {
      const double nearSamples = std::min(span + diameter, (span / stepMetres + 1) * diameter);
      return nearSamples / (patchSide + diameter);
    };
    count += weight(island) * along(spanMetres.x) * along(spanMetres.y);
  }
  return count;
}

}  // namespace

std::shared_ptr<const RegionLayout> IslandLayout::regions() const {
  if (endless) return std::make_shared<EndlessIslands>(*this);
  return std::make_shared<SingleRegion>(originIsland(*this));
}

}  // namespace skerry
