#include "ui/views/compare_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "document/layer_edits.h"
#include "engine/core/units.h"
#include "engine/recipe/presets.h"
#include "ui/dialogs/file_browser.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

LoadedRecipe revisionOf(const Document& document, std::size_t index) {
  const Revision& revision = document.history()[index];
  return {.recipe = revision.recipe,
          .folder = document.folder(),
          .name = index == 0 ? "As opened" : fmt::format("Step {}: {}", index, revision.label)};
}

void drawFigure(std::string_view label, std::string_view value, double width) {
  Box box = reserve({width, px(17)});
  drawTextIn(cut(box, Edge::Left, px(104)), label, theme::muted, Font::Small);
  drawTextIn(box, value, theme::text, Font::Small);
}

}  // namespace

ViewStatus CompareView::draw(Session& session, const Box& box) {
  if (comparer_.subject() == CompareSubject::Recipes && !std::exchange(choseRecipes_, true)) {
    const Document& document = session.editor.document();
    comparer_.pin(0, revisionOf(document, document.position() - (document.canUndo() ? 1 : 0)));
  }
  Box rest = box;
  const double rows = comparer_.subject() == CompareSubject::Recipes ? 2 : 1;
  panel("compare toolbar", cut(rest, Edge::Top, rows * (controlHeight() + px(6)) + px(10)),
        {.ink = theme::bar, .padding = {px(10), px(8)}}, [&] { drawToolbar(session); });
  const Box results = cut(rest, Edge::Bottom, px(138));
  panel("compare", rest, {.ink = theme::backdrop}, [&] { drawPictures(session, rest); });
  panel("compare results", results, {.ink = theme::bar, .padding = {px(12), px(10)}},
        [&] { drawResults(session); });
  return {comparer_.complete(), comparer_.complete(), comparer_.error()};
}

void CompareView::drawToolbar(Session& session) {
  if (const auto subject =
          segmented({"CPU and GPU", "Two recipes"}, static_cast<int>(comparer_.subject()))) {
    comparer_.setSubject(static_cast<CompareSubject>(*subject));
    if (comparer_.subject() != static_cast<CompareSubject>(*subject)) {
      session.editor.notices().complain("There is no GPU to compare with: " +
                                        session.editor.processors().gpuProblem);
    }
  }
  ImGui::SameLine(0, px(10));
  if (const auto layout =
          segmented({"Side by side", "Wipe", "Difference"}, static_cast<int>(layout_))) {
    layout_ = static_cast<Layout>(*layout);
  }
  ImGui::SameLine(0, px(10));
  drawModeMenu(session);
  if (comparer_.subject() != CompareSubject::Recipes) return;
  const double width = std::floor((availableWidth() - px(6)) / 2);
  drawSideMenu(session, 0, width);
  ImGui::SameLine();
  drawSideMenu(session, 1, width);
}

void CompareView::drawSideMenu(Session& session, int side, double width) {
  constexpr std::size_t mostSteps = 30;
  const auto pinFile = [this, side,
                        &notices = session.editor.notices()](const std::filesystem::path& file) {
    return notices.attempt([&] { comparer_.pin(side, loadRecipe(file.string())); });
  };
  dropdown(side == 0 ? "Left recipe" : "Right recipe", comparer_.title(side), width, [&] {
    if (menuRow("Current recipe")) comparer_.pin(side, std::nullopt);
    if (menuRow("A file…")) {
      browseFiles(session,
                  {.title = "Compare with", .extensions = {".json", ".png"}, .accept = pinFile});
    }
    rule();
    menuHeading("Undo history");
    const Document& document = session.editor.document();
    const std::size_t count = document.history().size();
    for (std::size_t index = count; index-- > 0;) {
      if (index > 0 && index + mostSteps < count) continue;
      LoadedRecipe revision = revisionOf(document, index);
      if (menuRow(revision.name)) comparer_.pin(side, std::move(revision));
    }
    rule();
    menuHeading("Presets");
    for (const std::string& name : presetNames()) {
      if (menuRow(displayName(name))) {
        comparer_.pin(side, LoadedRecipe{.recipe = findPreset(name).value(), .name = name});
      }
    }
  });
}

void CompareView::drawPictures(Session& session, const Box& box) {
  const Touch touch = touchArea("view", sizeOf(box), true);
  std::array<Box, 2> panes = {box, box};
  if (layout_ == Layout::SideBySide) {
    const double width = std::floor((sizeOf(box).x - px(2)) / 2);
    panes[0].high.x = box.low.x + width;
    panes[1].low.x = box.high.x - width;
  }
  const bool holdsWipe = layout_ == Layout::Wipe && dragWipe(box, touch);
  const MapFrame frame =
      steerMap(session, panes[pointerPosition().x < panes[1].low.x ? 0 : 1], touch, !holdsWipe);
  const std::array<MapScene, 2> scenes =
      comparer_.update(session.style, tileViewOf(frame.camera), Gui::current().nowSeconds());

  if (layout_ == Layout::Difference) {
    const Difference* difference = comparer_.difference();
    if (difference) {
      drawTexture(session.renderer.picture("difference", difference->picture),
                  frame.toScreen(difference->area));
    }
    const bool same = difference && difference->counts.differing == 0;
    drawTag(box.low + Vec2{px(10), px(10)}, align::topLeft,
            same ? "All black: no sample differs"
                 : "Black is equal; red is a small difference, and yellow the largest");
    drawMapKeys(session, {.camera = frame.camera}, box);
    return;
  }

  for (int side = 0; side < 2; ++side) {
    Box visible = panes[side];
    if (layout_ == Layout::Wipe) {
      (side == 0 ? visible.high : visible.low).x = std::round(box.low.x + sizeOf(box).x * wipe_);
    }
    const ClipScope clip(visible);
    drawMapScene(session, "compare " + std::to_string(side), scenes[side], panes[side]);
    drawTag({side == 0 ? box.low.x + px(10) : box.high.x - px(10), box.low.y + px(10)},
            {side == 0 ? 0.0 : 1.0, 0}, comparer_.title(side));
  }
  if (layout_ == Layout::Wipe) drawWipe(box);
  drawMapKeys(session, scenes[1], box);
}

