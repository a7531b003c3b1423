#include "ui/panels/recipe_panel.h"

#include <algorithm>
#include <limits>

#include "document/layer_edits.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "ui/charts/charts.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

void drawSeedRow(Session& session) {
  static const Parameter seed =
      Parameter::integer("seed", 0, {0, std::numeric_limits<std::uint32_t>::max()},
                         "Another seed gives another world of the same kind.");
  drawTextIn(reserve({px(40), controlHeight()}), "Seed", theme::muted);
  ImGui::SameLine();
  const double width = availableWidth() - 2 * controlHeight() - px(4);
  if (const auto typed = numberField(seed, session.editor.recipe().seed, width, false)) {
    session.editor.setSeed(static_cast<std::uint32_t>(*typed));
  }
  ImGui::SameLine(0, px(4));
  session.commands.drawButton(Action::RandomSeed, Icon::Dice);
  ImGui::SameLine(0, 0);
  session.commands.drawButton(Action::BrowseSeeds, Icon::Grid);
}

void addLayerInView(Session& session, const LayerType& type) {
  const MapCamera& camera = session.camera;
  const Vec2 size = camera.sizePixels() * camera.metresPerPixel();
  session.editor.addLayer(type, camera.center(), std::min(size.x, size.y));
}

void drawLayersHeading(Session& session) {
  const double addWidth = buttonWidth("Add", Icon::Add);
  drawTextIn(reserve({availableWidth() - addWidth, controlHeight()}), "Layers", theme::text,
             Font::Bold);
  ImGui::SameLine(0, 0);
  const bool clicked = button("Add", {.kind = ButtonKind::Quiet, .icon = Icon::Add});
  popup("Add layer", clicked, px(480), [&] {
    for (const LayerType& type : layerTypes()) {
      if (menuRow(displayName(type.name), {.note = type.summary})) addLayerInView(session, type);
    }
  });
}

void drawRowPlate(const Box& row, bool selected) {
  const bool hovered = ImGui::IsWindowHovered() && contains(row, pointerPosition());
  if (selected || hovered) fillBox(row, selected ? theme::accentWash : theme::hover, px(6));
}

void drawRowText(Box box, std::string_view title, std::string_view subtitle, Ink ink) {
  cut(box, Edge::Top, px(3));
  drawTextIn(cut(box, Edge::Top, px(18)), title, ink);
  drawTextIn(cut(box, Edge::Top, px(14)), subtitle, ink == theme::text ? theme::muted : ink,
             Font::Small);
}

void drawWorldRow(Session& session) {
  const Touch touch = touchArea("World", {availableWidth(), px(38)});
  if (touch.clicked) session.editor.select("");
  Box box = touch.box;
  drawRowPlate(box, !session.editor.selectedLayer());
  drawIcon(Icon::World, centerOf(cut(box, Edge::Left, px(34))), theme::muted);
  drawRowText(box, "World", "Sea level, heights, region", theme::text);
}

std::string layerSubtitle(const Layer& layer) {
  std::string text = displayName(layer.type->name);
  const Settings& settings = layer.settings;
  const auto mainChoice = std::find_if(
      settings.table().begin(), settings.table().end(), [](const Parameter& parameter) {
        return parameter.type == ParameterType::Choice && parameter.name != "blend" &&
               parameter.group.empty();
      });
  if (mainChoice != settings.table().end()) {
    text += " · " + displayName(settings.text(mainChoice->name));
  }
  if (settings["output"] != settings.parameter("output").defaultValue) {
    text += " → " + settings.text("output");
  }
  if (!settings.text("mask").empty()) text += ", in " + settings.text("mask");
  return text;
}

