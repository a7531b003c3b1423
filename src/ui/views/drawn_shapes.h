#pragma once

// Paths and outlines as they show on a view, and what of them lies under the pointer.

#include "engine/recipe/recipe.h"
#include "ui/views/ground_surface.h"

namespace skerry {

bool isShape(const Layer& layer);

std::optional<std::size_t> pointNear(const Layer& shape, const GroundSurface& surface, Vec2 screen);

/// The index that a point would get if it were put on the curve there.
std::optional<std::size_t> spanNear(const Layer& shape, const GroundSurface& surface, Vec2 screen);

/// The curve, with one more point if `next` is given.
void drawShapeCurve(const Layer& shape, const GroundSurface& surface, Ink ink,
                    std::optional<Vec2> next = {});
void drawShapePoints(const Layer& shape, const GroundSurface& surface,
                     std::optional<std::size_t> chosen, std::optional<std::size_t> hovered);

}  // namespace skerry
