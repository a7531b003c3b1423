#pragma once

#include "map/thumbnails.h"
#include "ui/session/session.h"

namespace skerry {

/// A map of the ground that an export will cover, with the edges of its tiles.
class RegionPreview {
 public:
  explicit RegionPreview(const Editor& editor)
      : thumbnails_(editor.workers(), editor.processors().cpu) {}

  /// Takes a square of the layout.
  void draw(Session& session, const ExportRequest& request, double side);

 private:
  Thumbnails thumbnails_;
  std::uint64_t key_ = 0;
};

}  // namespace skerry