/// Shows where a dragged row would land, and moves the layer there on release.
void dragLayerRow(Session& session, const Touch& touch, const Layer& layer, std::size_t index) {
  bool& dragged = Gui::current().memory().dragged;
  if (touch.pressed) dragged = false;
  if (touch.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(6))) dragged = true;
  if (!dragged || !(touch.held || ImGui::IsItemDeactivated())) return;

  const double pitch = sizeOf(touch.box).y + ImGui::GetStyle().ItemSpacing.y;
  const double top = touch.box.low.y - pitch * static_cast<double>(index);
  const auto count = static_cast<double>(session.editor.recipe().layers.size());
  const double place = std::clamp(std::floor((pointerPosition().y - top) / pitch), 0.0, count - 1);
  const auto target = static_cast<std::size_t>(place);
  if (!touch.held) {
    session.editor.reorderLayer(layer.id(), target);
  } else if (target != index) {
    const auto y = static_cast<float>(top + pitch * (place + (target > index ? 1 : 0)) - px(1));
    ImGui::GetForegroundDrawList()->AddLine(im({touch.box.low.x - px(30), y}),
                                            im({touch.box.high.x + px(26), y}), theme::accent,
                                            px(2));
  }
}

void drawLayerRow(Session& session, const Layer& layer, std::size_t index) {
  Editor& editor = session.editor;
  const std::string& id = layer.id();
  const bool selected = editor.selectedLayer() && editor.selectedLayer()->id() == id;
  const bool solo = editor.soloLayer() && editor.soloLayer()->id() == id;
  const Box row = boxAt(fromIm(ImGui::GetCursorScreenPos()), {availableWidth(), px(38)});
  drawRowPlate(row, selected);

  const Touch mute = touchArea("mute:" + id, {px(34), sizeOf(row).y});
  const Ink resting = layer.enabled() ? theme::muted : theme::faint;
  drawIcon(layer.enabled() ? Icon::Visible : Icon::Hidden, centerOf(mute.box),
           mute.hovered ? theme::text : resting);
  tooltip(layer.enabled() ? "Mute" : "Unmute");
  if (mute.clicked) editor.set(id, "enabled", !layer.enabled());

  ImGui::SameLine(0, 0);
  const Touch body = touchArea("layer:" + id, {availableWidth() - px(30), sizeOf(row).y});
  const bool wantsMenu = body.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (body.clicked || wantsMenu) editor.select(id);
  if (body.doubleClicked) session.commands.request(Action::RenameLayer);
  dragLayerRow(session, body, layer, index);
  const bool blamed = editor.problem().find("(\"" + id + "\")") != std::string::npos;
  const Ink ink = layer.enabled() ? theme::text : theme::faint;
  drawRowText(body.box, layerTitle(layer), layerSubtitle(layer), blamed ? theme::error : ink);

  ImGui::SameLine(0, 0);
  const Touch soloButton = touchArea("solo:" + id, {px(30), sizeOf(row).y});
  if (solo || selected || contains(row, pointerPosition())) {
    const Ink idle = soloButton.hovered ? theme::text : theme::faint;
    drawIcon(Icon::Solo, centerOf(soloButton.box), solo ? theme::warning : idle);
  }
  tooltip(solo ? "Stop solo" : "Solo", "Shows this layer's work alone. Exports ignore it.");
  if (soloButton.clicked) editor.toggleSolo(id);
  popup(
      "layer " + id, wantsMenu, px(230), [&] { session.commands.drawMenu("Layer"); }, true);
}

void drawLayerList(Session& session) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, px(2)));
  drawWorldRow(session);
  // A copy, because a click on a row may edit the recipe.
  const std::vector<Layer> layers = session.editor.recipe().layers;
  for (std::size_t i = 0; i < layers.size(); ++i) drawLayerRow(session, layers[i], i);
  ImGui::PopStyleVar();
  if (layers.empty()) paragraph("Add a noise layer to begin.", theme::faint, Font::Small);
}

}  // namespace

void drawRecipePanel(Session& session, const Box& box) {
  Box rest = box;
  const double headHeight = 3 * controlHeight() + px(34);
  panel("recipe", cut(rest, Edge::Top, headHeight), {.padding = {px(14), px(12)}}, [&] {
    if (button("Presets", {.icon = Icon::Gallery, .width = availableWidth()})) {
      session.commands.request(Action::Presets);
    }
    drawSeedRow(session);
    drawLayersHeading(session);
  });
  panel("histogram", cut(rest, Edge::Bottom, px(132)), {.padding = {px(14), px(8)}},
        [&] { drawHistogram(session); });
  panel("layers", rest, {.padding = {px(6), 0}, .scrolls = true}, [&] { drawLayerList(session); });
}

}  // namespace skerry
