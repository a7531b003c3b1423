// The calls of Skerry's C API that several files make, with errors as exceptions.

#pragma once

#include <skerry/skerry.h>

#include <stdexcept>
#include <vector>

namespace skerry::godot {

inline void check(int status) {
  if (status != SKERRY_OK) throw std::runtime_error(skerry_last_error());
}

/// In the world's metres.
struct Box {
  double west = 0;
  double south = 0;
  double east = 0;
  double north = 0;
};

inline std::vector<skerry_item> itemsIn(const skerry_world* world, const Box& box) {
  // Each call does all the work, so the first has room for a square kilometre of forest.
  std::vector<skerry_item> items;
  std::size_t count = 12000;
  while (count > items.size()) {
    items.resize(count);
    check(skerry_scatter(world, box.west, box.south, box.east, box.north, items.data(),
                         items.size(), &count));
  }
  items.resize(count);
  return items;
}

}  // namespace skerry::godot
