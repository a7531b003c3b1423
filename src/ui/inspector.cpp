#include "ui/inspector.h"

#include <utility>

#include "editor/units.h"
#include "ui/fields.h"
#include "ui/settings_form.h"
#include "ui/surfaces.h"

namespace skerry {
namespace {

void inspectLayer(Session& session, const Layer& layer) {
  ImGui::PushID(layer.id().c_str());
  drawTextIn(reserve({availableWidth() - 2 * controlHeight(), controlHeight()}),
             displayName(layer.type->name), theme::text, Font::Title);
  ImGui::SameLine(0, 0);
  session.commands.drawButton("Duplicate layer", Icon::Copy);
  ImGui::SameLine(0, 0);
  session.commands.drawButton("Delete layer", Icon::Delete);
  paragraph(layer.type->summary, theme::muted, Font::Small);
  addSpace(px(8));

  const double width =
      fieldLabel("Name",
                 "Only a name: the id, which --set uses and which seeds the layer, stays \"" +
                     layer.id() + "\".",
                 px(22));
  const auto label =
      textField("label", layer.settings.text("label"), width,
                {.hint = layer.id(), .takeFocus = std::exchange(session.renaming, false)});
  if (label) session.editor.set(layer.id(), "label", *label);
  ImGui::PopID();
  drawSettingsForm(session, layer.id(), layer.settings);
}

void inspectWorld(Session& session) {
  drawTextIn(reserve({availableWidth(), controlHeight()}), "World", theme::text, Font::Title);
  paragraph("The sea, and the range of heights that 16-bit exports span.", theme::muted,
            Font::Small);
  addSpace(px(8));
  drawSettingsForm(session, "world", Settings(session.editor.recipe().world));

  if (!foldingHeading("Export region")) return;
  drawSettingsForm(session, "region", Settings(session.editor.recipe().region));
  if (button("Set to the view", {.icon = Icon::Frame, .width = availableWidth()})) {
    session.commands.request("Set region to view");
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
