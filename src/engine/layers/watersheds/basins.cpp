#include "engine/layers/watersheds/basins.h"

#include <algorithm>
#include <map>
#include <queue>
#include <set>

#include "engine/core/hash.h"

namespace skerry {
namespace {

constexpr int blockShift = LevelLattice::blockShift;
constexpr int blockNodes = 1 << blockShift;
// A hollow spills into any lower ground within this many nodes.
constexpr int spillNodes = blockNodes;
// Water that has further than this many blocks to go, when it leaves a group of blocks, ends there.
constexpr int longestRunBlocks = 4;
constexpr int groupShift = 2;
static_assert(basinReachBlocks >= longestRunBlocks + (1 << groupShift) + 1);

struct CoarseNode {
  std::int64_t y = 0;
  std::int64_t x = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 sees a 0 in the defaulted comparison.
  auto operator<=>(const CoarseNode&) const = default;
};

BasinId blockOf(CoarseNode node) {
  return {node.y >> blockShift, node.x >> blockShift};
}

Patch nodesOf(BasinId block) {
  return {0, block.column * blockNodes, block.row * blockNodes, blockNodes, blockNodes};
}

template <typename Value>
struct BlockBake : Bake {
  std::array<Value, std::size_t{blockNodes} * blockNodes> values{};
  std::size_t bytes() const override { return sizeof *this; }
};

// Follows water over the nodes of level 0. Every rule looks only a bounded way, so that all who ask
// get the same answer.
class Divider {
 public:
  Divider(const Landscape& landscape, const CpuBackend& cpu) : landscape_(landscape), cpu_(cpu) {}

  BakeOrder orderFor(std::string_view kind, BasinId block) const {
    const LevelLattice& lattice = landscape_.lattice;
    return {hashOf(kind, lattice.hash(), landscape_.height->hash(), landscape_.seaLevel, block.row,
                   block.column),
            grown(lattice.boxOf(nodesOf(block)), 3 * basinReachBlocks * lattice.blockMetres())};
  }

  std::shared_ptr<const BlockBake<BasinId>> ownersIn(BasinId block) {
    return cpu_.bakes().get<BlockBake<BasinId>>(orderFor("basin owners", block), [&] {
      BlockBake<BasinId> owners;
      nodesOf(block).forEach([&](std::int64_t x, std::int64_t y, int cell) {
        owners.values[cell] = blockOf(endOf({y, x}));
      });
      return owners;
    });
  }

 private:
  // Ties are broken by chance, so that level ground drains too.
  using Rank = std::pair<float, std::uint64_t>;

  Rank rankOf(CoarseNode node) {
    const BasinId block = blockOf(node);
    auto& heights = heights_[block];
    if (!heights) {
      heights = cpu_.bakes().get<BlockBake<float>>(orderFor("basin heights", block), [&] {
        BlockBake<float> made;
        std::ranges::copy(landscape_.heightsOf(nodesOf(block), cpu_), made.values.begin());
        return made;
      });
    }
    return {heights->values[nodesOf(block).cellAt(node.x, node.y)],
            landscape_.lattice.bitsAt(0, node.x, node.y)};
  }

  static std::array<CoarseNode, 4> sidesOf(CoarseNode node) {
    return {
        {{node.y, node.x + 1}, {node.y + 1, node.x}, {node.y, node.x - 1}, {node.y - 1, node.x}}};
  }

  // The first lower node that water rising here would reach; the node itself if there is none.
  CoarseNode spillOf(CoarseNode from) {
    const Rank own = rankOf(from);
    if (own.first <= landscape_.seaLevel) return from;
    using Entry = std::pair<Rank, CoarseNode>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> shore;
    const Patch near = Patch{0, from.x, from.y, 1, 1}.grown(spillNodes);
    std::vector<bool> isSeen(near.size());
    for (shore.emplace(own, from); !shore.empty();) {
      const auto [rank, node] = shore.top();
      if (rank < own) return node;
      shore.pop();
      for (const CoarseNode side : sidesOf(node)) {
        const std::int64_t east = side.x - from.x;
        const std::int64_t north = side.y - from.y;
        if (east * east + north * north > std::int64_t{spillNodes} * spillNodes) continue;
        if (side == from || isSeen[near.cellAt(side.x, side.y)]) continue;
        isSeen[near.cellAt(side.x, side.y)] = true;
        shore.emplace(rankOf(side), side);
      }
    }
    return from;
  }

