#include "ui/panels/bars.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "ui/kit/surfaces.h"
#include "ui/panels/command_table.h"
#include "ui/session/bench.h"

namespace skerry {
namespace {

void drawRecentFiles(Session& session) {
  const std::vector<std::string> recent = session.files.preferences().recentFiles;
  if (recent.empty()) return;
  rule();
  menuHeading("Recent");
  for (const std::string& name : recent) {
    const std::filesystem::path file = name;
    if (menuRow(file.filename().string())) openFile(session, file);
    tooltip(name);
  }
}

void drawScaleRows(Preferences& preferences) {
  rule();
  menuHeading("Size of text and controls");
  for (const double scale : {0.0, 1.0, 1.25, 1.5, 2.0}) {
    const std::string label = scale == 0 ? "Follow the monitor" : formatQuantity(scale * 100, "%");
    if (menuRow(label, {.checked = preferences.uiScale == scale})) preferences.uiScale = scale;
  }
}

void drawMenus(Session& session) {
  const std::vector<std::string> menus = {"File", "Edit", "Layer", "View", "Help"};
  const bool anyOpen = std::any_of(menus.begin(), menus.end(), popupIsOpen);
  for (const std::string& menu : menus) {
    if (&menu != &menus.front()) ImGui::SameLine(0, 0);
    const bool clicked =
        button(menu, {.kind = ButtonKind::Quiet, .width = textSize(menu).x + px(18)});
    // With one menu open, pointing at another opens that instead.
    const bool pointedAt = anyOpen && !popupIsOpen(menu) &&
                           ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup);
    popup(menu, clicked || pointedAt, px(250), [&] {
      session.commands.drawMenu(menu);
      if (menu == "File") drawRecentFiles(session);
      if (menu == "View") drawScaleRows(session.files.preferences());
    });
  }
}

void drawHistoryButtons(Session& session) {
  const Document& document = session.editor.document();
  const auto& history = document.history();
  ImGui::SameLine(0, px(10));
  session.commands.drawButton(Action::Undo, Icon::Undo, false,
                              document.canUndo() ? history[document.position()].label : "");
  ImGui::SameLine(0, 0);
  session.commands.drawButton(Action::Redo, Icon::Redo, false,
                              document.canRedo() ? history[document.position() + 1].label : "");
}

void drawProcessorSwitch(Editor& editor) {
  if (const auto chosen = segmented({"CPU", "GPU"}, editor.usesGpu() ? 1 : 0)) {
    editor.useGpu(chosen == 1);
  }
  const Processors& processors = editor.processors();
  tooltip("What makes the terrain that you see",
          processors.gpu ? "CPU: " + processors.cpu->name() + "\nGPU: " + processors.gpu->name()
                         : "There is no GPU to use: " + processors.gpuProblem);
}

std::vector<std::pair<std::string, std::string>> readout(Session& session) {
  const Vec2 position = session.pointedAt.value_or(session.camera.center());
  const int decimals = session.camera.metresPerPixel() < 1 ? 2 : 0;
  std::vector<std::pair<std::string, std::string>> parts = {
      {session.pointedAt ? "At" : "Centre",
       formatDecimal(position.x, decimals) + ", " + formatDecimal(position.y, decimals) + " m"}};
  const Probe* probe = session.shown ? askProbe(session, position) : nullptr;
  if (!probe) return parts;

  parts.emplace_back("Height", fmt::format("{:.1f} m", probe->height));
  parts.emplace_back("Slope", fmt::format("{:.0f}°", probe->slopeDegrees));
  parts.emplace_back("Biome", displayName(probe->biome));
  if (probe->waterDepth > 0)
    parts.emplace_back("Depth", fmt::format("{:.1f} m", probe->waterDepth));
  if (session.shown->hasChannel(probe->channel) && probe->channel != "height" &&
      probe->channel != "slope") {
    parts.emplace_back(
        displayName(probe->channel),
        formatQuantity(probe->value, session.shown->plan->channel(probe->channel).unit));
  }
  return parts;
}

std::string processorSummary(const Editor& editor) {
  const Processors& processors = editor.processors();
  if (editor.usesGpu()) {
    return "GPU: " + processors.gpu->name() + (processors.gpuIsSoftware ? ", in software" : "");
  }
  return (processors.gpu ? "CPU: " : "CPU only: ") + processors.cpu->name();
}

}  // namespace