bool CompareView::dragWipe(const Box& box, const Touch& touch) {
  const double along = (pointerPosition().x - box.low.x) / sizeOf(box).x;
  const bool near = std::abs(along - wipe_) * sizeOf(box).x < px(14);
  holdsWipe_ = touch.held && (touch.pressed ? near : holdsWipe_);
  if (holdsWipe_) wipe_ = std::clamp(along, 0.02, 0.98);
  if (holdsWipe_ || (near && touch.hovered)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  return holdsWipe_;
}

void CompareView::drawWipe(const Box& box) const {
  const Vec2 knob{std::round(box.low.x + sizeOf(box).x * wipe_), centerOf(box).y};
  fillBox({{knob.x - px(1), box.low.y}, {knob.x + px(1), box.high.y}}, theme::white);
  fillDisc(knob, px(15), theme::shadow);
  fillDisc(knob, px(14), theme::white);
  drawIcon(Icon::Swap, knob, theme::backdrop);
  markLandmark("wipe", grown({knob, knob}, px(14)));
}

void CompareView::drawResults(Session& session) {
  const Difference* difference = comparer_.difference();
  const double side = ImGui::GetContentRegionAvail().y;
  const Touch preview = touchArea("difference picture", {side, side});
  tooltip("Where the two sides differ", "Click to see it large.");
  if (preview.clicked) layout_ = Layout::Difference;
  fillBox(preview.box, inkOf(0), px(4));
  if (difference) {
    const Vec2 size = sizeOf(difference->area);
    const Vec2 half = size * (side / 2 / std::max(size.x, size.y));
    drawTexture(session.renderer.picture("difference", difference->picture),
                {centerOf(preview.box) - half, centerOf(preview.box) + half});
  }
  strokeBox(preview.box, preview.hovered ? theme::muted : theme::fieldHovered, px(4));
  if (difference && difference->counts.differing == 0) {
    drawText(centerOf(preview.box), align::center, "No difference", theme::faint, Font::Small);
  }

  ImGui::SameLine(0, px(14));
  ImGui::BeginGroup();
  if (difference) {
    drawVerdict(session, *difference);
  } else {
    paragraph("Comparing…", theme::muted);
  }
  ImGui::EndGroup();
}

void CompareView::drawVerdict(Session& session, const Difference& difference) const {
  const Comparison& counts = difference.counts;
  const std::string samples =
      formatCount(counts.samples) + " " + difference.channel.name + " samples";
  const bool same = counts.differing == 0;
  const bool ofProcessors = comparer_.subject() == CompareSubject::Processors;
  const Ink ink = !comparer_.complete() ? theme::faint : same ? theme::accent : theme::warning;
  const double width = availableWidth();
  drawTextIn(reserve({width, px(20)}),
             same ? "All " + samples + " match, bit for bit"
                  : formatCount(counts.differing) + " of " + samples + " differ",
             ink, Font::Bold);

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, px(2)));
  drawFigure("Largest error", formatQuantity(counts.maxAbsError, difference.channel.unit), width);
  const Processors& processors = session.editor.processors();
  const std::string cpu = processors.cpu->name() + ", one thread";
  const std::string gpu = processors.gpu ? processors.gpu->name() : "";
  const auto timed = [](double milliseconds, const std::string& name) {
    return formatDecimal(milliseconds, 1) + " ms on " + name;
  };
  const std::string& current = session.editor.usesGpu() ? gpu : cpu;
  drawFigure(ofProcessors ? "CPU" : "Left",
             timed(difference.leftMilliseconds, ofProcessors ? cpu : current), width);
  drawFigure(ofProcessors ? "GPU" : "Right",
             timed(difference.rightMilliseconds, ofProcessors ? gpu : current), width);
  if (ofProcessors && processors.gpuIsSoftware) {
    drawFigure("", "This is a software renderer, so its time says nothing about a real GPU.",
               width);
  }
  if (!same) {
    const Recipe& recipe = session.editor.recipe();
    const std::optional<std::size_t> index = layerIndex(recipe, difference.firstLayer);
    const std::string culprit = index                           ? layerTitle(recipe.layers[*index])
                                : difference.firstLayer.empty() ? "the world's settings"
                                                                : difference.firstLayer;
    const Touch link = touchArea("first differing layer", {width, px(17)});
    Box row = link.box;
    drawTextIn(cut(row, Edge::Left, px(104)), "First differs at", theme::muted, Font::Small);
    drawTextIn(row, culprit, link.hovered ? theme::accentHovered : theme::accent, Font::Small);
    tooltip("Select it");
    if (link.clicked) session.editor.select(difference.firstLayer);
  }
  ImGui::PopStyleVar();
}

}  // namespace skerry
