#include "engine/layers/rivers/river_table.h"

#include <algorithm>

#include "engine/layers/islands/island_frame.h"

namespace skerry {
namespace {

namespace waters = kernels::rivers;

constexpr int cellsPerBucket = 1 << waters::bucketShift;
static_assert(maxLakes << waters::lakeNumberShift <= 0xFFFF);

void appendSegment(Words& table, const RiverNode& from, const RiverNode& to) {
  const Vec2 along = to.place - from.place;
  const double squared = dot(along, along);
  std::array<double, waters::segmentWords> words{};
  words[waters::segmentX] = from.place.x;
  words[waters::segmentY] = from.place.y;
  words[waters::segmentRunX] = along.x;
  words[waters::segmentRunY] = along.y;
  words[waters::segmentInverseSquare] = squared > 1e-12 ? 1 / squared : 0;
  words[waters::segmentLevel] = from.level;
  words[waters::segmentFall] = to.level - from.level;
  words[waters::segmentHalfWidth] = from.halfWidth;
  words[waters::segmentWidening] = to.halfWidth - from.halfWidth;
  words[waters::segmentInverseReach] = 1 / from.reach;
  words[waters::segmentReachChange] = 1 / to.reach - 1 / from.reach;
  const double farthest = std::max(from.halfWidth, to.halfWidth) + std::max(from.reach, to.reach);
  words[waters::segmentSquaredLimit] = farthest * farthest;
  for (const double word : words) table.push_back(realWord(word));
}

// Lists each segment in every bucket that it may reshape.
std::vector<Words> appendSegments(Words& table, const RiverNetwork& network) {
  const int across = network.ground.side / cellsPerBucket;
  const double pitch = network.cellMetres * cellsPerBucket;
  const auto bucketOf = [&](double metres) {
    return std::clamp(static_cast<int>(metres / pitch), 0, across - 1);
  };
  std::vector<Words> buckets(static_cast<std::size_t>(across) * across);
  for (const RiverNode& from : network.nodes) {
    if (from.downstream < 0) continue;
    const RiverNode& to = network.nodes[from.downstream];
    const auto record = static_cast<std::uint32_t>(table.size());
    appendSegment(table, from, to);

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

// For each drainage cell, 16 bits on the four cell middles that its north-east corner lies among.
void appendCorners(Words& table, const RiverNetwork& network) {
  const int side = network.ground.side;
  const std::array around{0, 1, side, side + 1};
  const std::array steps = network.ground.neighbourSteps();
  const auto isOcean = [&](int cell) { return network.ground[cell] != Ground::Land; };
  const std::size_t first = table.size();
  table.resize(first + network.ground.size() / 2);
  for (int cell = 2 * side; cell < network.ground.size() - 3 * side; ++cell) {
    std::uint32_t bits = 0;
    bool nearOcean = false;
    for (int k = 0; k < 4; ++k) {
      const int corner = cell + around[k];
      const auto lake = static_cast<std::uint32_t>(network.lakes.pools[corner]);
      if (lake != 0) bits |= 1U << k | lake << waters::lakeNumberShift;
      nearOcean = nearOcean || std::any_of(steps.begin(), steps.end(),
                                           [&](int step) { return isOcean(corner + step); });
    }
    if (!nearOcean) bits |= waters::inlandBit;
    table[first + cell / 2] |= bits << (cell % 2 * 16);
  }
}

}  // namespace

RiverBake::RiverBake(const Region& region, const RiverNetwork& network) {
  args.frame = islandFrame<waters::IslandFrame>(region, network.ground.side);
  args.cellMetres = uniformReal(network.cellMetres);
  // Lake levels come first, so that a lake's number is its index.
  for (const float level : network.lakes.levels) table.push_back(realWord(level));
  args.cornerStart = static_cast<std::uint32_t>(table.size());
  appendCorners(table, network);
  const std::vector<Words> buckets = appendSegments(table, network);
  args.bucketStart = appendBuckets(table, buckets);
  table.shrink_to_fit();
}

}  // namespace skerry