void drawTopBar(Session& session, const Box& box) {
  const double top = std::round(centerOf(box).y - controlHeight() / 2);
  panel("top bar", box, {.ink = theme::bar, .padding = {px(6), top - box.low.y}}, [&] {
    drawMenus(session);
    drawHistoryButtons(session);

    const bool isNarrow = box.high.x < px(940);
    const bool hasLab = !session.benches.empty();
    std::vector<std::string> views = {"Map", "3D", "Compare"};
    const auto labTab = static_cast<int>(views.size());
    if (hasLab && isNarrow) views.emplace_back("Lab");
    const int current = session.atBench() ? labTab : static_cast<int>(session.view);
    const auto show = [&](int tab) {
      session.commands.request(showTab(tab == labTab ? labTab + session.lastBench : tab));
    };
    const double viewsWidth = px(isNarrow ? 104 : 240);
    const double viewsLeft = std::max<double>(isNarrow ? 0 : centerOf(box).x - viewsWidth / 2,
                                              ImGui::GetItemRectMax().x + px(8));
    placeNext({viewsLeft, top});
    if (const auto chosen = isNarrow ? choiceField("views", views, current, viewsWidth)
                                     : segmented(views, current, viewsWidth)) {
      show(*chosen);
    }

    const double exportWidth = px(96);
    const double switchLeft =
        box.high.x - px(20) - exportWidth - buttonWidth("CPU") - buttonWidth("GPU");
    const Document& document = session.editor.document();
    Box title{{viewsLeft + viewsWidth + px(16), box.low.y}, {switchLeft - px(16), box.high.y}};
    if (hasLab && !isNarrow) {
      placeNext({cut(title, Edge::Right, buttonWidth("Lab") + px(10)).low.x + px(16), top});
      const ButtonKind kind = session.atBench() ? ButtonKind::Normal : ButtonKind::Quiet;
      if (button("Lab", {.kind = kind})) show(labTab);
      tooltip("Noise experiments and sketches, apart from your terrain");
    }
    const std::string name = document.name() + (document.modified() ? " •" : "");
    title.low.x = std::max(title.low.x, title.high.x - textSize(name).x);
    if (sizeOf(title).x > px(20)) drawTextIn(title, name, theme::muted);

    if (!session.atBench()) {
      placeNext({switchLeft, top});
      drawProcessorSwitch(session.editor);
    }
    placeNext({box.high.x - px(10) - exportWidth, top});
    if (button("Export",
               {.kind = ButtonKind::Primary, .icon = Icon::Export, .width = exportWidth})) {
      session.commands.request(Action::Export);
    }
  });
}

void drawLabBar(Session& session, const Box& box) {
  const double top = std::round((sizeOf(box).y - controlHeight()) / 2);
  panel("lab bar", box, {.ink = theme::raised, .padding = {px(14), top}}, [&] {
    std::vector<std::string> titles;
    for (const Bench* bench : session.benches) titles.push_back(bench->title());
    if (const auto chosen = segmented(titles, session.lastBench)) {
      session.commands.request(
          static_cast<Action>(static_cast<int>(Action::ShowFirstBench) + *chosen));
    }
    ImGui::SameLine(0, px(14));
    drawTextIn(reserve({availableWidth(), controlHeight()}),
               "Nothing here changes your terrain unless a button says so.", theme::muted,
               Font::Small);
  });
}

void drawStatusBar(Session& session, const Box& box, const ViewStatus& status) {
  panel("status bar", box, {.ink = theme::bar}, [&] {
    Box rest = box;
    cut(rest, Edge::Left, px(14));
    cut(rest, Edge::Right, px(14));
    const std::string summary = processorSummary(session.editor);
    const Box summaryBox = cut(rest, Edge::Right, textSize(summary, Font::Small).x);
    drawTextIn(summaryBox, summary, theme::faint, Font::Small);
    placeNext(summaryBox.low);
    reserve(sizeOf(summaryBox));
    tooltip(session.editor.processors().gpuProblem);
    const std::optional<int> baked = session.editor.percentBaked();
    if (baked || !status.complete) {
      // No worker calls for a frame in the middle of a bake.
      requestFrame(0.3);
      const Box busy = cut(rest, Edge::Right, px(96));
      fillDisc({busy.low.x, centerOf(busy).y}, px(3), theme::warning);
      drawText({busy.low.x + px(9), centerOf(busy).y}, align::left,
               baked ? fmt::format("Baking {}%", *baked) : "Generating", theme::muted, Font::Small);
    }

    if (session.atBench()) return;
    const ClipScope clip(rest);
    const double y = centerOf(rest).y;
    for (const auto& [label, value] : readout(session)) {
      const double labelWidth = textSize(label, Font::Small).x + px(6);
      drawText({rest.low.x, y}, align::left, label, theme::faint, Font::Small);
      drawText({rest.low.x + labelWidth, y}, align::left, value, theme::text, Font::Small);
      // Widths come in steps, so that the figures do not jostle each other as they change.
      const double width = labelWidth + textSize(value, Font::Small).x + px(14);
      cut(rest, Edge::Left, std::ceil(width / px(56)) * px(56));
    }
  });
}

}  // namespace skerry
