#include "ui/panels/recipe_panel.h"

#include <algorithm>
#include <limits>

#include "engine/core/units.h"
#include "ui/charts/charts.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/layer_list.h"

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
  session.drafting.drawOnSelected();
}

void drawLayersHeading(Session& session) {
  const double addWidth = buttonWidth("Add", Icon::Add);
  drawTextIn(reserve({availableWidth() - addWidth - controlHeight(), controlHeight()}), "Layers",
             theme::text, Font::Bold);
  ImGui::SameLine(0, 0);
  session.commands.drawButton(Action::NewFolder, Icon::NewFolder);
  ImGui::SameLine(0, 0);
  const bool clicked = button("Add", {.kind = ButtonKind::Quiet, .icon = Icon::Add});
  popup("Add layer", clicked, px(550), [&] {
    for (const LayerType& type : layerTypes()) {
      if (menuRow(displayName(type.name), {.note = type.summary})) addLayerInView(session, type);
    }
  });
}

}  // namespace

void drawRecipePanel(Session& session, const Box& box) {
  Box rest = box;
  const double headHeight = 3 * controlHeight() + px(34);
  panel("recipe", cut(rest, Edge::Top, headHeight), {.padding = {px(14), px(12)}}, [&] {
    if (button("New", {.icon = Icon::File, .width = std::floor(availableWidth() * 0.44)})) {
      session.commands.request(Action::New);
    }
    ImGui::SameLine(0, px(6));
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
