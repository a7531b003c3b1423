#include "engine/layers/watersheds/flow_tree.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "engine/core/work.h"

namespace skerry {
namespace {

// An integer that sorts as the number does.
std::int32_t sortingBits(float value) {
  const auto bits = std::bit_cast<std::int32_t>(value);
  return bits ^ ((bits >> 31) & INT32_MAX);
}

// Gives out cells from the lowest up. Only those near the present height are kept sorted.
class RisingQueue {
 public:
  explicit RisingQueue(const Sheet& ground)
      : ground_(ground), firsts_(ground.size() / 4 + 1, -1), nexts_(ground.size()) {
    const auto [low, high] = std::ranges::minmax(ground);
    lowest_ = low;
    bandsPerMetre_ = static_cast<double>(firsts_.size() - 1) / (high - lowest_ + 1e-3);
  }

  void push(int cell) {
    const auto band = static_cast<std::size_t>((ground_[cell] - lowest_) * bandsPerMetre_);
    if (band < nextBand_) return near_.push(keyOf(cell));
    nexts_[cell] = std::exchange(firsts_[band], cell);
  }

  /// −1 if there is none.
  int pop() {
    for (; near_.empty(); ++nextBand_) {
      if (nextBand_ == firsts_.size()) return -1;
      for (int cell = firsts_[nextBand_]; cell >= 0; cell = nexts_[cell]) near_.push(keyOf(cell));
    }
    const auto cell = static_cast<int>(near_.top() & 0xFFFFFFFFU);
    near_.pop();
    return cell;
  }

 private:
  std::uint64_t keyOf(int cell) const {
    const auto height = static_cast<std::uint32_t>(sortingBits(ground_[cell])) ^ 0x80000000U;
    return std::uint64_t{height} << 32 | static_cast<std::uint32_t>(cell);
  }

  const Sheet& ground_;
  double lowest_;
  double bandsPerMetre_;
  /// A list of cells for each band of heights from nextBand_ up.
  std::vector<int> firsts_;
  std::vector<int> nexts_;
  std::size_t nextBand_ = 0;
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> near_;
};

}  // namespace

FlowTree::FlowTree(const Patch& nodes, std::vector<CellRole> cellRoles,
                   std::span<const std::uint64_t> chance)
    : patch(nodes),
      roles(std::move(cellRoles)),
      steps_(nodes.steps()),
      chance_(chance),
      hasHome_(std::ranges::any_of(roles, [](CellRole role) { return role.isHome; })) {}

float FlowTree::pull(int cell, int direction, float drop) const {
  const auto luck = static_cast<float>(static_cast<int>(chance_[cell] >> (4 * direction) & 15U));
  return drop * (luck + 15) * (direction < 4 ? 1 : 0.70710678F);
}

// Two basins could cross where their territories touch only at a corner.
bool FlowTree::mayDrain(int cell, int direction) const {
  if (direction < 4 || !roles[cell].isHome) return true;
  return roles[cell + steps_[direction - 4]].isHome ||
         roles[cell + steps_[(direction - 3) % 4]].isHome ||
         !roles[cell + steps_[direction]].isHome;
}

bool FlowTree::mayTurn(int cell, int direction) const {
  const int other = cell + steps_[direction];
  if (receivers[other] < 0) return false;
  return !roles[cell].isHome || (staysHome[other] == staysHome[cell] && mayDrain(cell, direction));
}

// The direction with the strongest pull, among those that `mayGo`, or −1.
template <typename Rule>
int FlowTree::bestWay(int cell, const Sheet& ground, Rule mayGo) const {
  // The lowest bits of each strength are its direction, so that a plain maximum finds both.
  constexpr std::int32_t none = INT32_MIN;
  std::array<std::int32_t, 8> strengths{};
  for (int direction = 0; direction < 8; ++direction) {
    const int other = cell + steps_[direction];
    const std::int32_t ordered = sortingBits(pull(cell, direction, ground[cell] - ground[other]));
    strengths[direction] = receivers[other] < 0 ? none : (ordered & ~7) | direction;
  }
  for (;;) {
    const std::int32_t strongest = std::ranges::max(strengths);
    if (strongest == none) return -1;
    if (mayGo(strongest & 7)) return strongest & 7;
    strengths[strongest & 7] = none;
  }
}

void FlowTree::flood(const Sheet& ground) {
  receivers.assign(patch.size(), -1);
  staysHome.assign(patch.size(), 0);
  order.clear();
  std::vector<std::uint8_t> isWaiting(patch.size());
  for (int cell = 0; cell < patch.size(); ++cell) {
    isWaiting[cell] = roles[cell].isUsed && !roles[cell].isOutlet ? 1 : 0;
    if (!roles[cell].isOutlet) continue;
    receivers[cell] = cell;
    staysHome[cell] = roles[cell].isHome ? 1 : 0;
  }

  RisingQueue shore(ground);
  const auto enqueueAround = [&](int cell) {
    for (const int step : steps_) {
      // A step off one side of the patch lands on the other, where no cell waits.
      if (static_cast<std::size_t>(cell + step) < isWaiting.size() && isWaiting[cell + step] != 0) {
        isWaiting[cell + step] = 0;
        shore.push(cell + step);
      }
    }
  };
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (roles[cell].isOutlet) enqueueAround(cell);
  }
  for (int cell = shore.pop(); cell >= 0; cell = shore.pop()) {
    const int way = bestWay(cell, ground, [&](int direction) {
      const bool staysIfBound = !roles[cell].isBound || staysHome[cell + steps_[direction]] != 0;
      return staysIfBound && mayDrain(cell, direction);
    });
    if (way < 0) {
      isWaiting[cell] = 1;
      continue;
    }
    const int receiver = cell + steps_[way];
    receivers[cell] = receiver;
    staysHome[cell] = roles[cell].isHome ? staysHome[receiver] : 0;
    order.push_back(cell);
    if (order.size() % 65536 == 0) checkpoint();
    enqueueAround(cell);
  }
  // The order of the search is valid too, but jumps about in memory.
  sortDownstreamFirst();
}

