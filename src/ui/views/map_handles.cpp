#include "ui/views/map_handles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "document/layer_edits.h"
#include "engine/core/units.h"

namespace skerry {
namespace {

bool hasApplicable(const Settings& settings, const std::string& key) {
  return !key.empty() && settings.applies(settings.parameter(key));
}

std::vector<std::string> placesOf(const Layer& layer) {
  std::vector<std::string> keys = layer.type->footprint.places;
  std::erase_if(keys, [&](const std::string& key) { return !hasApplicable(layer.settings, key); });
  return keys;
}

double clampedTo(const Parameter& parameter, double value) {
  return std::clamp(value, parameter.range.low, parameter.range.high);
}

void addPlaceHandle(Editor& editor, const Layer& layer, const std::string& key, bool selected,
                    std::vector<MapHandle>& handles) {
  const bool movesAll = placesOf(layer).size() == 1 || !selected;
  const auto moveTo = [&editor, id = layer.id(), key, movesAll](Vec2 place) {
    editor.select(id);
    editor.edit("Move " + id + " on the map", [&](Recipe& recipe) {
      Layer& moved = recipe.layers[layerIndex(recipe, id).value()];
      movesAll ? movePlacedLayer(moved, place) : moved.settings.set(key, place);
    });
  };
  handles.push_back({.name = layer.id() + "." + key,
                     .position = layer.settings.get<Vec2>(key),
                     .moveTo = moveTo,
                     .ink = selected ? theme::accent : theme::muted,
                     .small = !selected});
}

/// A handle south of `center` that sets a distance. `reach` is how much of it lies on that side.
void addSizeHandle(Editor& editor, const Layer& layer, Vec2 center, const std::string& key,
                   double reach, std::vector<MapHandle>& handles) {
  if (!hasApplicable(layer.settings, key)) return;
  const Parameter* parameter = &layer.settings.parameter(key);
  const auto moveTo = [&editor, id = layer.id(), parameter, center, reach](Vec2 place) {
    const double size = clampedTo(*parameter, length(place - center) / reach);
    editor.set(id, parameter->name,
               size > 0 ? clampedTo(*parameter, roundedTo(size, size / 100)) : size);
  };
  handles.push_back({.name = layer.id() + "." + key,
                     .position = center - Vec2{0, layer.settings.number(key) * reach},
                     .moveTo = moveTo,
                     .small = true});
}

void drawMapSquare(const MapFrame& frame, const Box& square, Ink ink, const Turn& turn = {}) {
  const Vec2 corners[] = {
      square.low, {square.high.x, square.low.y}, square.high, {square.low.x, square.high.y}};
  for (int i = 0; i < 4; ++i)
    drawMapLine(frame, turn.toWorld(corners[i]), turn.toWorld(corners[(i + 1) % 4]), ink, px(1));
}

constexpr Ink regionInk = inkOf(0xffffff, 150);

// Above the region's top edge, clear of its label.
Vec2 rotationKnobOf(const Recipe& recipe, double metresPerPixel) {
  const Box region = regionOf(recipe);
  return turnOf(recipe).toWorld({centerOf(region).x, region.high.y + px(40) * metresPerPixel});
}

Box handleBox(const MapHandle& handle, const MapFrame& frame) {
  const Vec2 at = frame.toScreen(handle.position);
  if (handle.label.empty()) return grown({at, at}, px(9));
  const Vec2 size = textSize(handle.label, Font::Small) + Vec2{px(14), px(8)};
  return boxAt(at + Vec2{px(8), -size.y - px(3)}, size);
}

const MapHandle* handleUnderPointer(const std::vector<MapHandle>& handles, const MapFrame& frame) {
  const auto found = std::find_if(handles.rbegin(), handles.rend(), [&](const MapHandle& handle) {
    return contains(handleBox(handle, frame), pointerPosition());
  });
  return found == handles.rend() ? nullptr : &*found;
}

}  // namespace

void addRegionHandles(Session& session, std::vector<MapHandle>& handles) {
  Editor& editor = session.editor;
  const Box region = regionOf(editor.recipe());
  const double extent = sizeOf(region).x;
  const double pixel = session.camera.metresPerPixel();
  const Turn turn = turnOf(editor.recipe());
  for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
    const Vec2 side = turn.directionInWorld(corner);
    const Vec2 anchor = centerOf(region) - side * (extent / 2);
    const auto resize = [&editor, anchor, side, pixel](Vec2 place) {
      const double size = roundedTo(std::max(dot(place - anchor, side) / 2, 8 * pixel), pixel);
      editor.edit("Resize the region", [&](Recipe& recipe) {
        recipe.region.set("extent", clampedTo(recipe.region.parameter("extent"), size));
        recipe.region.set("center", clampedToWorld(anchor + side * (size / 2)));
      });
    };
    handles.push_back(
        {.name = std::string("region.") + (corner.y > 0 ? "n" : "s") + (corner.x > 0 ? "e" : "w"),
         .position = anchor + side * extent,
         .moveTo = resize,
         .ink = theme::white,
         .small = true});
  }
  const auto move = [&editor, extent, pixel, turn](Vec2 corner) {
    const Vec2 center = corner + turn.directionInWorld({extent, -extent}) / 2;
    editor.set("region", "center",
               clampedToWorld({roundedTo(center.x, pixel), roundedTo(center.y, pixel)}));
  };
  const auto rotate = [&editor, center = centerOf(region)](Vec2 place) {
    const Vec2 way = place - center;
    editor.set("region", "rotation",
               std::round(std::atan2(way.x, way.y) * 180 / std::numbers::pi) + 0.0);
  };
  handles.push_back({.name = "region",
                     .position = turn.toWorld({region.low.x, region.high.y}),
                     .moveTo = move,
                     .label = "Export region, " + formatQuantity(extent, "m")});
  handles.push_back({.name = "region.rotation",
                     .position = rotationKnobOf(editor.recipe(), pixel),
                     .moveTo = rotate,
                     .ink = theme::white,
                     .small = true,
                     .stalkFrom = rotationKnobOf(editor.recipe(), 0)});
}

