#pragma once

#include "engine/recipe/recipe.h"
#include "view3d/view_settings.h"

namespace skerry {

/// A recipe's `camera`, in the terms of the 3D view.
struct StoredView {
  /// `others` gives the settings that a recipe does not store.
  StoredView(const Recipe& recipe, const ViewSettings& others);

  /// Takes a ViewCamera or a TerrainView there.
  template <typename Camera>
  void aim(Camera& camera) const {
    camera.setSettings(settings);
    camera.lookAt(center, extentMetres);
    camera.turnTo(headingDegrees, pitchDegrees);
  }

  ViewSettings settings;
  /// As in Viewpoint.
  Vec2 center;
  double extentMetres = 0;
  double headingDegrees = 0;
  double pitchDegrees = 0;
};

/// The `camera` section that brings this view back, rounded to what an eye can tell apart.
Settings cameraSection(const Viewpoint& viewpoint, const ViewSettings& settings);

}  // namespace skerry