  CoarseNode nextOf(CoarseNode node) {
    const auto known = next_.find(node);
    return known != next_.end() ? known->second : next_.emplace(node, spillOf(node)).first->second;
  }

  bool endsNear(CoarseNode from) {
    const Patch near = Patch{0, from.x, from.y, 1, 1}.grown(longestRunBlocks * blockNodes);
    for (CoarseNode node = from; near.holds(node.x, node.y); node = nextOf(node)) {
      if (nextOf(node) == node) return true;
    }
    return false;
  }

  CoarseNode endOf(CoarseNode node) {
    const auto groupOf = [](CoarseNode place) {
      return std::pair(place.y >> (blockShift + groupShift), place.x >> (blockShift + groupShift));
    };
    for (CoarseNode next = nextOf(node); next != node; next = nextOf(node)) {
      if (groupOf(next) != groupOf(node) && !endsNear(node)) break;
      node = next;
    }
    return node;
  }

  const Landscape& landscape_;
  const CpuBackend& cpu_;
  std::map<BasinId, std::shared_ptr<const BlockBake<float>>> heights_;
  std::map<CoarseNode, CoarseNode> next_;
};

// No step of the water's way is longer than a block, so the blocks that hold a basin all touch.
std::vector<CoarseNode> ownNodes(Divider& divider, BasinId basin) {
  std::vector<CoarseNode> own;
  std::set<BasinId> seen{basin};
  for (std::vector<BasinId> pending{basin}; !pending.empty();) {
    const BasinId block = pending.back();
    pending.pop_back();
    const auto owners = divider.ownersIn(block);
    const std::size_t before = own.size();
    nodesOf(block).forEach([&](std::int64_t x, std::int64_t y, int cell) {
      if (owners->values[cell] == basin) own.push_back({y, x});
    });
    if (own.size() == before) continue;
    Patch{0, block.column, block.row, 1, 1}.grown(1).forEach([&](auto x, auto y, int) {
      if (seen.insert({y, x}).second) pending.push_back({y, x});
    });
  }
  return own;
}

}  // namespace

std::vector<BasinId> basinsOf(const Landscape& landscape, const Patch& nodes,
                              const CpuBackend& cpu) {
  Divider divider(landscape, cpu);
  std::set<BasinId> basins;
  nodes.coarsened(-blockShift).forEach([&](std::int64_t column, std::int64_t row, int) {
    const Patch block = nodesOf({row, column});
    const Patch shared = block.sharedWith(nodes);
    if (shared.size() == 0) return;
    const auto owners = divider.ownersIn({row, column});
    shared.forEach([&](auto x, auto y, int) { basins.insert(owners->values[block.cellAt(x, y)]); });
  });
  return {basins.begin(), basins.end()};
}

std::shared_ptr<const Territory> territoryOf(const Landscape& landscape, BasinId basin,
                                             const CpuBackend& cpu) {
  Divider divider(landscape, cpu);
  return cpu.bakes().get<Territory>(divider.orderFor("territory", basin), [&] {
    const std::vector<CoarseNode> own = ownNodes(divider, basin);
    const auto [west, east] = std::ranges::minmax(own, {}, &CoarseNode::x);
    const auto [south, north] = std::ranges::minmax(own, {}, &CoarseNode::y);
    Territory territory;
    territory.patch = Patch{0, west.x, south.y, static_cast<int>(east.x - west.x + 1),
                            static_cast<int>(north.y - south.y + 1)}
                          .grown(2);
    territory.isOwn.resize(territory.patch.size());
    for (const CoarseNode node : own) {
      territory.isOwn[territory.patch.cellAt(node.x, node.y)] = true;
      territory.hash += hashOf(node.x, node.y);
    }
    return territory;
  });
}

}  // namespace skerry
