#pragma once

#include "engine/recipe/scatter_sampler.h"
#include "ui/views/map_frame.h"

namespace skerry {

/// The chunks that the map is made of, the walker's dot with its chunk lit, and the render
/// distance.
void drawChunkOverlay(const TileStream& stream, const TileView& view, const MapFrame& frame);

/// The construction lines of the islands in view.
class IslandLines {
 public:
  explicit IslandLines(Workers& workers) : found_(workers) {}

  bool showsCells = false;
  bool showsSites = false;
  bool showsHighPoints = false;

  void draw(const Session& session, const MapFrame& frame);

 private:
  Query<IslandOverlay> found_;
};

/// The trees and rocks in view. From afar it shows an even sample of them, and then none.
class ScatterMarks {
 public:
  explicit ScatterMarks(Workers& workers) : found_(workers) {}

  bool shown = true;

  void draw(const Session& session, const MapFrame& frame);

 private:
  Query<std::vector<ScatterItem>> found_;
};

}  // namespace skerry
