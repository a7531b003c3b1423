#include "ui/panels/layer_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "document/layer_edits.h"
#include "document/layer_rows.h"
#include "document/layer_subtitle.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

constexpr double listRowHeight = 38;
constexpr double folderIndent = 14;

/// What one frame draws. It is a copy, because a click on a row may edit the recipe.
struct ShownList {
  Recipe recipe;
  std::vector<LayerRow> rows;
  Box firstRow;
};

Box nextRowBox() {
  return boxAt(fromIm(ImGui::GetCursorScreenPos()), {availableWidth(), px(listRowHeight)});
}

void drawRowPlate(const Box& row, bool selected) {
  const bool hovered = ImGui::IsWindowHovered() && contains(row, pointerPosition());
  if (selected || hovered) fillBox(row, selected ? theme::accentWash : theme::hover, px(6));
}

void drawRowText(Box box, std::string_view title, std::string_view subtitle, Ink ink,
                 Font font = Font::Body) {
  cut(box, Edge::Top, px(3));
  drawTextIn(cut(box, Edge::Top, px(18)), title, ink, font);
  drawTextIn(cut(box, Edge::Top, px(14)), subtitle, ink == theme::text ? theme::muted : ink,
             Font::Small);
}

/// Returns whether it was clicked.
bool muteButton(const std::string& name, bool enabled) {
  const Touch touch = touchArea(name, {px(34), px(listRowHeight)});
  const Ink resting = enabled ? theme::muted : theme::faint;
  drawIcon(enabled ? Icon::Visible : Icon::Hidden, centerOf(touch.box),
           touch.hovered ? theme::text : resting);
  tooltip(enabled ? "Mute" : "Unmute");
  ImGui::SameLine(0, 0);
  return touch.clicked;
}

void drawWorldRow(Session& session) {
  const Touch touch = touchArea("World", {availableWidth(), px(listRowHeight)});
  if (touch.clicked) session.editor.select("");
  Box box = touch.box;
  drawRowPlate(box, !session.editor.selectedLayer());
  drawIcon(Icon::World, centerOf(cut(box, Edge::Left, px(34))), theme::muted);
  drawRowText(box, "World", "Sea level, heights, region", theme::text);
}

/// Shows where a dragged row would land, and moves its layers there on release. Returns whether
/// this press of the button has been a drag.
bool dragListRow(Session& session, const ShownList& list, std::size_t index, const Touch& touch) {
  bool& dragged = Gui::current().memory().dragged;
  if (touch.pressed) dragged = false;
  if (touch.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(6))) dragged = true;
  if (!dragged || !(touch.held || ImGui::IsItemDeactivated())) return false;

  const LayerRow& row = list.rows[index];
  const Box& first = list.firstRow;
  const double pitch = sizeOf(first).y + ImGui::GetStyle().ItemSpacing.y;
  const RowDrop drop = rowDrop(list.rows, index, (pointerPosition().y - first.low.y) / pitch);
  if (!touch.held) {
    const std::string name = row.isHeading ? row.folder : list.recipe.layers[row.layers.first].id();
    session.editor.edit("Move " + name, [&](Recipe& recipe) {
      moveLayersTo(recipe, row.layers, drop.gap, drop.folder);
    });
    return true;
  }

  const bool goesInside = !row.isHeading && !drop.folder.empty();
  const double y = first.low.y + pitch * static_cast<double>(drop.row);
  ImDrawList& marks = *ImGui::GetForegroundDrawList();
  if (drop.isOntoRow) {
    marks.AddRect(im({first.low.x, y}), im({first.high.x, y + sizeOf(first).y}), theme::accent,
                  px(6), 0, px(2));
  } else {
    marks.AddLine(im({first.low.x + px(goesInside ? 2 * folderIndent : 4), y - px(1)}),
                  im({first.high.x - px(4), y - px(1)}), theme::accent, px(2));
  }
  return true;
}

bool isBlamed(const Editor& editor, const Layer& layer) {
  return editor.problem().find("(\"" + layer.id() + "\")") != std::string::npos;
}

bool isSelected(const Editor& editor, const Layer& layer) {
  return editor.selectedLayer() && editor.selectedLayer()->id() == layer.id();
}

void scrollIntoSight(const Box& row) {
  const double top = ImGui::GetWindowPos().y;
  const double below = std::max(row.high.y - top - ImGui::GetWindowHeight(), 0.0);
  const double move = row.low.y < top ? row.low.y - top : below;
  if (move == 0) return;
  ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(move));
  requestFrame();
}

