#include "ui/views/tool_palette.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <set>

#include "engine/core/text.h"
#include "engine/core/units.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

// In the order of drawingTools().
constexpr std::array toolIcons{Icon::Land,  Icon::Sea,  Icon::Range, Icon::Valley, Icon::Plateau,
                               Icon::Site,  Icon::Lake, Icon::River, Icon::Road,   Icon::Brush,
                               Icon::Paint, Icon::Solo, Icon::Select};

const Parameter& brushRadiusKey() {
  static const Parameter key =
      Parameter::distance("radius", 1, {0.1, 1e5}, "The keys [ and ] change it.").slider(1, 2000);
  return key;
}

bool toolButton(const std::string& name, Icon icon, bool isLit, bool showsName, double height) {
  const Touch touch = touchArea("tool:" + name, {availableWidth(), height});
  if (isLit || touch.hovered)
    fillBox(touch.box, isLit ? theme::accentWash : theme::fieldHovered, px(5));
  const Ink ink = isLit ? theme::accent : touch.hovered ? theme::text : theme::muted;
  Box box = touch.box;
  drawIcon(icon, centerOf(cut(box, Edge::Left, px(28))), ink);
  if (showsName)
    drawTextIn(box, name, isLit || touch.hovered ? theme::text : theme::muted, Font::Small);
  return touch.clicked;
}

void drawToolButtons(Drafting& drafting, const Box& view) {
  const std::span<const DrawingTool> tools = drawingTools();
  const bool showsNames = sizeOf(view).x > px(60);
  const double height = std::clamp<double>((sizeOf(view).y - px(24)) / 14, px(17), px(30));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  if (toolButton("Select", Icon::Pointer, !drafting.tool(), showsNames, height))
    drafting.take(nullptr);
  tooltip("Select  (Esc)", "Click something that you drew to reshape it.");
  for (std::size_t i = 0; i < tools.size(); ++i) {
    if (i == 0 || tools[i].name == "Site" || tools[i].name == "Sculpt") rule();
    const bool isLit = drafting.tool() == &tools[i];
    if (toolButton(tools[i].name, toolIcons.at(i), isLit, showsNames, height))
      drafting.take(isLit && !drafting.isAdding() ? nullptr : &tools[i]);
    tooltip(tools[i].name, tools[i].help);
  }
  ImGui::PopStyleVar();
}

void drawMaterialRow(Session& session) {
  std::string& material = session.drafting.brush.material;
  std::set<std::string> names{"dirt", "field", "grass", "gravel", "rock", "sand", "snow"};
  for (const Layer& layer : session.editor.recipe().layers) {
    const bool paints = layer.settings.has("material") &&
                        layer.settings.applies(layer.settings.parameter("material"));
    if (paints && !layer.settings.text("material").empty())
      names.insert(layer.settings.text("material"));
  }
  const double width = fieldLabel("Material", "Each gets a layer, where you can set its colour.");
  dropdown("brush.material", material, width, [&] {
    for (const std::string& name : names) {
      if (menuRow(name, {.checked = name == material})) material = name;
    }
    const auto typed = textField("New material", "", availableWidth(),
                                 {.hint = "Another name", .takeFocus = ImGui::IsWindowAppearing()});
    if (!typed || typed->empty()) return;
    material = *typed;
    ImGui::CloseCurrentPopup();
  });
}

void drawBrushControls(Session& session) {
  BrushChoices& brush = session.drafting.brush;
  const std::string& kind = session.drafting.tool()->kind;
  if (kind == "height") {
    constexpr std::array modes{StrokeMode::Raise, StrokeMode::Lower, StrokeMode::Flatten,
                               StrokeMode::Smooth, StrokeMode::Erase};
    const auto chosen =
        static_cast<int>(std::ranges::find(modes, brush.sculptMode) - modes.begin());
    const std::vector<std::string> labels{"Raise", "Lower", "Flatten", "Smooth", "Erase"};
    if (const auto mode = segmented(labels, chosen, availableWidth()))
      brush.sculptMode = modes[*mode];
  } else if (const auto mode = segmented({"Paint", "Erase"}, brush.erases, availableWidth())) {
    brush.erases = *mode == 1;
  }
  if (kind == "material") drawMaterialRow(session);
  const LandmarkPrefix prefix("brush.");
  numberRow(brushRadiusKey(), brush.radiusMetres);
  if (kind == "height" && brush.sculptMode <= StrokeMode::Lower) {
    numberRow(Parameter::distance("height", 1, {0.01, 1e5}, "How far one stroke moves the ground.")
                  .slider(0.1, 500),
              brush.heightMetres);
  }
  numberRow(Parameter::number("strength", 1, {0, 1}, "", "How much of its effect one stroke has."),
            brush.strength);
}