void addLayerHandles(Session& session, std::vector<MapHandle>& handles) {
  Editor& editor = session.editor;
  const Layer* selected = editor.selectedLayer();
  for (const Layer& layer : editor.recipe().layers) {
    const std::vector<std::string> places = placesOf(layer);
    if (&layer == selected || places.empty() || !layer.enabled()) continue;
    addPlaceHandle(editor, layer, places[0], false, handles);
  }
  if (!selected || placesOf(*selected).empty()) return;
  const std::vector<std::string> places = placesOf(*selected);
  const Vec2 center = selected->settings.get<Vec2>(places[0]);
  addSizeHandle(editor, *selected, center, selected->type->footprint.radius, 1, handles);
  addSizeHandle(editor, *selected, center, selected->type->footprint.side, 0.5, handles);
  for (const std::string& key : places) addPlaceHandle(editor, *selected, key, true, handles);
}

void drawRegionOutline(const Session& session, const MapFrame& frame) {
  const Recipe& recipe = session.editor.recipe();
  drawMapSquare(frame, regionOf(recipe), regionInk, turnOf(recipe));
}

void drawLayerOutline(const Session& session, const MapFrame& frame) {
  const Layer* layer = session.editor.selectedLayer();
  if (!layer) return;
  const Settings& settings = layer->settings;
  const Footprint& footprint = layer->type->footprint;
  std::optional<Vec2> previous;
  for (const std::string& key : placesOf(*layer)) {
    const Vec2 place = settings.get<Vec2>(key);
    if (previous) drawMapLine(frame, *previous, place, theme::accent, px(1.5));
    if (hasApplicable(settings, footprint.side) && !previous) {
      drawMapSquare(frame, squareAbout(place, settings.number(footprint.side)), theme::accent);
    }
    previous = place;
    if (!hasApplicable(settings, footprint.radius)) continue;
    const double radius = settings.number(footprint.radius) / frame.camera.metresPerPixel();
    if (radius > 4 * length(sizeOf(frame.box))) continue;
    strokeCircle(frame.toScreen(place), radius, theme::shadow, px(1.5) + 2);
    strokeCircle(frame.toScreen(place), radius, theme::accent, px(1.5));
  }
}

void drawMapLine(const MapFrame& frame, Vec2 fromMetres, Vec2 toMetres, Ink ink, double thickness) {
  drawEdgedLine(frame.toScreen(fromMetres), frame.toScreen(toMetres), frame.box, ink, thickness);
}

bool HandleDrag::update(const std::vector<MapHandle>& handles, const MapFrame& frame,
                        const Touch& touch) {
  if (!touch.held) held_.clear();
  if (touch.pressed && held_.empty() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    if (const MapHandle* handle = handleUnderPointer(handles, frame)) {
      held_ = handle->name;
      offset_ = frame.toScreen(handle->position) - pointerPosition();
    }
  }
  for (const MapHandle& handle : handles) {
    if (handle.name != held_ || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2))) continue;
    const Vec2 place = frame.toWorld(pointerPosition() + offset_);
    const double pixel = frame.camera.metresPerPixel();
    handle.moveTo(clampedToWorld({roundedTo(place.x, pixel), roundedTo(place.y, pixel)}));
  }
  return !held_.empty();
}

void HandleDrag::draw(const std::vector<MapHandle>& handles, const MapFrame& frame,
                      const Touch& touch) const {
  const MapHandle* hovered =
      touch.hovered && !touch.held ? handleUnderPointer(handles, frame) : nullptr;
  if (hovered || !held_.empty()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  for (const MapHandle& handle : handles) {
    const Box box = handleBox(handle, frame);
    if (!contains(grown(frame.box, px(200)), box.low)) continue;
    markLandmark("handle:" + handle.name, box);
    const bool lit = &handle == hovered || handle.name == held_;
    if (!handle.label.empty()) {
      drawTag(box.low, align::topLeft, handle.label, lit ? theme::accent : theme::text);
      continue;
    }
    if (handle.stalkFrom) drawMapLine(frame, *handle.stalkFrom, handle.position, regionInk, px(1));
    drawKnob(centerOf(box), px(handle.small ? 3.5 : 6) + (lit ? px(2) : 0), handle.ink);
  }
}

}  // namespace skerry
