#pragma once

#include <bit>
#include <queue>
#include <utility>

#include "engine/layers/watersheds/flow_tree.h"

namespace skerry {

/// An integer that sorts as the number does.
inline std::int32_t sortingBits(float value) {
  const auto bits = std::bit_cast<std::int32_t>(value);
  return bits ^ ((bits >> 31) & INT32_MAX);
}

/// Gives out cells from the lowest up. Only those near the present height are kept sorted.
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

/// The cells that a flood has come to, and has yet to cover.
class RisingFlood {
 public:
  RisingFlood(const Patch& patch, const Sheet& ground)
      : width_(patch.width), states_(patch.size() + 2 * width_ + 4), shore_(ground) {}

  /// Call for every cell first.
  void start(int cell, CellRole role) {
    state(cell) = (role.isUsed && !role.isOutlet ? waiting : 0) | (role.isHome ? 0 : abroad);
  }

  /// Covers a cell, and comes to its neighbours.
  void reach(int cell, bool staysHome) {
    if (!staysHome) state(cell) |= leaves;
    // A step off one side of the patch lands on the other, where no cell waits.
    for (const int first : {cell - width_ - 1, cell - 1, cell + width_ - 1}) {
      for (std::uint32_t left = threeFrom(first) & waiting * each; left != 0; left &= left - 1) {
        const int other = first + std::countr_zero(left) / 8;
        state(other) -= waiting;
        shore_.push(other);
      }
    }
  }

  /// The lowest, or −1.
  int pop() { return shore_.pop(); }
  /// It waits for another neighbour.
  void putBack(int cell) { state(cell) |= waiting; }

  /// Whether it lies at home, and its choice of way may take its water abroad.
  bool isOnBorder(int cell) {
    const std::uint32_t around =
        threeFrom(cell - width_ - 1) | threeFrom(cell - 1) | threeFrom(cell + width_ - 1);
    return (state(cell) & abroad) == 0 && (around & (abroad | leaves) * each) != 0;
  }

 private:
  static constexpr std::uint8_t waiting = 1;
  static constexpr std::uint8_t abroad = 2;
  static constexpr std::uint8_t leaves = 4;
  static constexpr std::uint32_t each = 0x010101;

  std::uint8_t& state(int cell) { return states_[cell + width_ + 1]; }
  std::uint32_t threeFrom(int cell) {
    return state(cell) | state(cell + 1) << 8 | state(cell + 2) << 16;
  }

  int width_;
  std::vector<std::uint8_t> states_;
  RisingQueue shore_;
};

}  // namespace skerry
