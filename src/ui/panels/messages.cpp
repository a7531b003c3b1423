#include "ui/panels/messages.h"

#include <algorithm>

#include "document/layer_edits.h"
#include "engine/core/units.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

/// Cards stacked down from the top of a view, or up from above the hints at its bottom.
class CardStack {
 public:
  CardStack(const Box& view, Edge edge)
      : upwards_(edge == Edge::Bottom),
        at_{centerOf(view).x, upwards_ ? view.high.y - px(76) : view.low.y + px(54)},
        widest_(std::max<double>(px(160), std::min<double>(px(520), sizeOf(view).x - px(20)))) {}

  void add(const std::string& name, double wantedWidth, const Content& content) {
    const CardOptions options{.alignment = {0.5, upwards_ ? 1.0 : 0.0},
                              .width = std::min(wantedWidth, widest_),
                              .padding = 10};
    const Box box = card(name, at_, options, content);
    markLandmark(name, box);
    at_.y = upwards_ ? box.low.y - px(6) : box.high.y + px(6);
  }

 private:
  bool upwards_;
  Vec2 at_;
  double widest_;
};

double widthFor(std::string_view text) {
  return textSize(text).x + px(48);
}

void drawLastingStates(Session& session, CardStack& stack, const ViewStatus& status) {
  Editor& editor = session.editor;
  const bool showsRecipe = !session.atBench();
  const std::string problem =
      showsRecipe && !editor.problem().empty() ? editor.problem() : status.error;
  if (!problem.empty()) {
    stack.add("problem", std::max<double>(widthFor(problem), px(320)), [&] {
      remark(Icon::Error, problem, theme::error);
      if (showsRecipe && editor.terrain()) {
        paragraph("This is the last terrain that worked.", theme::muted, Font::Small);
      }
      if (const auto unserved = showsRecipe ? firstUnservedLayer(editor.recipe()) : std::nullopt) {
        const std::string& needed = editor.recipe().layers[*unserved].type->needs.back();
        if (button("Add " + needed, {.kind = ButtonKind::Primary}))
          editor.addNeededLayer(*unserved);
      }
    });
  }
  if (session.files.hasConflict()) {
    const std::string text = editor.document().name() + " changed on disk while you were editing.";
    stack.add("conflict", widthFor(text), [&] {
      remark(Icon::Warning, text, theme::warning);
      const bool reload = button("Reload");
      tooltip("Takes the file's version. Undo brings yours back.");
      ImGui::SameLine();
      if (button("Keep mine") || reload) session.files.resolveConflict(reload);
    });
  }
  if (const Layer* solo = showsRecipe ? editor.soloLayer() : nullptr) {
    const std::string text = "Solo: " + layerTitle(*solo);
    stack.add("solo", widthFor(text) + buttonWidth("Show all") - px(16), [&] {
      drawTextIn(reserve({availableWidth() - buttonWidth("Show all"), controlHeight()}), text,
                 theme::warning);
      ImGui::SameLine(0, 0);
      if (button("Show all")) editor.toggleSolo(std::string(solo->id()));
    });
  }
}

// One at a time, since the inspector has them all.
void drawFileWarning(Session& session, CardStack& stack) {
  if (session.atBench() || !session.editor.terrain()) return;
  for (const FileWarning& warning : session.editor.wholePlan().warnings()) {
    if (session.dismissedWarnings.contains(warning.text)) continue;
    stack.add("file warning", widthFor(warning.text), [&] {
      remark(Icon::Warning, warning.text, theme::warning);
      if (button("Show layer")) session.editor.select(warning.layerId);
      ImGui::SameLine();
      if (button("Dismiss")) session.dismissedWarnings.insert(warning.text);
    });
    return;
  }
}

void drawExportProgress(BackgroundExport& job) {
  const double cancelWidth = buttonWidth("Cancel export");
  drawTextIn(reserve({availableWidth() - cancelWidth, controlHeight()}),
             formatDecimal(job.progress() * 100, 0) + "% of " + job.output().filename().string(),
             theme::text);
  ImGui::SameLine(0, 0);
  if (button("Cancel export")) job.cancel();
  Box bar = reserve({availableWidth(), px(4)});
  fillBox(bar, theme::fieldChosen, px(2));
  fillBox(cut(bar, Edge::Left, sizeOf(bar).x * job.progress()), theme::accent, px(2));
}

/// Returns whether the user dismissed it.
bool drawExportOutcome(const BackgroundExport& job, const ExportOutcome& outcome) {
  const bool failed = !outcome.error.empty();
  const std::string name = job.output().filename().string();
  Box title = reserve({availableWidth() - 2 * controlHeight(), controlHeight()});
  drawIcon(failed ? Icon::Error : Icon::Done, centerOf(cut(title, Edge::Left, px(18))),
           failed ? theme::error : theme::accent);
  cut(title, Edge::Left, px(6));
  drawTextIn(title, (failed ? "Could not export " : "Exported ") + name, theme::text, Font::Bold);

  std::string notes = outcome.error;
  for (const std::string& note : outcome.report.notes) notes += (notes.empty() ? "" : "\n") + note;
  ImGui::SameLine(0, 0);
  if (iconButton("Copy notes", Icon::Copy)) ImGui::SetClipboardText(notes.c_str());
  tooltip("Copy these notes");
  ImGui::SameLine(0, 0);
  const bool dismissed = iconButton("Dismiss export", Icon::Close);

  for (const std::string& warning : outcome.report.warnings) {
    remark(Icon::Warning, warning, theme::warning);
  }
  if (notes.empty()) return dismissed;
  const FontScope small(Font::Small);
  const auto width = static_cast<float>(availableWidth());
  const float height = ImGui::CalcTextSize(notes.c_str(), nullptr, false, width).y;
  ImGui::BeginChild("notes", {width, std::min(height + px(2), px(148))});
  paragraph(notes, failed ? theme::error : theme::muted, Font::Small);
  ImGui::EndChild();
  return dismissed;
}

void drawExportState(Session& session, CardStack& stack) {
  if (!session.exportJob) return;
  BackgroundExport& job = *session.exportJob;
  const ExportOutcome* outcome = job.outcome();
  bool done = outcome && outcome->cancelled;
  if (done) {
    session.editor.notices().inform("Export cancelled");
  } else if (outcome) {
    stack.add(outcome->error.empty() ? "export report" : "export failure", px(520),
              [&] { done = drawExportOutcome(job, *outcome); });
  } else {
    stack.add("export progress", px(380), [&] { drawExportProgress(job); });
  }
  if (done) session.exportJob.reset();
}

}  // namespace

void drawMessages(Session& session, const Box& view, const ViewStatus& status) {
  CardStack top(view, Edge::Top);
  drawLastingStates(session, top, status);
  drawFileWarning(session, top);

  CardStack bottom(view, Edge::Bottom);
  drawExportState(session, bottom);
  Notices& notices = session.editor.notices();
  const std::vector<Notice> shown = notices.shown();
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Notice& notice = shown[i];
    bottom.add("notice " + std::to_string(i), widthFor(notice.text), [&] {
      remark(notice.isError ? Icon::Error : Icon::Done, notice.text,
             notice.isError ? theme::error : theme::accent);
      if (ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        notices.dismiss(notice.text);
      }
    });
  }
}

}  // namespace skerry
