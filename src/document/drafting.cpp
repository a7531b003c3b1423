#include "document/drafting.h"

#include <algorithm>
#include <utility>

#include "document/layer_edits.h"
#include "engine/core/text.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

const PathPoints& pointsOf(const Layer& layer) {
  return layer.settings.get<PathPoints>("points");
}

Settings& settingsOf(Recipe& recipe, const std::string& id) {
  return recipe.layers[layerIndex(recipe, id).value()].settings;
}

}  // namespace

void Drafting::update() {
  if (std::exchange(openCount_, editor_->openCount()) != editor_->openCount()) {
    tool_ = nullptr;
    brush.radiusMetres = 0;
    chosen_.reset();
  }
  const Layer* selected = editor_->selectedLayer();
  if (!isAdding()) return;
  if (tool_ != nullptr && selected != nullptr && selected->id() == addingTo_) {
    // Its kind may have been changed.
    tool_ = toolOf(*selected);
    return;
  }
  // If undo took its first point away, the tool stays for another try.
  if (layerIndex(editor_->recipe(), addingTo_)) tool_ = nullptr;
  addingTo_.clear();
}

void Drafting::take(const DrawingTool* tool) {
  const Layer* drawn = isAdding() ? shape() : nullptr;
  const bool isOutline = drawn != nullptr && drawn->type->footprint.drawing == Drawing::Outline;
  if (drawn != nullptr && pointsOf(*drawn).size() < (isOutline ? 3U : 1U))
    editor_->removeLayer(std::string(drawn->id()));
  addingTo_.clear();
  chosen_.reset();
  tool_ = tool;
  if (tool == nullptr || tool->drawing() != Drawing::Strokes) return;
  if (const Layer* layer = brushLayer()) editor_->select(layer->id());
}

void Drafting::drawOnSelected() {
  const Layer* layer = editor_->selectedLayer();
  if (layer == nullptr || toolOf(*layer) == nullptr) return;
  tool_ = toolOf(*layer);
  chosen_.reset();
  addingTo_ = shape() != nullptr ? layer->id() : "";
  if (tool_->kind == "material") brush.material = layer->settings.text("material");
}

void Drafting::setViewMetres(double metres) {
  viewMetres_ = metres;
  if (brush.radiusMetres > 0 || tool_ == nullptr || tool_->drawing() != Drawing::Strokes) return;
  brush.radiusMetres = std::clamp(roundStep(metres / 16), 0.5, 1e5);
  brush.heightMetres = brush.radiusMetres / 10;
}

const Layer* Drafting::shape() const {
  const Layer* layer = editor_->selectedLayer();
  const Drawing drawing = layer != nullptr ? layer->type->footprint.drawing : Drawing::None;
  return drawing == Drawing::Line || drawing == Drawing::Outline ? layer : nullptr;
}

void Drafting::editPoints(const std::string& verb, const std::function<void(PathPoints&)>& change) {
  const std::string id = shape()->id();
  PathPoints points = pointsOf(*shape());
  change(points);
  for (PathPoint& point : points) point.place = clampedToWorld(point.place);
  editor_->edit(verb + " " + layerTitle(*shape()), [&](Recipe& recipe) {
    settingsOf(recipe, id).set("points", std::move(points));
    checkDrawingLimits(recipe);
  });
}

void Drafting::addPoint(Vec2 place) {
  if (isAdding()) {
    return editPoints("Add a point to", [&](PathPoints& points) { points.push_back({place}); });
  }
  Layer layer = tool_->newLayer(editor_->recipe(), viewMetres_);
  layer.settings.set("points", PathPoints{{clampedToWorld(place)}});
  const std::string id = layer.id();
  editor_->addLayer(std::move(layer), "Draw " + lowerCase(tool_->name));
  if (layerIndex(editor_->recipe(), id)) addingTo_ = id;
}

void Drafting::insertPoint(std::size_t index, Vec2 place) {
  editPoints("Reshape", [&](PathPoints& points) {
    PathPoint added{place};
    // So that the width stays as it was there.
    if (index > 0 && index < points.size() && points[index - 1].width && points[index].width)
      added.width = (*points[index - 1].width + *points[index].width) / 2;
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), added);
  });
  choosePoint(index);
}

void Drafting::movePoint(std::size_t index, Vec2 place) {
  editPoints("Reshape", [&](PathPoints& points) { points.at(index).place = place; });
}

void Drafting::moveShape(Vec2 offset) {
  editPoints("Move", [&](PathPoints& points) {
    for (PathPoint& point : points) point.place = point.place + offset;
  });
}

