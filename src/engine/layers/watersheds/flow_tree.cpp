#include "engine/layers/watersheds/flow_tree.h"

#include <algorithm>
#include <utility>

#include "engine/core/work.h"
#include "engine/layers/watersheds/rising_flood.h"

namespace skerry {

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

// The direction with the strongest pull, among those that `mayGo` to a cell that `drains`, or −1.
template <typename Filter, typename Rule>
int FlowTree::bestWay(int cell, const Sheet& ground, Filter drains, Rule mayGo) const {
  // The lowest bits of each strength are its direction, so that a plain maximum finds both.
  constexpr std::int32_t none = INT32_MIN;
  std::array<std::int32_t, 8> strengths{};
  for (int direction = 0; direction < 8; ++direction) {
    const int other = cell + steps_[direction];
    const std::int32_t ordered = sortingBits(pull(cell, direction, ground[cell] - ground[other]));
    strengths[direction] = drains(other) ? (ordered & ~7) | direction : none;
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
  // When each cell was reached. Only those before a cell may take its water.
  std::vector<int> turns(patch.size(), INT32_MAX);
  RisingFlood front(patch, ground);
  for (int cell = 0; cell < patch.size(); ++cell) {
    front.start(cell, roles[cell]);
    if (!roles[cell].isOutlet) continue;
    receivers[cell] = cell;
    staysHome[cell] = roles[cell].isHome ? 1 : 0;
    turns[cell] = -1;
  }
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (roles[cell].isOutlet) front.reach(cell, roles[cell].isHome);
  }

  const auto wayFrom = [&](int cell, int turn, const auto& mayGo) {
    return bestWay(
        cell, ground, [&](int other) { return turns[other] < turn; }, mayGo);
  };
  for (int cell = front.pop(); cell >= 0; cell = front.pop()) {
    const int turn = static_cast<int>(order.size());
    if (front.isOnBorder(cell)) {
      const int way = wayFrom(cell, turn, [&](int direction) {
        const bool staysIfBound = !roles[cell].isBound || staysHome[cell + steps_[direction]] != 0;
        return staysIfBound && mayDrain(cell, direction);
      });
      if (way < 0) {
        front.putBack(cell);
        continue;
      }
      receivers[cell] = cell + steps_[way];
    }
    const bool isHome =
        roles[cell].isHome && (receivers[cell] < 0 || staysHome[receivers[cell]] != 0);
    staysHome[cell] = isHome ? 1 : 0;
    turns[cell] = turn;
    order.push_back(cell);
    if (order.size() % 65536 == 0) checkpoint();
    front.reach(cell, isHome);
  }
  // The search jumps about in memory, so the choices that could not affect it were left until now.
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (receivers[cell] >= 0 || turns[cell] == INT32_MAX) continue;
    receivers[cell] = cell + steps_[wayFrom(cell, turns[cell], [](int) { return true; })];
  }
  sortDownstreamFirst();
}

void FlowTree::steepen(const Sheet& ground) {
  for (int cell = 0; cell < patch.size(); ++cell) {
    if (receivers[cell] < 0 || receivers[cell] == cell) continue;
    const int way = bestWay(
        cell, ground, [&](int other) { return receivers[other] >= 0; },
        [&](int direction) { return mayTurn(cell, direction); });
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
