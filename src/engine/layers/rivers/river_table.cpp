#include "engine/layers/rivers/river_table.h"

#include <algorithm>

#include "engine/core/parameter.h"
#include "engine/layers/islands/island_frame.h"

namespace skerry {
namespace {

namespace waters = kernels::river_beds;

constexpr int cellsPerBucket = 1 << waters::bucketShift;
static_assert(maxLakes << waters::lakeNumberShift <= 0xFFFF);

// The change of level that a segment carries on with beside the next one of its river, either way.
// It never outruns that one's own. Both are named by their upper nodes.
double onwardChange(const std::vector<RiverNode>& nodes, int segment, int next) {
  if (next < 0 || nodes[next].downstream < 0) return 0;
  const auto fallOf = [&](int i) { return nodes[i].level - nodes[nodes[i].downstream].level; };
  const auto runOf = [&](int i) {
    return length(nodes[i].place - nodes[nodes[i].downstream].place);
  };
  const double overlap = runOf(segment) < runOf(next) ? runOf(segment) / runOf(next) : 1;
  return -std::min(fallOf(segment), fallOf(next) * overlap);
}

void appendSegment(Words& table, const std::vector<RiverNode>& nodes,
                   const std::vector<int>& mainInflows, int upper) {
  const RiverNode& from = nodes[upper];
  const RiverNode& to = nodes[from.downstream];
  const Vec2 along = to.place - from.place;
  const double squared = dot(along, along);
  std::array<double, waters::segmentWords> words{};
  words[waters::segmentX] = from.place.x;
  words[waters::segmentY] = from.place.y;
  words[waters::segmentRunX] = along.x;
  words[waters::segmentRunY] = along.y;
  words[waters::segmentInverseSquare] = squared > 1e-12 ? 1 / squared : 0;
  const auto setEnds = [&](std::uint32_t word, double upstream, double downstream) {
    words[word] = upstream;
    words[word + 1] = downstream - upstream;
  };
  setEnds(waters::segmentLevel, from.level, to.level);
  setEnds(waters::segmentHalfWidth, from.halfWidth, to.halfWidth);
  setEnds(waters::segmentInverseReach, 1 / from.reach, 1 / to.reach);
  setEnds(waters::segmentReach, from.reach, to.reach);
  words[waters::segmentChangeBefore] = onwardChange(nodes, upper, mainInflows[upper]);
  if (mainInflows[from.downstream] == upper) {
    words[waters::segmentChangeAfter] = onwardChange(nodes, upper, from.downstream);
  }
  const double farthest = std::max(from.halfWidth, to.halfWidth) + std::max(from.reach, to.reach);
  words[waters::segmentSquaredLimit] = farthest * farthest;
  for (const double word : words) table.push_back(realWord(word));
}

// Lists each segment in every bucket that it may reshape.
std::vector<Words> appendSegments(Words& table, const RiverNetwork& network) {
  const int across = (network.cellsAcross() + cellsPerBucket - 1) / cellsPerBucket;
  const double pitch = network.cellMetres * cellsPerBucket;
  const auto bucketOf = [&](double metres) {
    return static_cast<int>(std::clamp(metres / pitch, 0.0, across - 1.0));
  };
  std::vector<Words> buckets(static_cast<std::size_t>(across) * across);
  const std::vector<int> mainInflows = widestInflows(network.nodes);
  for (int upper = 0; upper < std::ssize(network.nodes); ++upper) {
    const RiverNode& from = network.nodes[upper];
    if (from.downstream < 0) continue;
    const RiverNode& to = network.nodes[from.downstream];
    const auto record = static_cast<std::uint32_t>(table.size());
    appendSegment(table, network.nodes, mainInflows, upper);

    const Vec2 middle = (from.place + to.place) / 2;
    const double radius = length(to.place - middle) + std::max(from.halfWidth, to.halfWidth) +
                          std::max(from.reach, to.reach) + pitch / 100;
    for (int j = bucketOf(middle.y - radius); j <= bucketOf(middle.y + radius); ++j) {
      for (int i = bucketOf(middle.x - radius); i <= bucketOf(middle.x + radius); ++i) {
        const Vec2 nearest{std::clamp(middle.x, i * pitch, (i + 1) * pitch),
                           std::clamp(middle.y, j * pitch, (j + 1) * pitch)};
        if (length(nearest - middle) < radius) buckets[j * across + i].push_back(record);
      }
    }
  }
  return buckets;
}

// On the four cells that meet at the south-west corner of this one. Past the network's grid, its
// border cells carry on.
std::uint32_t cornerBits(const RiverNetwork& network, int column, int row) {
  const int side = network.ground.side;
  const auto cellAt = [&](int east, int north) {
    return std::clamp(row + network.apronCells + north, 0, side - 1) * side +
           std::clamp(column + network.apronCells + east, 0, side - 1);
  };
  std::uint32_t bits = 0;
  std::uint32_t lake = 0;
  bool isOutside = true;
  for (int k = 0; k < 4; ++k) {
    const int cell = cellAt(k % 2 - 1, k / 2 - 1);
    isOutside = isOutside && network.ground[cell] == Ground::Outside;
    if (network.lakes.pools[cell] == 0) continue;
    bits |= 1U << k;
    lake = static_cast<std::uint32_t>(network.lakes.pools[cell]);
  }
  if (isOutside && lake == 0) return waters::outsideCorner;
  bits |= lake << waters::lakeNumberShift;
  for (int k = 0; k < 16; ++k) {
    if (network.ground[cellAt(k % 4 - 2, k / 4 - 2)] == Ground::Ocean) return bits;
  }
  return bits | waters::inlandBit;
}

// 16 bits for each corner, those on the square's edges included.
void appendCorners(Words& table, const RiverNetwork& network) {
  const int across = network.cellsAcross() + 1;
  const std::size_t first = table.size();
  table.resize(first + (across * across + 1) / 2);
  for (int corner = 0; corner < across * across; ++corner) {
    table[first + corner / 2] |= cornerBits(network, corner % across, corner / across)
                                 << (corner % 2 * 16);
  }
}

waters::Span ownedSpan(Range square, Range limit) {
  // An image takes in one unit of slack beyond its edges.
  return {uniformWide(std::max(toCoordinate(square.low), toCoordinate(limit.low) - 1)),
          uniformWide(std::min(toCoordinate(square.high), toCoordinate(limit.high) + 2))};
}

}  // namespace

RiverBake::RiverBake(const Region& region, const RiverNetwork& network, std::optional<Box> limit) {
  const Box square = region.box();
  const Box kept = limit.value_or(square);
  args_.frame = islandFrame<waters::IslandFrame>(region, network.cellsAcross());
  args_.ownedX = ownedSpan({square.low.x, square.high.x}, {kept.low.x, kept.high.x});
  args_.ownedY = ownedSpan({square.low.y, square.high.y}, {kept.low.y, kept.high.y});
  args_.cellMetres = uniformReal(network.cellMetres);
  // Lake levels come first, so that a lake's number is its index.
  for (const float level : network.lakes.levels) table_.push_back(realWord(level));
  args_.cornerStart = static_cast<std::uint32_t>(table_.size());
  appendCorners(table_, network);
  const std::vector<Words> buckets = appendSegments(table_, network);
  args_.bucketStart = appendBuckets(table_, buckets);
  table_.shrink_to_fit();
}

Pass RiverBake::passOf(const BakeCache::Pointer& made, const RiverBed& bed) {
  const auto& bake = static_cast<const RiverBake&>(*made);
  waters::Args args = bake.args_;
  args.depthShare = uniformReal(2 * bed.depth);
  args.bankSlope = uniformReal(bed.bankSlope);
  args.bars = uniformReal(0.8 * bed.bars);
  return {packArgs(args), {made, &bake.table_}};
}

}  // namespace skerry