void drawLayerRow(Session& session, const ShownList& list, std::size_t index) {
  Editor& editor = session.editor;
  const Layer& layer = list.recipe.layers[list.rows[index].layers.first];
  const std::string& id = layer.id();
  const bool selected = isSelected(editor, layer);
  const bool solo = editor.soloLayer() && editor.soloLayer()->id() == id;
  if (!layer.folder().empty()) {
    const Box indent = reserve({px(folderIndent), px(listRowHeight)});
    const double x = indent.high.x - px(4);
    fillBox({{x, indent.low.y - px(2)}, {x + px(1), indent.high.y}}, theme::fieldChosen);
    ImGui::SameLine(0, 0);
  }
  const Box row = nextRowBox();
  drawRowPlate(row, selected);
  if (selected && session.listShows != id) scrollIntoSight(row);
  if (muteButton("mute:" + id, layer.enabled())) editor.set(id, "enabled", !layer.enabled());

  const Touch body = touchArea("layer:" + id, {availableWidth() - px(30), sizeOf(row).y});
  const bool wantsMenu = body.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  if (body.clicked || wantsMenu) editor.select(id);
  if (body.doubleClicked) session.commands.request(Action::RenameLayer);
  dragListRow(session, list, index, body);
  const std::string subtitle = layerSubtitle(list.recipe, layer);
  const bool showsSolo = solo || selected || contains(row, pointerPosition());
  const Box text{body.box.low, showsSolo ? body.box.high : row.high};
  if (textSize(subtitle, Font::Small).x > sizeOf(text).x) tooltip(subtitle);
  const Ink ink = layer.enabled() ? theme::text : theme::faint;
  drawRowText(text, layerTitle(layer), subtitle, isBlamed(editor, layer) ? theme::error : ink);

  ImGui::SameLine(0, 0);
  const Touch soloButton = touchArea("solo:" + id, {px(30), sizeOf(row).y});
  if (showsSolo) {
    const Ink idle = soloButton.hovered ? theme::text : theme::faint;
    drawIcon(Icon::Solo, centerOf(soloButton.box), solo ? theme::warning : idle);
  }
  tooltip(solo ? "Stop solo" : "Solo", "Shows this layer's work alone. Exports ignore it.");
  if (soloButton.clicked) editor.toggleSolo(id);
  popup(
      "layer " + id, wantsMenu, px(250), [&] { session.commands.drawMenu("Layer"); }, true);
}

void drawFolderNameField(Session& session, const std::string& name) {
  FolderRenaming& renaming = session.folderRenaming;
  const Box box = nextRowBox();
  ImGui::BeginGroup();
  placeNext({box.low.x, centerOf(box).y - controlHeight() / 2});
  const auto typed = textField("Folder name", name, sizeOf(box).x - px(4),
                               {.takeFocus = renaming.framesLeft == FolderRenaming::focusFrames});
  renaming.framesLeft = ImGui::IsItemActive() ? 1 : renaming.framesLeft - 1;
  if (!ImGui::IsItemActive()) requestFrame();
  ImGui::EndGroup();
  if (!typed) return;
  session.editor.edit("Rename " + name, [&](Recipe& recipe) {
    renameFolder(recipe, name, *typed);
    if (session.foldedFolders.erase(name) > 0) session.foldedFolders.insert(*typed);
  });
}

void drawFolderRow(Session& session, const ShownList& list, std::size_t index) {
  Editor& editor = session.editor;
  const LayerRow& row = list.rows[index];
  const std::string& name = row.folder;
  const std::span layers =
      std::span(list.recipe.layers).subspan(row.layers.first, row.layers.end - row.layers.first);
  const auto hides = [&](bool (*holds)(const Editor&, const Layer&)) {
    return row.isFolded && std::any_of(layers.begin(), layers.end(),
                                       [&](const Layer& layer) { return holds(editor, layer); });
  };
  const bool enabled = isFolderEnabled(list.recipe, name);
  const auto toggleMute = [&] {
    editor.edit((enabled ? "Mute " : "Unmute ") + name,
                [&](Recipe& recipe) { enableFolder(recipe, name, !enabled); });
  };
  drawRowPlate(nextRowBox(), hides(isSelected));
  if (muteButton("mute folder:" + name, enabled)) toggleMute();

  FolderRenaming& renaming = session.folderRenaming;
  const bool isRenaming = renaming.framesLeft > 0 && renaming.layerId == layers[0].id();
  if (isRenaming) return drawFolderNameField(session, name);

  const Touch body = touchArea("folder:" + name, {availableWidth(), px(listRowHeight)});
  const bool wantsMenu = body.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
  const bool dragged = dragListRow(session, list, index, body);
  if (body.clicked && !dragged && session.foldedFolders.erase(name) == 0) {
    session.foldedFolders.insert(name);
  }
  Box box = body.box;
  drawIcon(row.isFolded ? Icon::Collapsed : Icon::Expanded, centerOf(cut(box, Edge::Right, px(30))),
           body.hovered ? theme::text : theme::muted);
  const Ink ink = enabled ? theme::text : theme::faint;
  drawRowText(box, name,
              fmt::format("Folder · {} layer{}", layers.size(), layers.size() > 1 ? "s" : ""),
              hides(isBlamed) ? theme::error : ink, Font::Bold);

  const auto menu = [&] {
    if (menuRow("Rename folder")) renaming = {layers[0].id(), FolderRenaming::focusFrames};
    if (menuRow(enabled ? "Mute folder" : "Unmute folder")) toggleMute();
    if (menuRow("Dissolve folder", {.note = "Keeps its layers"})) {
      editor.edit("Dissolve " + name, [&](Recipe& recipe) { dissolveFolder(recipe, name); });
    }
  };
  popup("folder", wantsMenu, px(250), menu, true);
}

}  // namespace

void drawLayerList(Session& session) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, px(2)));
  drawWorldRow(session);
  const Recipe& recipe = session.editor.recipe();
  const ShownList list{recipe, layerRows(recipe, session.foldedFolders), nextRowBox()};
  const std::string selected =
      session.editor.selectedLayer() ? session.editor.selectedLayer()->id() : "";
  for (std::size_t i = 0; i < list.rows.size(); ++i) {
    const LayerRow& row = list.rows[i];
    if (!row.isHeading) {
      drawLayerRow(session, list, i);
      continue;
    }
    // A folder whose layers lie apart has a heading for each run.
    ImGui::PushID(list.recipe.layers[row.layers.first].id().c_str());
    drawFolderRow(session, list, i);
    ImGui::PopID();
  }
  session.listShows = selected;
  // Room to drop a layer below the last folder.
  addSpace(px(20));
  ImGui::PopStyleVar();
  if (list.rows.empty()) paragraph("Add a noise layer to begin.", theme::faint, Font::Small);
}

}  // namespace skerry
