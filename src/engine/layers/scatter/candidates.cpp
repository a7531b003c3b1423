#include <algorithm>

#include "engine/core/hash.h"
#include "engine/geometry/wang_tiles.h"
#include "engine/layers/scatter/scatter.h"

namespace skerry {
namespace {

constexpr int mostScatterLevels = 4;

// With a period, whole tiles must fit, which widens the spacing. Levels are given up until they
// widen it by no more than a further tenth.
WangLayout scatterLayout(const Scatter& scatter) {
  WangLayout layout{scatter.seed, std::ldexp(scatter.spacingMetres, mostScatterLevels),
                    mostScatterLevels};
  if (scatter.period == 0) return layout;
  const double period = toMetres(scatter.period);
  const auto finest = std::max<std::int64_t>(
      static_cast<std::int64_t>(period / (WangTiles::side * scatter.spacingMetres)), 1);
  while ((finest >> layout.lastLevel << layout.lastLevel) * 10 < finest * 9) --layout.lastLevel;
  layout.repeat = finest >> layout.lastLevel;
  layout.spacing = period / (WangTiles::side * static_cast<double>(layout.repeat));
  return layout;
}

// Each level has three times as many points as all before it.
double rankAfterLevel(int level, int lastLevel) {
  return level < 0 ? 0 : std::ldexp(1.0, 2 * (level - lastLevel));
}

// The starts of the periods that an interval overlaps.
std::vector<Coordinate> periodStarts(Coordinate low, Coordinate high, Coordinate period) {
  if (period == 0) return {0};
  std::vector<Coordinate> starts;
  for (Coordinate start = low - (low % period + period) % period; start < high; start += period)
    starts.push_back(start);
  return starts;
}

}  // namespace

std::uint64_t Scatter::hash() const {
  return hashOf(static_cast<int>(kind), spacingMetres, sizeMetres, sizeVariation, seed, period);
}

double Scatter::expectedCandidates(double squareMetres) const {
  return WangTiles::pointsPerSquare * squareMetres / (spacingMetres * spacingMetres);
}

double Scatter::coarsestRank() const {
  return rankAfterLevel(0, scatterLayout(*this).lastLevel);
}

std::vector<Candidate> Scatter::candidates(Position low, Position high, double rankLimit) const {
  static const WangTiles tiles(TileShape::Square, 3, 1);
  WangLayout layout = scatterLayout(*this);
  const int finestLevel = layout.lastLevel;
  while (rankAfterLevel(layout.lastLevel - 1, finestLevel) >= rankLimit && layout.lastLevel > 0)
    --layout.lastLevel;

  // Every layer has the same tiles, so each is slid by its own amount, or some points would
  // coincide.
  const auto slide = [&](int axis) {
    return static_cast<Coordinate>(hashOf(seed, axis) % static_cast<std::uint64_t>(toCoordinate(
                                                            WangTiles::side * layout.spacing)));
  };
  const Position origin{slide(0), slide(1)};
  low = {low.x - origin.x, low.y - origin.y};
  high = {high.x - origin.x, high.y - origin.y};

  std::vector<Candidate> found;
  for (const Coordinate south : periodStarts(low.y, high.y, period)) {
    for (const Coordinate west : periodStarts(low.x, high.x, period)) {
      // Points round down to whole units, so the edges of this box part them as the units do.
      const auto local = [&](Coordinate coordinate) {
        return toMetres(period == 0 ? coordinate : std::clamp<Coordinate>(coordinate, 0, period));
      };
      const Box box{{local(low.x - west), local(low.y - south)},
                    {local(high.x - west), local(high.y - south)}};
      for (const WangPoint& point : tiles.pointsIn(layout, box)) {
        const double rank = Random(point.name)
                                .uniform(rankAfterLevel(point.level - 1, finestLevel),
                                         rankAfterLevel(point.level, finestLevel));
        const auto units = [](double metres) {
          return static_cast<Coordinate>(std::floor(metres * unitsPerMetre));
        };
        if (rank < rankLimit)
          found.push_back(
              {{origin.x + west + units(point.place.x), origin.y + south + units(point.place.y)},
               rank,
               point.name});
      }
    }
  }
  return found;
}

}  // namespace skerry