void Drafting::removePoint(std::size_t index) {
  editPoints("Delete a point of", [&](PathPoints& points) {
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
  });
  // So that pressing Delete again does not take the whole layer.
  const std::size_t left = pointsOf(*shape()).size();
  choosePoint(left > 0 && !isAdding() ? std::optional(std::min(index, left - 1)) : std::nullopt);
}

void Drafting::setPoint(std::size_t index, const PathPoint& point) {
  editPoints("Change a point of", [&](PathPoints& points) { points.at(index) = point; });
}

void Drafting::reverse() {
  editPoints("Reverse", [](PathPoints& points) { std::ranges::reverse(points); });
  chosen_.reset();
}

std::optional<std::size_t> Drafting::chosenPoint() const {
  const bool holds = chosen_ && shape() != nullptr && shape()->id() == chosenIn_ &&
                     *chosen_ < pointsOf(*shape()).size();
  return holds ? chosen_ : std::nullopt;
}

void Drafting::choosePoint(std::optional<std::size_t> index) {
  chosen_ = index;
  chosenIn_ = shape() != nullptr ? shape()->id() : "";
}

// The selected layer if it will do, and else the last that will.
const Layer* Drafting::brushLayer() const {
  const auto suits = [&](const Layer& layer) {
    return tool_->makes(layer) && layer.enabled() &&
           (tool_->kind != "material" || layer.settings.text("material") == brush.material);
  };
  const Layer* selected = editor_->selectedLayer();
  if (selected != nullptr && suits(*selected)) return selected;
  const std::vector<Layer>& layers = editor_->recipe().layers;
  const auto last = std::find_if(layers.rbegin(), layers.rend(), suits);
  return last == layers.rend() ? nullptr : &*last;
}

void Drafting::beginStroke(Vec2 place, double groundHeight, bool inverts) {
  Stroke stroke{brush.erases != inverts ? StrokeMode::Erase : StrokeMode::Paint, brush.radiusMetres,
                brush.strength};
  stroke.points = {clampedToWorld(place)};
  if (tool_->kind == "height") {
    stroke.mode = brush.sculptMode;
    if (inverts && stroke.mode <= StrokeMode::Lower)
      stroke.mode = stroke.mode == StrokeMode::Raise ? StrokeMode::Lower : StrokeMode::Raise;
    if (stroke.hasElevation()) {
      stroke.elevation =
          stroke.mode == StrokeMode::Flatten ? roundedTo(groundHeight, 0.01) : brush.heightMetres;
    }
  }

  editor_->document().finishStep();
  strokeLabel_ = displayName(strokeModeNames[static_cast<int>(stroke.mode)]) + " with the brush";
  const std::uint64_t before = editor_->document().version();
  if (const Layer* layer = brushLayer()) {
    const std::string id = layer->id();
    editor_->select(id);
    editor_->edit(strokeLabel_, [&](Recipe& recipe) {
      Settings& settings = settingsOf(recipe, id);
      settings.set("strokes", settings.get<Strokes>("strokes").with(stroke));
      checkDrawingLimits(recipe);
    });
  } else {
    Layer added = tool_->newLayer(editor_->recipe(), viewMetres_);
    added.settings.set("strokes", Strokes({stroke}));
    if (tool_->kind == "material") {
      added.settings.set("material", brush.material);
      added.settings.set("label", displayName(brush.material));
    }
    editor_->addLayer(std::move(added), strokeLabel_);
  }
  strokeIn_ = editor_->document().version() != before ? editor_->selectedLayer()->id() : "";
}

void Drafting::extendStroke(Vec2 place, bool isLast) {
  const std::optional<std::size_t> index = layerIndex(editor_->recipe(), strokeIn_);
  if (!index) return;
  const auto& strokes = editor_->recipe().layers[*index].settings.get<Strokes>("strokes");
  Stroke stroke = strokes[strokes.size() - 1];
  const double gap = length(place - stroke.points.back()) / stroke.radius;
  if (gap > (isLast ? 0.05 : 0.3) && stroke.points.size() < maxPathPoints) {
    stroke.points.push_back(clampedToWorld(place));
    editor_->edit(strokeLabel_, [&](Recipe& recipe) {
      recipe.layers[*index].settings.set("strokes", strokes.withLast(stroke));
      checkDrawingLimits(recipe);
    });
  }
  if (isLast) strokeIn_.clear();
}

}  // namespace skerry
