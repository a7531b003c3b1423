#pragma once

#include "map/thumbnails.h"
#include "ui/session/session.h"

namespace skerry {

struct GalleryItem {
  std::string caption;
  std::string summary;
  Recipe recipe;
  bool isCurrent = false;
  /// In greys, and not in the terrain's colours.
  bool showsHeights = false;
};

struct GalleryLayout {
  int columns = 0;
  /// Tells pages apart.
  std::uint64_t firstKey = 0;
  /// Under the captions, and not as tooltips.
  bool showsSummaries = false;
};

/// Returns the index of the item that was clicked.
std::optional<std::size_t> drawGallery(Session& session, Thumbnails& thumbnails,
                                       const std::vector<GalleryItem>& items,
                                       const GalleryLayout& layout);

/// Every preset, with a picture of its region.
void showPresetGallery(Session& session);

/// The present recipe under a dozen other seeds.
void showSeedGallery(Session& session);

}  // namespace skerry
