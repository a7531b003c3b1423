#pragma once

#include "engine/recipe/scatter_sampler.h"
#include "ui/views/map_frame.h"

namespace skerry {

/// The chunks that the map is made of, the walker's dot with its chunk lit, and the render
/// distance.
void drawChunkOverlay(const TileStream& stream, const TileView& view, const MapFrame& frame);

/// What the layer types offer to draw over the map.
class LayerOverlays {
 public:
  explicit LayerOverlays(Workers& workers);

  /// A heading for each type, and a row for each of its overlays.
  void drawMenuRows(const Session& session);
  void draw(const Session& session, const MapFrame& frame);

 private:
  struct Entry {
    const LayerType* type;
    const OverlayKind* kind;
    Query<Overlay> found;
    bool shown = false;
  };

  std::vector<Entry> entries_;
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
