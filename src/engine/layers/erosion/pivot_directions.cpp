#include "engine/layers/erosion/pivot_directions.h"

#include <fmt/format.h>

#include <memory_resource>
#include <unordered_map>

#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/graph/bake_plan.h"

namespace skerry {
namespace {

namespace gabor = kernels::gabor_pivots;

// One point asks its guide for 36 more, which the plan's count of steps does not show.
constexpr int deepestGuide = 3;

// Cell numbers that do not wrap, counted from the cell at the origin.
using PivotCell = std::array<std::int64_t, 2>;

struct PivotCellHash {
  std::size_t operator()(const PivotCell& cell) const noexcept {
    return cell[0] + cell[1] * 1000003;
  }
};

// One octave's lattice, and the uphill direction at the pivots wanted so far.
class PivotLattice {
 public:
  PivotLattice(const gabor::Octave& octave, std::pmr::memory_resource& memory)
      : uphill(&memory),
        octave_(octave),
        cellMetres_(0x1p64 / unitsPerMetre / (octave.rate.high * 0x1p32 + octave.rate.low)),
        origin_{octave.offsetU.low * 0x1p-32, octave.offsetV.low * 0x1p-32} {}

  double cellMetres() const { return cellMetres_; }
  float steering() const { return octave_.steering; }
  Vec2 toCells(Vec2 metres) const { return metres / cellMetres_ + origin_; }

  // Exactly the cell that the kernel will find, which doubles alone could miss by one.
  std::int64_t homeCell(Coordinate coordinate, int axis) const {
    const auto position = gabor::makeWide(static_cast<std::uint32_t>(coordinate >> 32),
                                          static_cast<std::uint32_t>(coordinate));
    const std::uint32_t wrapped =
        axis == 0 ? gabor::latticeU(position, octave_).high - octave_.offsetU.high
                  : gabor::latticeV(position, octave_).high - octave_.offsetV.high;
    const auto estimate = static_cast<std::int64_t>(toMetres(coordinate) / cellMetres_);
    return estimate + static_cast<std::int32_t>(wrapped - static_cast<std::uint32_t>(estimate));
  }

  gabor::Pivot pivot(PivotCell cell) const {
    const auto u = static_cast<std::uint32_t>(cell[0]) + octave_.offsetU.high;
    const auto v = static_cast<std::uint32_t>(cell[1]) + octave_.offsetV.high;
    return gabor::makePivot(gabor::pivotHash(u, v, octave_));
  }

  Vec2 placeInCells(PivotCell cell) const {
    const gabor::Pivot jitter = pivot(cell);
    return {static_cast<double>(cell[0]) + 0.5 + jitter.east,
            static_cast<double>(cell[1]) + 0.5 + jitter.north};
  }
  Vec2 placeInMetres(PivotCell cell) const { return (placeInCells(cell) - origin_) * cellMetres_; }

  // Calls visit(cell, offset, room) for each pivot that reaches a place.
  template <typename Visit>
  void forEachInReach(Vec2 metres, Visit visit) const {
    const Vec2 place = toCells(metres);
    const PivotCell home{std::llround(std::floor(place.x)), std::llround(std::floor(place.y))};
    for (int k = 0; k < 9; ++k) {
      const PivotCell cell{home[0] + k % 3 - 1, home[1] + k / 3 - 1};
      const Vec2 offset = place - placeInCells(cell);
      const double room = gabor::squaredReach - dot(offset, offset);
      if (room > 0) visit(cell, offset, room);
    }
  }

  std::pmr::unordered_map<PivotCell, Vec2, PivotCellHash> uphill;