void FlowTree::steepen(const Sheet& ground) {
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (receivers[cell] < 0 || receivers[cell] == cell) continue;
    const int way = bestWay(cell, ground, [&](int direction) { return mayTurn(cell, direction); });
    if (way >= 0 && ground[cell + steps_[way]] < ground[cell]) receivers[cell] = cell + steps_[way];
  }
  if (hasHome_) uncross(ground);
  sortDownstreamFirst();
}

void FlowTree::undercut(Sheet& ground, const Sheet& drops) {
  const auto lower = [&](int cell, const std::array<int, 4>& directions) {
    if (receivers[cell] < 0 || receivers[cell] == cell) return;
    for (const int direction : directions) {
      const float below = ground[cell + steps_[direction]];
      const float highest = below + drops[cell] * (direction < 4 ? 1 : 1.41421356F);
      if (highest >= ground[cell] || highest <= below || !mayTurn(cell, direction)) continue;
      ground[cell] = highest;
      receivers[cell] = cell + steps_[direction];
    }
  };
  for (int cell = 0; cell < patch.size(); ++cell) lower(cell, {2, 3, 6, 7});
  for (int cell = patch.size(); cell-- > 0;) lower(cell, {0, 1, 4, 5});
}

// Of two diagonal ways that cross, the one with the higher end turns to the end of the other.
void FlowTree::uncross(const Sheet& ground) {
  for (const int cell : order) {
    if (stepLength(cell) == 1) continue;
    for (int direction = 4; direction < 8; ++direction) {
      const int end = receivers[cell];
      if (end != cell + steps_[direction]) continue;
      const int left = cell + steps_[direction - 4];
      const int right = cell + steps_[(direction - 3) % 4];
      const int otherEnd = receivers[left] == right ? right : receivers[right] == left ? left : -1;
      if (otherEnd >= 0 && ground[otherEnd] <= ground[end] &&
          staysHome[otherEnd] == staysHome[end]) {
        receivers[cell] = otherEnd;
      }
    }
  }
}

void FlowTree::sortDownstreamFirst() {
  std::vector<std::uint8_t> inflows(patch.size());
  for (const int cell : order) ++inflows[receivers[cell]];
  constexpr std::uint8_t done = 255;
  std::size_t left = order.size();
  for (int first = 0; first < patch.size(); ++first) {
    for (int cell = first; inflows[cell] == 0 && receivers[cell] >= 0 && receivers[cell] != cell;
         cell = receivers[cell]) {
      order[--left] = cell;
      inflows[cell] = done;
      --inflows[receivers[cell]];
    }
  }
}

std::vector<int> FlowTree::mainInflows(const Sheet& flow) const {
  std::vector<int> inflows(patch.size(), -1);
  for (const int cell : order) {
    int& main = inflows[receivers[cell]];
    if (main < 0 || flow[cell] > flow[main]) main = cell;
  }
  return inflows;
}

Sheet FlowTree::accumulated(Sheet amounts) const {
  for (std::size_t k = order.size(); k-- > 0;) amounts[receivers[order[k]]] += amounts[order[k]];
  return amounts;
}

}  // namespace skerry
