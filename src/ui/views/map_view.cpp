#include "ui/views/map_view.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "ui/charts/charts.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"
#include "ui/views/tool_palette.h"

namespace skerry {
namespace {

void drawShadingRows(MapStyle& style) {
  static const Parameter sun = Parameter::number(
      "light_from", 0, {0, 360}, "°", "Where the light comes from, clockwise from north.");
  static const Parameter relief =
      Parameter::number("relief", 0, {0, 20}, "", "How strongly slopes are shaded.").slider(0, 4);
  ImGui::Indent(px(8));
  numberRow(sun, style.sunAzimuthDegrees);
  numberRow(relief, style.relief);
  ImGui::Unindent(px(8));
}

GroundSurface surfaceOf(const MapFrame& frame) {
  return {.box = frame.box,
          .toScreen = [frame](Vec2 metres) { return std::optional(frame.toScreen(metres)); },
          .toGround = [frame](Vec2 screen) { return std::optional(frame.toWorld(screen)); }};
}

}  // namespace

ViewStatus MapView::draw(Session& session, const Box& box) {
  Box mapBox = box;
  dockToolPalette(session, mapBox);
  std::optional<Vec2> sectionMark;
  // The chart waits for the end of the first drag, so that the map holds still under it.
  if (line_ && !awaitsSection_)
    sectionMark = drawSection(session, cut(mapBox, Edge::Bottom, px(170)));
  panel("map", mapBox, {.ink = 0}, [&] { drawMap(session, mapBox, sectionMark); });
  drawToolbar(session, mapBox);
  drawToolCards(session, mapBox, session.camera.metresPerPixel() * sizeOf(mapBox).y);
  return {stream_.caughtUp(), stream_.complete(), stream_.error()};
}

void MapView::toggleSection() {
  awaitsSection_ = !awaitsSection_ && !line_;
  line_.reset();
}

void MapView::drawMap(Session& session, const Box& box, std::optional<Vec2> sectionMark) {
  const Touch touch = touchArea("view", sizeOf(box), true);
  const MapFrame before{session.camera, box};
  if (awaitsSection_ && touch.pressed && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const Vec2 start = clampedToWorld(before.toWorld(pointerPosition()));
    line_ = {start, start};
    drag_.grab("section.to");
  }
  const bool holdsHandle = drag_.update(handles(session), before, touch) ||
                           (!awaitsSection_ && pointer_.update(session, surfaceOf(before), touch));
  if (awaitsSection_ && line_ && !holdsHandle) {
    awaitsSection_ = line_->from == line_->to;
    if (awaitsSection_) line_.reset();
  }
  if (awaitsSection_ && Gui::current().input().pressed({GLFW_KEY_ESCAPE})) toggleSection();

  const MapFrame frame = steerMap(session, box, touch, !holdsHandle);
  TileView view = tileViewOf(frame.camera);
  view.renderDistance = showsChunks_ ? static_cast<int>(renderDistance_) : 0;
  session.editor.update();
  const MapScene scene = streamScene(stream_, *session.editor.terrain(), session.style, view,
                                     Gui::current().nowSeconds());
  drawMapScene(session, "map", scene, box);

  if (session.style.mode == MapMode::Color) scatter_.draw(session, frame);
  overlays_.draw(session, frame);
  if (showsRegion_) drawRegionOutline(session, frame);
  if (showsChunks_) {
    drawChunkOverlay(stream_, view, frame);
    drawChunkCard(box, view);
  }
  drawLayerOutline(session, frame);
  pointer_.draw(session, surfaceOf(frame), touch);
  if (line_) drawMapLine(frame, line_->from, line_->to, theme::warning, px(2));
  if (sectionMark) fillDisc(frame.toScreen(*sectionMark), px(4), theme::white);
  drag_.draw(handles(session), frame, touch);
  drawMapKeys(session, scene, box);
  if (awaitsSection_ && !line_) {
    drawTag({centerOf(box).x, box.high.y - px(48)}, {0.5, 1}, "Drag a line across the map",
            theme::warning);
  }
}

std::vector<MapHandle> MapView::handles(Session& session) {
  std::vector<MapHandle> all;
  if (!session.drafting.tool()) {
    if (showsRegion_) addRegionHandles(session, all);
    addLayerHandles(session, all);
  }
  if (!line_) return all;
  for (const auto& [name, end] :
       {std::pair{"section.from", &line_->from}, {"section.to", &line_->to}}) {
    all.push_back({.name = name,
                   .position = *end,
                   .moveTo = [point = end](Vec2 place) { *point = place; },
                   .ink = end == &line_->from ? theme::white : theme::warning});
  }
  return all;
}

void MapView::drawToolbar(Session& session, const Box& box) {
  card("map toolbar", {box.high.x - px(10), box.low.y + px(10)}, {.alignment = {1, 0}}, [&] {
    drawModeMenu(session);
    if (fitsOneToolbarRow(box)) ImGui::SameLine(0, px(4));
    const bool clicked = iconButton("Overlays", Icon::Layers);
    tooltip("Overlays and shading");
    popup("Overlays", clicked, px(240), [&] { drawOverlayMenu(session); });
    ImGui::SameLine(0, px(2));
    session.commands.drawButton(Action::CrossSection, Icon::Section, awaitsSection_ || line_);
    ImGui::SameLine(0, px(2));
    session.commands.drawButton(Action::GoTo, Icon::Place);
    ImGui::SameLine(0, px(2));
    session.commands.drawButton(Action::FrameRegion, Icon::Frame);
  });
}

void MapView::drawOverlayMenu(Session& session) {
  const auto row = [](const std::string& label, bool& flag, bool enabled = true) {
    if (menuRow(label, {.checked = flag, .enabled = enabled, .keepsMenuOpen = true})) flag = !flag;
  };
  drawStyleRows(session.style);
  row("Export region", showsRegion_);
  row("Chunks", showsChunks_);
  row("Trees and rocks", scatter_.shown,
      session.style.mode == MapMode::Color && !session.editor.wholePlan().scatters().empty());
  overlays_.drawMenuRows(session);
  rule();
  menuHeading("Shading");
  drawShadingRows(session.style);
}

void MapView::drawChunkCard(const Box& box, const TileView& view) {
  static const Parameter distance = Parameter::integer(
      "distance", 0, {1, 16}, "The render distance, in chunks. Those beyond it are not made.");
  card("chunks", {box.high.x - px(10), box.low.y + px(90)},
       {.alignment = {1, 0}, .width = px(220), .padding = 10}, [&] {
         heading("Chunks of " + formatQuantity(Chunk{view.level()}.sizeMetres(), "m"));
         const std::size_t wanted = stream_.visibleChunks().size();
         paragraph(fmt::format("{} of {} in reach are loaded\n{} kept, in {} MB",
                               wanted - stream_.missingCount(), wanted, stream_.cachedCount(),
                               stream_.cachedBytes() >> 20),
                   theme::muted, Font::Small);
         numberRow(distance, renderDistance_);
       });
}

std::optional<Vec2> MapView::drawSection(Session& session, const Box& box) {
  const SectionLine line = *line_;
  if (session.shown && line.from != line.to) {
    section_.ask(hashOf(session.shown->key, line.from.x, line.from.y, line.to.x, line.to.y),
                 [terrain = *session.shown, line] { return crossSection(terrain, line); });
  }
  panel("section", box, {.ink = theme::bar, .padding = {px(12), px(6)}}, [&] {
    drawTextIn(reserve({availableWidth() - controlHeight(), controlHeight()}),
               "Cross-section, " + formatQuantity(length(line.to - line.from), "m"), theme::text,
               Font::Bold);
    ImGui::SameLine(0, 0);
    if (iconButton("Close section", Icon::Close)) toggleSection();
    if (section_.latest()) session.pointedAt = drawSectionChart(*section_.latest());
  });
  return session.pointedAt;
}

}  // namespace skerry