 private:
  gabor::Octave octave_;
  double cellMetres_;
  Vec2 origin_;
};

Vec2 unitOrZero(Vec2 vector) {
  return vector / (length(vector) + 1e-30);
}

Vec2 acrossSlope(Vec2 uphill) {
  return unitOrZero({-uphill.y, uphill.x});
}

Vec2 uphillAfter(const PivotLattice& coarser, Vec2 metres, const gabor::Args& args) {
  Vec2 sum;
  gabor::StripeSums stripes = gabor::noStripes();
  coarser.forEachInReach(metres, [&](PivotCell cell, Vec2 offset, double room) {
    const Vec2 uphill = coarser.uphill.at(cell);
    const double turns = dot(offset, acrossSlope(uphill)) * gabor::cyclesPerCell;
    sum = sum + uphill * (room * room);
    stripes = gabor::addStripe(stripes, static_cast<float>(room),
                               static_cast<float>(turns) + coarser.pivot(cell).phase);
  });
  // The slope of |cos| is −sin, mirrored wherever the cosine is negative.
  const gabor::Stripe stripe = gabor::normalisedStripe(stripes, args.softness);
  const double rise = stripe.cosine < 0 ? stripe.sine : -stripe.sine;
  // The creases of a braid come from three noises, so that one says little about its slope.
  const double trust = args.braided != 0 ? 0.4 : 0.8;
  const Vec2 mean = sum / stripes.weight;
  return mean + Vec2{-mean.y, mean.x} * (rise * coarser.steering() * trust);
}

void findUphill(std::vector<PivotLattice>& lattices, const Program& guide, const gabor::Args& args,
                double detailMetres, const CpuBackend& cpu) {
  for (std::size_t level = lattices.size() - 1; level > 0; --level) {
    PivotLattice& coarser = lattices[level - 1];
    for (const auto& entry : lattices[level].uphill) {
      coarser.forEachInReach(
          lattices[level].placeInMetres(entry.first),
          [&](PivotCell cell, Vec2, double) { coarser.uphill.try_emplace(cell); });
    }
  }

  PivotLattice& first = lattices[0];
  const double step = first.cellMetres() / 8;
  std::vector<Vec2> taps;
  for (const auto& entry : first.uphill) {
    for (const Vec2 offset : {Vec2{step, 0}, Vec2{-step, 0}, Vec2{0, step}, Vec2{0, -step}}) {
      taps.push_back(first.placeInMetres(entry.first) + offset);
    }
  }
  const std::vector<float> heights = cpu.sampleAt(guide, taps, detailMetres);
  const float* height = heights.data();
  for (auto& entry : first.uphill) {
    entry.second = Vec2{height[0] - height[1], height[2] - height[3]} / (2 * step);
    height += 4;
  }

  for (std::size_t level = 1; level < lattices.size(); ++level) {
    for (auto& [cell, uphill] : lattices[level].uphill) {
      uphill = uphillAfter(lattices[level - 1], lattices[level].placeInMetres(cell), args);
    }
  }
}

// The pivots of one octave in table order. A sample's home pivot is at columns[i] + rows[j], its
// neighbours to the east and west are 1 away, and those to the north and south `rowStride`.
struct PivotIndex {
  std::vector<PivotCell> cells;
  Words columns;
  Words rows;
  std::uint32_t rowStride = 3;
};

// The sorted cells that samples lie in or next to, and where each sample's own is among them.
std::vector<std::int64_t> indexAxis(const PivotLattice& lattice, std::span<const Coordinate> axis,
                                    int which, Words& places) {
  std::vector<std::int64_t> cells;
  for (const Coordinate coordinate : axis) {
    const std::int64_t home = lattice.homeCell(coordinate, which);
    cells.insert(cells.end(), {home - 1, home, home + 1});
  }
  std::vector<std::int64_t> sorted = cells;
  std::sort(sorted.begin(), sorted.end());
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  for (std::size_t i = 1; i < cells.size(); i += 3) {
    const auto place = std::lower_bound(sorted.begin(), sorted.end(), cells[i]) - sorted.begin();
    places.push_back(static_cast<std::uint32_t>(place));
  }
  return sorted;
}

PivotIndex indexPivots(const PivotLattice& lattice, const Samples& samples) {
  PivotIndex index;
  if (samples.isGrid) {
    const std::vector<std::int64_t> columns = indexAxis(lattice, samples.x, 0, index.columns);
    for (const std::int64_t j : indexAxis(lattice, samples.y, 1, index.rows)) {
      for (const std::int64_t i : columns) index.cells.push_back({i, j});
    }
    index.rowStride = static_cast<std::uint32_t>(columns.size());
    for (std::uint32_t& row : index.rows) row *= index.rowStride;
  } else {
    index.rows = {0};
    for (std::size_t point = 0; point < samples.count(); ++point) {
      const PivotCell home{lattice.homeCell(samples.x[point], 0),
                           lattice.homeCell(samples.y[point], 1)};
      index.columns.push_back(static_cast<std::uint32_t>(index.cells.size()) + 4);
      for (int k = 0; k < 9; ++k) index.cells.push_back({home[0] + k % 3 - 1, home[1] + k / 3 - 1});
    }
  }
  index.columns.resize(index.columns.size() + maxLanes, index.columns.back());
  return index;
}

// As the kernel's signedUnit() reads them.
std::uint32_t packDirection(Vec2 unit) {
  const auto half = [](double value) {
    return static_cast<std::uint32_t>(std::min((value + 1) * 32768, 65535.0));
  };
  return half(unit.x) << 16 | half(unit.y);
}

// For a view whose pixels are too large to show even the first octave's stripes. Those then only
// need to carve as much on average, so every sample reads the same nine pivots' direction.
Pass passWithOneDirection(gabor::Args args, const Samples& samples) {
  constexpr std::uint32_t pivots = 9;
  const auto table = std::make_shared<Words>(pivots, packDirection({1, 0}));
  const auto columns = static_cast<std::uint32_t>(samples.width() + maxLanes);
  table->resize(pivots + columns, pivots / 2);
  table->resize(table->size() + samples.height(), 0);
  args.octaves[0].rowStride = 3;
  args.octaves[0].columnStart = pivots;
  args.octaves[0].rowStart = pivots + columns;
  return {packArgs(args), table};
}

}  // namespace

PivotDirections::PivotDirections(const gabor::Args& args, const Field& guide)
    : args_(args),
      guide_(std::make_shared<const Program>(guide)),
      depth_(guide_->unbakedDepth() + 1) {
  if (depth_ <= deepestGuide) return;
  throw InputError(fmt::format(
      "at most {} rounded or braided erosions or smooth layers can guide one another in turn, "
      "because each "
      "multiplies the work; copy a smooth base to its own channel and use that as the \"guide\"",
      deepestGuide));
}

std::uint64_t PivotDirections::hash() const {
  return Hash().add(packArgs(args_)).add(guide_->hash()).value();
}

double PivotDirections::reachMetres() const {
  // At each octave, a place asks pivots up to two cells away.
  double reach = 0;
  for (int level = 0; level < args_.octaveCount; ++level) {
    reach += 2 * PivotLattice(args_.octaves[level], *std::pmr::get_default_resource()).cellMetres();
  }
  return reach;
}

double PivotDirections::secondsPerSample(double stepMetres) const {
  constexpr double secondsPerPivot = 4e-7;
  double seconds = 0;
  for (int level = 0; level < args_.octaveCount; ++level) {
    const PivotLattice lattice(args_.octaves[level], *std::pmr::get_default_resource());
    const double pivotsAlong = std::min(stepMetres / lattice.cellMetres(), 4.0);
    const double guide = level == 0 ? 4 * expectedSampleSeconds(*guide_, lattice.cellMetres()) : 0;
    seconds += pivotsAlong * pivotsAlong * (secondsPerPivot + guide);
  }
  return seconds;
}

void PivotDirections::forEachPass(const Samples& samples, double detailMetres,
                                  const CpuBackend& cpu,
                                  const std::function<void(const Pass&)>& run) const {
  const Batch view{.detailMetres = static_cast<float>(detailMetres)};
  gabor::Args args = args_;
  if (args.octaves[0].wavelength < 2 * view.detailMetres) {
    run(passWithOneDirection(args, samples));
    return;
  }
  std::pmr::monotonic_buffer_resource memory;
  std::vector<PivotLattice> lattices;
  lattices.reserve(args.octaveCount);
  std::vector<PivotIndex> indices;
  for (int level = 0; level < gabor::visibleOctaves({&view, 0, 0}, args); ++level) {
    PivotLattice& lattice = lattices.emplace_back(args.octaves[level], memory);
    indices.push_back(indexPivots(lattice, samples));
    lattice.uphill.reserve(2 * indices.back().cells.size());
    for (const PivotCell cell : indices.back().cells) lattice.uphill.try_emplace(cell);
  }
  findUphill(lattices, *guide_, args, detailMetres, cpu);

  const auto table = std::make_shared<Words>();
  const auto end = [&] { return static_cast<std::uint32_t>(table->size()); };
  for (std::size_t level = 0; level < lattices.size(); ++level) {
    const PivotIndex& index = indices[level];
    const std::uint32_t directionStart = end();
    for (const PivotCell cell : index.cells) {
      table->push_back(packDirection(acrossSlope(lattices[level].uphill.at(cell))));
    }
    args.octaves[level].rowStride = index.rowStride;
    args.octaves[level].columnStart = end();
    table->insert(table->end(), index.columns.begin(), index.columns.end());
    args.octaves[level].rowStart = end();
    for (const std::uint32_t row : index.rows) table->push_back(directionStart + row);
  }
  run({packArgs(args), table});
}

}  // namespace skerry
