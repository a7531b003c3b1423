#include "ui/panels/inspector.h"

#include <utility>

#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/drawing_inspector.h"
#include "ui/panels/settings_form.h"

namespace skerry {
namespace {

/// A level site is usually wanted at the height that the ground already has.
void offerGroundLevel(Session& session, const Layer& layer) {
  const auto levelKey = layer.type->footprint.groundLevelKey;
  const std::string key = levelKey ? levelKey(layer.settings) : "";
  if (key.empty()) return;
  Editor& editor = session.editor;
  const double* ground = session.groundUnderSite.ask(
      hashOf(editor.document().version(), layer.id()), editor.groundUnder(layer));
  if (!ground) return;
  const double level = std::round(*ground);
  const bool clicked =
      button("Level with the ground",
             {.width = availableWidth() - px(22), .enabled = level != layer.settings.number(key)});
  tooltip("Sets the " + lowerCase(displayName(key)) + " to " + formatQuantity(level, "m") +
          ", the median of the site.");
  if (clicked && session.groundUnderSite.current()) editor.set(layer.id(), key, level);
}

void inspectLayer(Session& session, const Layer& layer) {
  ImGui::PushID(layer.id().c_str());
  drawTextIn(reserve({availableWidth() - 2 * controlHeight(), controlHeight()}),
             displayName(layer.type->name), theme::text, Font::Title);
  ImGui::SameLine(0, 0);
  session.commands.drawButton(Action::DuplicateLayer, Icon::Copy);
  ImGui::SameLine(0, 0);
  session.commands.drawButton(Action::DeleteLayer, Icon::Delete);
  paragraph(layer.type->summary, theme::muted, Font::Small);
  addSpace(px(8));

  const double width =
      fieldLabel("Name",
                 "Only a name: the id, which --set uses and which seeds the layer, stays \"" +
                     layer.id() + "\".",
                 px(22));
  const auto label = textField(
      "label", layer.settings.text("label"), width,
      {.hint = displayName(layer.id()), .takeFocus = std::exchange(session.renaming, false)});
  if (label) session.editor.set(layer.id(), "label", *label);
  ImGui::PopID();
  drawSettingsForm(session, layer.id(), layer.settings, [&] {
    offerGroundLevel(session, layer);
    inspectDrawing(session, layer);
    if (!session.editor.terrain()) return;
    for (const FileWarning& warning : session.editor.wholePlan().warnings()) {
      if (warning.layerId == layer.id()) remark(Icon::Warning, warning.text, theme::warning);
    }
  });
}

void inspectWorld(Session& session) {
  drawTextIn(reserve({availableWidth(), controlHeight()}), "World", theme::text, Font::Title);
  paragraph("The sea, and the range of heights that 16-bit exports span.", theme::muted,
            Font::Small);
  addSpace(px(8));
  drawSettingsForm(session, "world", Settings(session.editor.recipe().world));
  for (const std::string& warning : periodWarnings(session.editor.recipe())) {
    remark(Icon::Warning, warning, theme::warning);
  }

  if (!foldingHeading("Export region")) return;
  drawSettingsForm(session, "region", Settings(session.editor.recipe().region));
  if (button("Use this view", {.icon = Icon::Frame, .width = availableWidth()})) {
    session.commands.request(Action::SetRegionToView);
  }
  paragraph("You can also drag its label and its corners on the map.", theme::faint, Font::Small);
}

}  // namespace

void drawInspector(Session& session, const Box& box) {
  panel("inspector", box, {.padding = {px(14), px(12)}, .scrolls = true}, [&] {
    if (const Layer* selected = session.editor.selectedLayer()) {
      inspectLayer(session, Layer(*selected));
    } else {
      inspectWorld(session);
    }
  });
}

}  // namespace skerry
