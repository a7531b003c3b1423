#include "ui/panels/drawing_inspector.h"

#include <fmt/format.h>

#include "document/layer_edits.h"
#include "engine/core/units.h"
#include "engine/layers/drawn/path.h"
#include "engine/recipe/layer_order.h"
#include "ui/kit/fields.h"

namespace skerry {
namespace {

// Cuts and fills beyond this scar the land.
constexpr double tolerableCutMetres = 15;

bool wideButton(const std::string& label, std::string_view help, bool isUrged = false,
                bool enabled = true) {
  const bool clicked = button(label, {.kind = isUrged ? ButtonKind::Primary : ButtonKind::Normal,
                                      .width = availableWidth() - px(22),
                                      .enabled = enabled});
  tooltip(help);
  return clicked;
}

// A line does not break at its space.
std::string wholeMetres(double metres) {
  return metres < 1000 ? formatDecimal(metres, 0) + "\u00a0m"
                       : formatDecimal(metres / 1000, 1) + "\u00a0km";
}

void inspectRoad(Session& session, const Layer& road, std::size_t pointCount) {
  const Earthworks* works = session.roads.earthworks(road);
  const double worst = works ? std::max(works->deepestCutMetres, works->highestFillMetres) : 0;
  // With this many points it has been routed or drawn with care, and mountains still cost
  // something.
  const bool isWinding = pointCount >= 12;
  const bool scars = worst > (isWinding ? 2 : 1) * tolerableCutMetres;
  if (works) {
    paragraph(fmt::format("{} long. To keep to its grade it cuts up to {} and fills up to {}.{}",
                          wholeMetres(works->lengthMetres), wholeMetres(works->deepestCutMetres),
                          wholeMetres(works->highestFillMetres),
                          scars && isWinding ? " A steeper grade may need less." : ""),
              scars ? theme::warning : theme::muted, Font::Small);
  }
  const bool isFree = !session.roads.isRouting();
  if (wideButton(isFree ? "Find a route" : "Routing…",
                 "Replaces the points between its ends with an easier way, with switchbacks where "
                 "the ground is steep.",
                 scars && !isWinding, isFree)) {
    session.drafting.take(nullptr);
    session.roads.route(road, 0, pointCount - 1);
  }
  const std::optional<std::size_t> point = session.drafting.chosenPoint();
  if (point && pointCount > 2 && *point + 1 < pointCount &&
      wideButton("Route to the next point", "Leaves the rest of the road alone.", false, isFree)) {
    session.roads.route(road, *point, *point + 1);
  }
}

void inspectRiver(Session& session, const Layer& river) {
  const Earthworks* works = session.roads.earthworks(river);
  const bool climbs = works && works->riseMetres > 2;
  if (works) {
    const bool scars = climbs || works->deepestCutMetres > tolerableCutMetres;
    const bool banksUp = works->highestFillMetres > tolerableCutMetres;
    paragraph(
        fmt::format("{} long. {} cuts up to {}{}.", wholeMetres(works->lengthMetres),
                    climbs ? "It is drawn uphill, so it" : "To keep flowing downhill, it",
                    wholeMetres(works->deepestCutMetres),
                    banksUp ? " and is banked up by " + wholeMetres(works->highestFillMetres) : ""),
        scars || banksUp ? theme::warning : theme::muted, Font::Small);
  }
  if (wideButton("Reverse the flow", "A river runs from its first point to its last.", climbs))
    session.drafting.reverse();
}

// Returns whether it has changed.
bool ownNumberRow(const Parameter& key, std::optional<double>& value, double usual) {
  const double width = fieldLabel(key.caption, key.help, px(22));
  const std::optional<AutoNumber> given = autoNumberField(key, {value}, width, usual);
  if (given) value = given->given;
  if (!value) return false;
  ImGui::SameLine(0, 0);
  const Touch reset = touchArea("reset:" + key.name, {px(20), controlHeight()});
  drawIcon(Icon::Reset, centerOf(reset.box) + Vec2{px(2), 0},
           reset.hovered ? theme::text : theme::fieldChosen);
  tooltip("Back to the layer's own");
  if (reset.clicked) value.reset();
  return given || reset.clicked;
}

void inspectPoint(Session& session, const Layer& layer, std::size_t index) {
  const auto& points = layer.settings.get<PathPoints>("points");
  PathPoint point = points[index];
  addSpace(px(6));
  heading(fmt::format("Point {} of {}", index + 1, points.size()));
  const LandmarkPrefix prefix("point.");
  ImGui::PushID("point");
  const Parameter place = Parameter::point("place", {}, "Metres east and north.");
  const auto typed = pairField(place, point.place, fieldLabel("Place", place.help, px(22)));
  point.place = typed.value_or(point.place);
  bool isChanged = typed.has_value();
  if (layer.type->footprint.drawing == Drawing::Line) {
    const std::string& kind = layer.settings.text("kind");
    const bool isLevel = kind == "road" || kind == "river";
    const double usual = pathWidth(layer.settings);
    Parameter width = layer.settings.parameter("width");
    width.caption = "Width here";
    width.help = "The width eases from one point's to the next's.";
    Parameter height = layer.settings.parameter("elevation");
    height.caption = kind == "valley" ? "Depth here" : "Height here";
    height.help = isLevel ? "The height of its surface, where it would otherwise follow the ground."
                          : "In place of the layer's own.";
    isChanged = ownNumberRow(width, point.width, usual) || isChanged;
    isChanged = ownNumberRow(height, point.elevation, 0) || isChanged;
  }
  ImGui::PopID();
  if (isChanged) session.drafting.setPoint(index, point);
  if (wideButton("Delete the point", "Or right-click it, or press Del."))
    session.drafting.removePoint(index);
}

}  // namespace

void inspectDrawing(Session& session, const Layer& layer) {
  const Drawing drawing = layer.type->footprint.drawing;
  Drafting& drafting = session.drafting;
  // An edit above may have left this copy behind.
  const Layer* selected = session.editor.selectedLayer();
  if (drawing == Drawing::None || !selected || selected->id() != layer.id()) return;
  addSpace(px(6));
  const Recipe& recipe = session.editor.recipe();
  const std::string warning = layerWarning(recipe, layerIndex(recipe, layer.id()).value());
  if (!warning.empty() && !drafting.tool())
    remark(Icon::Warning, "It " + warning + ".", theme::warning);
  if (drawing == Drawing::Strokes) {
    if (wideButton("Paint in this layer", "Takes up the brush.")) drafting.drawOnSelected();
    const bool hasStrokes = layer.settings.get<Strokes>("strokes").size() > 0;
    if (wideButton("Remove all strokes", "Undo brings them back.", false, hasStrokes))
      session.editor.set(layer.id(), "strokes", Strokes());
    return;
  }

  const std::size_t count = layer.settings.get<PathPoints>("points").size();
  if (count > 1 && layer.settings.text("kind") == "road") inspectRoad(session, layer, count);
  if (count > 1 && layer.settings.text("kind") == "river") inspectRiver(session, layer);
  if (drafting.isAdding()) {
    if (wideButton("Finish", "Or press Enter.")) drafting.take(nullptr);
  } else if (wideButton("Add points", "Goes on from its last point.")) {
    drafting.drawOnSelected();
  }
  if (const auto point = drafting.chosenPoint(); point && *point < count)
    inspectPoint(session, layer, *point);
}

}  // namespace skerry