std::string toolHint(const Session& session) {
  const Drafting& drafting = session.drafting;
  const DrawingTool* tool = drafting.tool();
  if (!tool) {
    return drafting.shape() ? "Drag a point or the line · Right-click deletes a point · "
                              "Shift-drag moves it all"
                            : "";
  }
  if (tool->drawing() == Drawing::Strokes) {
    return std::string("Drag to paint · ") + commandKeyName +
           " does the opposite · Right-drag to pan" +
           (session.view == ViewKind::ThreeD ? ", with Shift to turn" : "");
  }
  if (drafting.isAdding()) return "Click to add points · Backspace takes one back · Enter finishes";
  if (tool->kind == "river") return "Click where the river rises, and then along its way down";
  return tool->drawing() == Drawing::Outline ? "Click points around the edge"
                                             : "Click points along the line";
}

}  // namespace

void dockToolPalette(Session& session, Box& view) {
  if (!session.showsPanels) return;
  const Box strip = cut(view, Edge::Left, px(sizeOf(view).x > px(640) ? 92 : 36));
  panel("tools", strip, {.ink = theme::bar, .padding = {px(4), px(6)}},
        [&] { drawToolButtons(session.drafting, strip); });
}

void drawToolCards(Session& session, const Box& view, double viewMetres) {
  Drafting& drafting = session.drafting;
  drafting.setViewMetres(viewMetres);
  if (drafting.tool() && drafting.tool()->drawing() == Drawing::Strokes) {
    // Under the view's own tool bar, if they would meet.
    const double top = px(sizeOf(view).x > px(620) ? 10 : 56);
    card("brush", view.low + Vec2{px(10), top}, {.width = px(310), .padding = 8},
         [&] { drawBrushControls(session); });
  }

  const std::string hint = toolHint(session);
  if (hint.empty() || textSize(hint, Font::Small).x + px(40) > sizeOf(view).x) return;
  const Vec2 foot{centerOf(view).x, view.high.y - px(44)};
  const Box box = card("tool hint", foot, {.alignment = {0.5, 1}}, [&] {
    drawText(centerOf(reserve(textSize(hint, Font::Small) + Vec2{px(8), 0})), align::center, hint,
             drafting.tool() ? theme::warning : theme::muted, Font::Small);
  });
  markLandmark("tool hint", box);
}

bool takeDrawingKey(Session& session, const Input& input) {
  Drafting& drafting = session.drafting;
  if (session.atBench() || session.view == ViewKind::Compare) return false;
  const bool ends = input.pressed({GLFW_KEY_ESCAPE}) || input.pressed({GLFW_KEY_ENTER});
  if (ends && (drafting.tool() || drafting.chosenPoint())) {
    drafting.take(nullptr);
    return true;
  }
  if (input.pressed({GLFW_KEY_BACKSPACE}) || input.pressed({GLFW_KEY_DELETE})) {
    std::optional<std::size_t> point = drafting.chosenPoint();
    const std::size_t count =
        drafting.shape() ? drafting.shape()->settings.get<PathPoints>("points").size() : 0;
    if (drafting.isAdding() && count > 0) point = count - 1;
    if (point) drafting.removePoint(*point);
    return point.has_value();
  }
  const bool grows = input.pressed({GLFW_KEY_RIGHT_BRACKET});
  if (!drafting.tool() || !(grows || input.pressed({GLFW_KEY_LEFT_BRACKET}))) return false;
  const double radius = drafting.brush.radiusMetres * (grows ? 1.25 : 0.8);
  drafting.brush.radiusMetres = std::clamp(roundedTo(radius, radius / 10),
                                           brushRadiusKey().range.low, brushRadiusKey().range.high);
  return true;
}

}  // namespace skerry
