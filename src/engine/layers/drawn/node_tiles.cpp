#include "engine/layers/drawn/node_tiles.h"

#include <algorithm>

#include "engine/core/work.h"

namespace skerry {
namespace {

struct MarkedTile : Bake {
  std::size_t bytes() const override { return sizeof *this + words.size() * 4; }
  Words words;
};

using TileNumber = std::pair<std::int64_t, std::int64_t>;

template <typename Value>
std::vector<Value> distinctOf(std::vector<Value> values) {
  values.erase(std::unique(values.begin(), values.end()), values.end());
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

// A tile is 2^shift position units wide. One is centred on the origin, where most journeys start.
std::vector<TileNumber> tilesOfSamples(const Samples& samples, int shift) {
  const auto numbersOf = [&](std::span<const Coordinate> coordinates) {
    std::vector<std::int64_t> numbers(coordinates.begin(), coordinates.end());
    for (std::int64_t& number : numbers) number = ((number >> (shift - 1)) + 1) >> 1;
    return samples.isGrid ? distinctOf(std::move(numbers)) : numbers;
  };
  const std::vector<std::int64_t> columns = numbersOf(samples.x);
  const std::vector<std::int64_t> rows = numbersOf(samples.y);
  std::vector<TileNumber> tiles;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (const std::int64_t row : samples.isGrid ? std::span(rows) : std::span(rows).subspan(i, 1))
      tiles.emplace_back(columns[i], row);
  }
  return distinctOf(std::move(tiles));
}

}  // namespace

std::vector<float> TileNodes::sample(const Program& program, const CpuBackend& cpu,
                                     int margin) const {
  std::vector<Coordinate> x;
  std::vector<Coordinate> y;
  for (int k = -margin; k < side + margin; ++k) {
    x.push_back(toCoordinate(placeOf(k, k).x));
    y.push_back(toCoordinate(placeOf(k, k).y));
  }
  return cpu.sample(program, Samples::grid(x, y), detailMetres);
}

double NodeTilePasses::cellFor(double metres) {
  double cell = 1.0 / 16;
  while (2 * cell <= metres) cell *= 2;
  return cell;
}

void NodeTilePasses::forEachPass(const Samples& samples, double detailMetres, const CpuBackend& cpu,
                                 const std::function<void(const Pass&)>& run) const {
  const double cell = std::max(cellMetres_, cellFor(2 * detailMetres));
  if (!touches(grown(samples.bounds(), spreadCells * cell))) return;
  const double tileMetres = kernels::drawn_ground::tileCells * cell;
  const int shift = std::countr_zero(static_cast<std::uint64_t>(toCoordinate(tileMetres)));

  std::vector<TileNodes> tiles;
  for (const auto& [column, row] : tilesOfSamples(samples, shift)) {
    const Vec2 corner =
        Vec2{static_cast<double>(column) - 0.5, static_cast<double>(row) - 0.5} * tileMetres;
    const TileNodes nodes{corner - Vec2{cell, cell}, cell, cell > cellMetres_ ? cell / 2 : 0};
    if (touches(nodes.box())) tiles.push_back(nodes);
  }
  if (tiles.empty()) return;

  DrawnArgs own = args();
  own.level = levelFor(cpu, detailMetres);
  own.cellRate = latticeRate(cell);
  own.tileMetres = static_cast<float>(tileMetres);
  for (const TileNodes& nodes : tiles) {
    const BakeOrder order{hashOf(hashOfTile(nodes), nodes.first.x, nodes.first.y, cell),
                          nodes.box()};
    const auto tile = cpu.bakes().get<MarkedTile>(order, [&] {
      checkpoint();
      MarkedTile made;
      made.words.resize(2 * TileNodes::count);
      const std::vector<NodeMarks> marks = marksAt(nodes, cpu);
      for (std::size_t i = 0; i < marks.size(); ++i) {
        made.words[i] = drawnWord(marks[i].value);
        made.words[TileNodes::count + i] = drawnWord(marks[i].share);
      }
      return made;
    });
    const Vec2 corner = nodes.placeOf(1, 1);
    own.west = uniformWide(toCoordinate(corner.x));
    own.south = uniformWide(toCoordinate(corner.y));
    run({packArgs(own), {tile, &tile->words}, Box{corner, corner + Vec2{tileMetres, tileMetres}}});
  }
}

}  // namespace skerry
