#include "document/layer_rows.h"

#include <algorithm>

namespace skerry {
namespace {

RowDrop folderDrop(std::span<const LayerRow> rows, std::size_t dragged, std::size_t over,
                   double position) {
  // The rows of the folder under the pointer, or the one row of a layer in none.
  const auto isInside = [&](std::size_t row) {
    return row < rows.size() && !rows[row].isHeading && !rows[row].folder.empty();
  };
  std::size_t first = over;
  while (isInside(first)) --first;
  std::size_t end = over + 1;
  while (isInside(end)) ++end;

  const std::string& folder = rows[dragged].folder;
  if (2 * position < static_cast<double>(first + end)) {
    return {rows[first].layers.first, folder, first};
  }
  return {rows[first].layers.end, folder, end};
}

}  // namespace

std::vector<LayerRow> layerRows(const Recipe& recipe, const std::set<std::string>& folded) {
  std::vector<LayerRow> rows;
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    const std::string& folder = recipe.layers[i].folder();
    const bool isFolded = !folder.empty() && folded.contains(folder);
    const bool startsRun = !folder.empty() && (i == 0 || recipe.layers[i - 1].folder() != folder);
    if (startsRun) rows.push_back({folderRun(recipe, i), folder, true, isFolded});
    if (!isFolded) rows.push_back({{i, i + 1}, folder});
  }
  return rows;
}

RowDrop rowDrop(std::span<const LayerRow> rows, std::size_t dragged, double position) {
  const auto count = static_cast<double>(rows.size());
  const auto over = static_cast<std::size_t>(std::clamp(position, 0.0, count - 1));
  if (rows[dragged].isHeading) return folderDrop(rows, dragged, over, position);
  if (position >= count) return {rows.back().layers.end, "", rows.size()};

  const LayerRow& row = rows[over];
  const double down = position - static_cast<double>(over);
  if (row.isHeading) {
    if (down < 0.3) return {row.layers.first, "", over};
    if (!row.isFolded) return {row.layers.first, row.folder, over + 1};
    if (down > 0.7) return {row.layers.end, "", over + 1};
    // The nearer end, so that it passes as few layers as it can.
    return {dragged < over ? row.layers.first : row.layers.end, row.folder, over, true};
  }
  // A layer that is dropped on the middle of another takes its place.
  const bool isAbove = down < (dragged > over ? 0.65 : 0.35);
  return {isAbove ? row.layers.first : row.layers.end, row.folder, isAbove ? over : over + 1};
}

}  // namespace skerry
