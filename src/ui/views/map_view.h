#pragma once

#include "ui/session/view.h"
#include "ui/views/drawing_pointer.h"
#include "ui/views/map_handles.h"
#include "ui/views/map_overlays.h"

namespace skerry {

/// The endless map, with its overlays, handles and cross-section.
class MapView : public View {
 public:
  explicit MapView(Workers& workers)
      : stream_(workers), overlays_(workers), scatter_(workers), section_(workers) {}

  ViewStatus draw(Session& session, const Box& box) override;
  void leave(Session&) override { stream_.pause(); }

  /// Waits for a line to be drawn, or takes away the present one.
  void toggleSection();
  void toggleChunks() { showsChunks_ = !showsChunks_; }

 private:
  void drawMap(Session& session, const Box& box, std::optional<Vec2> sectionMark);
  std::vector<MapHandle> handles(Session& session);
  void drawToolbar(Session& session, const Box& box);
  void drawOverlayMenu(Session& session);
  void drawChunkCard(const Box& box, const TileView& view);
  std::optional<Vec2> drawSection(Session& session, const Box& box);

  TileStream stream_;
  HandleDrag drag_;
  DrawingPointer pointer_;
  LayerOverlays overlays_;
  ScatterMarks scatter_;
  bool showsRegion_ = true;
  bool showsChunks_ = false;
  double renderDistance_ = 2;

  bool awaitsSection_ = false;
  std::optional<SectionLine> line_;
  Query<Section> section_;
};

}  // namespace skerry
