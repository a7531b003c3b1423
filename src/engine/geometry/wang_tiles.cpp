#include "engine/geometry/wang_tiles.h"

#include <algorithm>
#include <numbers>
#include <optional>

#include "engine/core/hash.h"
#include "engine/geometry/point_grid.h"

namespace skerry {
namespace {

// An edge's points lie within half a spacing of it, so those of two faces are a spacing apart. A
// vertex's disc is large enough that those of two edges are too.
constexpr double edgeHalfWidth = 0.5;
constexpr double squareCornerRadius = 1.32;
constexpr double triangleCornerRadius = 1.95;
constexpr double dartsPerSquare = 40;

bool isInHalfOpen(const Box& box, Vec2 point) {
  return point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y &&
         point.y < box.high.y;
}

std::uint64_t vertexName(const WangLayout& layout, int level, std::array<std::int64_t, 2> vertex) {
  if (const std::int64_t repeat = layout.repeat << level; repeat != 0) {
    for (std::int64_t& index : vertex) index = (index % repeat + repeat) % repeat;
  }
  return hashOf(layout.seed, level, vertex[0], vertex[1]);
}

}  // namespace

WangTiles::WangTiles(TileShape shape, int colours, std::uint64_t seed)
    : shape_(shape), colours_(colours) {
  regions_ = {{{{0, 0}}}, {{{0, 0}, {1, 0}}}, {{{0, 0}, {0, 1}}}};
  if (shape == TileShape::Square) {
    regions_.push_back({{{0, 0}, {1, 0}, {1, 1}, {0, 1}}});
  } else {
    regions_.insert(regions_.end(),
                    {{{{0, 0}, {-1, 1}}}, {{{0, 0}, {1, 0}, {0, 1}}}, {{{0, 0}, {0, 1}, {-1, 1}}}});
  }

  Random random(seed);
  for (Region& region : regions_) {
    Box bounds;
    std::size_t colourings = 1;
    for (const Vertex corner : region.corners) {
      const Vec2 place = placeOf(corner);
      bounds = {{std::min(bounds.low.x, place.x), 0},
                {std::max(bounds.high.x, place.x), std::max(bounds.high.y, place.y)}};
      colourings *= colours;
    }
    if (region.corners.size() < 3) bounds = grown(bounds, triangleCornerRadius);
    const Vec2 size = bounds.high - bounds.low;

    for (std::size_t colouring = 0; colouring < colourings; ++colouring) {
      Patch points = fixedAround(region, colouring);
      const auto fixedCount = std::ssize(points);
      for (int thrown = 0; thrown < dartsPerSquare * size.x * size.y; ++thrown) {
        const Vec2 dart{random.uniform(bounds.low.x, bounds.high.x),
                        random.uniform(bounds.low.y, bounds.high.y)};
        const auto isNear = [&](Vec2 other) { return dot(other - dart, other - dart) < 1; };
        if (std::none_of(points.rbegin(), points.rend(), isNear) && holds(region, dart))
          points.push_back(dart);
      }
      region.patches.emplace_back(points.begin() + fixedCount, points.end());
    }
  }
}

Vec2 WangTiles::placeOf(Vertex vertex) const {
  const Vec2 steps{static_cast<double>(vertex[0]), static_cast<double>(vertex[1])};
  if (shape_ == TileShape::Square) return steps * side;
  return Vec2{steps.x + steps.y / 2, steps.y * (std::numbers::sqrt3 / 2)} * side;
}

bool WangTiles::holds(const Region& region, Vec2 point) const {
  const double radius = shape_ == TileShape::Square ? squareCornerRadius : triangleCornerRadius;
  const std::size_t count = region.corners.size();
  if (count == 1) return length(point) < radius;
  for (std::size_t k = 0; k < count; ++k) {
    const Vec2 from = placeOf(region.corners[k]);
    const Vec2 along = (placeOf(region.corners[(k + 1) % count]) - from) / side;
    const double inward = cross(along, point - from);
    const bool isBeside = count == 2 ? inward < edgeHalfWidth && dot(along, point - from) > 0
                                     : inward >= edgeHalfWidth;
    if (!isBeside || length(point - from) < radius) return false;
  }
  return true;
}

// The points of the smaller regions whose corners are all among this one's.
WangTiles::Patch WangTiles::fixedAround(const Region& region, std::size_t colouring) const {
  const auto colourOf = [&](Vertex vertex) -> std::optional<std::size_t> {
    std::size_t rest = colouring;
    for (const Vertex corner : region.corners) {
      if (corner == vertex) return rest % colours_;
      rest /= colours_;
    }
    return {};
  };
  Patch points;
  for (const Region& part : regions_) {
    if (part.corners.size() >= region.corners.size()) break;
    for (const Vertex owner : region.corners) {
      const Vertex last{owner[0] + part.corners.back()[0], owner[1] + part.corners.back()[1]};
      if (!colourOf(last)) continue;
      const std::size_t own =
          *colourOf(owner) + (part.corners.size() == 2 ? *colourOf(last) * colours_ : 0);
      for (const Vec2 point : part.patches[own]) points.push_back(point + placeOf(owner));
    }
  }
  return points;
}

int WangTiles::colourAt(const WangLayout& layout, int level, Vertex vertex) const {
  return static_cast<int>(vertexName(layout, level, vertex) % colours_);
}

template <typename Visit>
void WangTiles::forEachVertexNear(const Box& spacings, Visit visit) const {
  const double rowHeight = placeOf({0, 1}).y;
  const double lean = placeOf({0, 1}).x;
  const Box around = grown(spacings, triangleCornerRadius);
  const auto floorOf = [](double value) { return static_cast<std::int64_t>(std::floor(value)); };
  for (std::int64_t j = floorOf(around.low.y / rowHeight); j <= floorOf(around.high.y / rowHeight);
       ++j) {
    const double west = lean * static_cast<double>(j);
    for (std::int64_t i = floorOf((around.low.x - west) / side);
         i <= floorOf((around.high.x - west + lean) / side); ++i) {
      visit(Vertex{i, j});
    }
  }
}

std::vector<WangPoint> WangTiles::levelIn(const WangLayout& layout, int level,
                                          const Box& box) const {
  const double spacing = std::ldexp(layout.spacing, -level);
  std::vector<WangPoint> points;
  forEachVertexNear({box.low / spacing, box.high / spacing}, [&](Vertex owner) {
    Random names(vertexName(layout, level, owner));
    for (const Region& region : regions_) {
      std::size_t colouring = 0;
      for (std::size_t end = region.corners.size(); end > 0; --end) {
        const Vertex& corner = region.corners[end - 1];
        colouring = colouring * colours_ +
                    colourAt(layout, level, {owner[0] + corner[0], owner[1] + corner[1]});
      }
      for (const Vec2 point : region.patches[colouring]) {
        const WangPoint placed{(placeOf(owner) + point) * spacing, level, names.bits()};
        if (isInHalfOpen(box, placed.place)) points.push_back(placed);
      }
    }
  });
  return points;
}

std::vector<WangPoint> WangTiles::pointsIn(const WangLayout& layout, const Box& box) const {
  std::vector<WangPoint> kept;
  for (int level = 0; level <= layout.lastLevel; ++level) {
    // A point gives way to a coarser one within its spacing. All the finer spacings add up to less
    // than this one, so nothing farther from the box can matter.
    const double spacing = std::ldexp(layout.spacing, -level);
    const Box around = grown(box, spacing);
    const Box searched = grown(box, 2 * spacing);
    std::vector<Vec2> local(kept.size());
    std::transform(kept.begin(), kept.end(), local.begin(),
                   [&](const WangPoint& point) { return point.place - searched.low; });
    const PointGrid coarser(
        local, std::max(searched.high.x - searched.low.x, searched.high.y - searched.low.y));

    for (const WangPoint& point : levelIn(layout, level, around)) {
      bool hasRoom = true;
      const auto check = [&](int other) {
        hasRoom = hasRoom && length(kept[other].place - point.place) >= spacing;
      };
      if (!local.empty())
        coarser.search(point.place - searched.low, check, [&] { return spacing * 1.001; });
      if (hasRoom) kept.push_back(point);
    }
  }
  std::erase_if(kept, [&](const WangPoint& point) { return !isInHalfOpen(box, point.place); });
  return kept;
}

std::vector<WangTiles::Tile> WangTiles::tilesOver(const WangLayout& layout, int level,
                                                  const Box& box) const {
  const double spacing = std::ldexp(layout.spacing, -level);
  std::vector<Tile> tiles;
  forEachVertexNear({box.low / spacing, box.high / spacing}, [&](Vertex owner) {
    for (const Region& region : regions_) {
      if (region.corners.size() < 3) continue;
      Tile& tile = tiles.emplace_back();
      for (const Vertex step : region.corners) {
        const Vertex corner{owner[0] + step[0], owner[1] + step[1]};
        tile.corners.push_back(placeOf(corner) * spacing);
        tile.colours.push_back(colourAt(layout, level, corner));
      }
    }
  });
  return tiles;
}

std::size_t WangTiles::tileCount() const {
  return regions_.back().patches.size() * (shape_ == TileShape::Square ? 1 : 2);
}

}  // namespace skerry
