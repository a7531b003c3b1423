#pragma once

#include <span>
#include <string>

#include "engine/recipe/recipe.h"

namespace skerry {

/// A way to draw on the terrain: a layer type and one of its kinds.
struct DrawingTool {
  /// As the tool bar shows it.
  std::string name;
  std::string type;
  std::string kind;
  /// Of the layers that it makes.
  std::string id;
  std::string help;

  Drawing drawing() const { return layerType(type).footprint.drawing; }
  bool makes(const Layer& layer) const {
    return layer.type->name == type && layer.settings.text("kind") == kind;
  }
  /// With nothing drawn in it yet, and sized for a view that shows so many metres.
  Layer newLayer(const Recipe& recipe, double viewMetres) const;
};

/// In the order in which a world is usually built.
std::span<const DrawingTool> drawingTools();

/// Null unless something is drawn in layers of its type.
const DrawingTool* toolOf(const Layer& layer);

}  // namespace skerry
