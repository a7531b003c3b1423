#pragma once

#include "map/map_scene.h"

namespace skerry {

/// With the interval of the contours, if there are any.
void drawScaleBar(const MapScene& scene, Vec2 bottomLeft);

/// A key to each set of colours in the scene that needs one, stacked upwards.
void drawLegends(const MapScene& scene, const Plan& plan, Vec2 bottomRight);

}  // namespace skerry
