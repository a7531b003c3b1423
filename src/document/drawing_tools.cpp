#include "document/drawing_tools.h"

#include <algorithm>

#include "engine/core/units.h"

namespace skerry {

Layer DrawingTool::newLayer(const Recipe& recipe, double viewMetres) const {
  Layer layer(layerType(type));
  layer.settings.set("kind", kind);
  layer.settings.set("id", freeLayerId(recipe, id));
  // Each mask has a channel of its own, for pickers to offer.
  if (kind == "mask") layer.settings.set("output", layer.id());
  // A few clicks make a smooth curve, which needs more bends of its own to pass for a river.
  if (kind == "river") layer.settings.set("roughness", 0.85);
  if (kind == "ridge" || kind == "valley") {
    const double width = std::clamp(viewMetres * (kind == "ridge" ? 0.25 : 0.1), 10.0, 12000.0);
    layer.settings.set("width", roundedTo(width, width / 10));
  }
  return layer;
}

std::span<const DrawingTool> drawingTools() {
  static const DrawingTool tools[] = {
      {"Land", "area", "land", "land", "The coast of an island, or of more land."},
      {"Sea", "area", "sea", "sea", "A bay, a strait or a sea."},
      {"Range", "path", "ridge", "range", "A mountain range, with a summit at each point."},
      {"Valley", "path", "valley", "valley", "A valley, or a pass across a range."},
      {"Plateau", "area", "raise", "plateau", "Lifts the ground inside an outline."},
      {"Site", "area", "flatten", "site", "Level ground to build on, clear of trees."},
      {"Lake", "area", "lake", "lake", "A level lake."},
      {"River", "path", "river", "river", "A river, from its spring to its mouth."},
      {"Road", "path", "road", "road", "A road. Give only its ends, and it can find its own way."},
      {"Sculpt", "brush", "height", "sculpting", "Raises, lowers, flattens or smooths the ground."},
      {"Paint", "brush", "material", "paint", "Paints a material, such as sand or gravel."},
      {"Mask", "brush", "mask", "painted_mask", "Paints where other layers may act."},
      {"Zone", "area", "mask", "zone", "Outlines where other layers may act."},
  };
  return tools;
}

const DrawingTool* toolOf(const Layer& layer) {
  const auto tools = drawingTools();
  const auto found =
      std::ranges::find_if(tools, [&](const auto& tool) { return tool.makes(layer); });
  return found == tools.end() ? nullptr : &*found;
}

}  // namespace skerry
