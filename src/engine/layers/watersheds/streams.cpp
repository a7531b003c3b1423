#include "engine/layers/watersheds/streams.h"

#include <algorithm>

namespace skerry {

std::vector<StreamNode> streamsOf(const FlowTree& tree, const Graded& graded) {
  const Sheet cells = tree.accumulated(Sheet(tree.patch.size(), 1));
  std::vector<StreamNode> streams;
  std::vector<int> nodeOf(tree.patch.size(), -1);
  const auto add = [&](int cell, int downstream) {
    nodeOf[cell] = static_cast<int>(streams.size());
    streams.push_back(
        {tree.patch.placeOf(cell), graded.height[cell], graded.flow[cell], downstream, -1, cell});
  };
  for (const int cell : tree.order) {
    if (cells[cell] < leastStreamCells || tree.staysHome[cell] == 0) continue;
    const int receiver = tree.receivers[cell];
    if (nodeOf[receiver] < 0) add(receiver, -1);
    add(cell, nodeOf[receiver]);
    int& main = streams[nodeOf[receiver]].upstream;
    if (main < 0 || graded.flow[cell] > streams[main].flow) main = nodeOf[cell];
  }

  // Takes out the steps of the lattice. No node leaves its cell.
  for (StreamNode& node : streams) {
    if (node.downstream < 0 || node.upstream < 0) continue;
    const Vec2 between = (tree.patch.placeOf(streams[node.downstream].cell) +
                          tree.patch.placeOf(streams[node.upstream].cell)) /
                         2;
    node.place = node.place + (between - node.place) * 0.45;
  }
  streams.shrink_to_fit();
  return streams;
}

std::vector<std::uint8_t> outletNumbers(const FlowTree& tree) {
  constexpr float leastCells = 400;
  const Sheet cells = tree.accumulated(Sheet(tree.patch.size(), 1));
  std::vector<std::uint8_t> numbers(tree.patch.size());
  int count = 0;
  for (int cell = 0; cell < tree.patch.size(); ++cell) {
    const CellRole role = tree.roles[cell];
    if (role.isOutlet && role.isHome && cells[cell] >= leastCells) {
      numbers[cell] = static_cast<std::uint8_t>(count++ % 255 + 1);
    }
  }
  for (const int cell : tree.order) {
    if (tree.staysHome[cell] != 0) numbers[cell] = numbers[tree.receivers[cell]];
  }
  return numbers;
}

}  // namespace skerry
