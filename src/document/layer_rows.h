#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "document/folders.h"

namespace skerry {

/// A row of the layer list: one layer, or the heading of a run of a folder's layers.
struct LayerRow {
  LayerRun layers;
  std::string folder;
  bool isHeading = false;
  /// For a heading: whether its layers have no rows.
  bool isFolded = false;
};

std::vector<LayerRow> layerRows(const Recipe& recipe, const std::set<std::string>& folded);

/// Where a dragged row would land, as moveLayersTo() takes it.
struct RowDrop {
  std::size_t gap = 0;
  std::string folder;
  /// The row above which it shows, which may be one past the last.
  std::size_t row = 0;
  /// Whether it goes into the folded folder of that row instead.
  bool isOntoRow = false;
};

/// `position` counts rows from the top of the first, so 1.5 is the middle of the second. A folder
/// never lands in another.
RowDrop rowDrop(std::span<const LayerRow> rows, std::size_t dragged, double position);

}  // namespace skerry
