#pragma once

#include "engine/layers/watersheds/patch.h"

namespace skerry {

/// What a cell may do with its water. The cells on a patch's border must be outlets or unused.
struct CellRole {
  bool isUsed : 1 = false;
  /// Water ends here.
  bool isOutlet : 1 = false;
  /// It lies in the territory of the basin that is being solved.
  bool isHome : 1 = false;
  /// Its water must stay at home all the way to an outlet.
  bool isBound : 1 = false;
};

/// The way that water takes from each cell of a patch to an outlet.
class FlowTree {
 public:
  /// `chance` is random bits for each cell, and must outlive the tree. They skew its choice of way,
  /// which hides the lattice.
  FlowTree(const Patch& nodes, std::vector<CellRole> cellRoles,
           std::span<const std::uint64_t> chance);

  /// Finds ways that follow the ground down, and leave each hollow by its lowest pass: the search
  /// of Metz, Mitasova and Harmon (2011). A bound cell that has no way home is left out.
  void flood(const Sheet& ground);

  /// Turns each cell to its steepest way down, with no two ways at home crossing. The ground must
  /// fall along every present way.
  void steepen(const Sheet& ground);

  /// Lowers each cell that stands more than its `drops` above a neighbour, and turns it that way.
  /// Call steepen() next.
  void undercut(Sheet& ground, const Sheet& drops);

  /// For each cell, the sum of `amounts` over itself and all that drain through it.
  Sheet accumulated(Sheet amounts) const;

  /// For each cell, the neighbour that brings it the most, or −1.
  std::vector<int> mainInflows(const Sheet& flow) const;

  /// From a cell that is in `order` to its receiver, in cells.
  float stepLength(int cell) const {
    const int step = std::abs(receivers[cell] - cell);
    return step == 1 || step == patch.width ? 1 : 1.41421356F;
  }

  Patch patch;
  std::vector<CellRole> roles;
  /// An outlet is its own receiver, and a cell that is unused or left out has −1.
  std::vector<int> receivers;
  /// Whether a cell's whole way lies at home.
  std::vector<std::uint8_t> staysHome;
  /// The cells that drain to another, each after its receiver.
  std::vector<int> order;

 private:
  float pull(int cell, int direction, float drop) const;
  bool mayDrain(int cell, int direction) const;
  bool mayTurn(int cell, int direction) const;
  template <typename Filter, typename Rule>
  int bestWay(int cell, const Sheet& ground, Filter drains, Rule mayGo) const;
  void uncross(const Sheet& ground);
  void sortDownstreamFirst();

  std::array<int, 8> steps_;
  std::span<const std::uint64_t> chance_;
  bool hasHome_;
};

}  // namespace skerry
