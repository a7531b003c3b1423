#include "ui/dialogs/about_dialog.h"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include "report/system_report.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/fields.h"

namespace skerry {
namespace {

class AboutDialog : public Dialog {
 public:
  explicit AboutDialog(Workers& workers) : known_(describeSystem()), check_(workers) {
    known_.push_back(
        {"Window", fmt::format("Dear ImGui {}, GLFW {}", Gui::version(), glfwGetVersionString())});
    known_.push_back(describeDriver());
  }

  std::string title() const override { return "About Skerry"; }
  double width() const override { return 560; }

  bool draw(Session& session) override {
    const Processors& processors = session.editor.processors();
    const ReportLine* verdict = check_.ask(0, [processors] {
      return processors.gpu ? checkGpu(*processors.cpu, *processors.gpu)
                            : describeMissingGpu(processors.gpuProblem);
    });
    SystemReport report = known_;
    if (verdict != nullptr) report.push_back(*verdict);
    for (const ReportLine& line : report) drawLine(line);
    if (!check_.current()) drawLine({gpuReportLabel, "comparing it with the CPU…"});
    if (!check_.error().empty()) remark(Icon::Error, check_.error(), theme::error);

    addSpace(px(8));
    paragraph(
        "Skerry is free software under the MIT licence. The notices of the works that it "
        "includes are installed with it.",
        theme::faint, Font::Small);
    const std::optional<int> chosen =
        dialogButtons({"Close", "Copy for a bug report"}, check_.current());
    if (chosen == 1) {
      ImGui::SetClipboardText(formatReport(report).c_str());
      session.editor.notices().inform("Copied the report");
    }
    return !chosen;
  }

 private:
  static void drawLine(const ReportLine& line) {
    drawTextIn(reserve({px(100), textSize(line.label).y}), line.label, theme::muted);
    ImGui::SameLine();
    paragraph(line.text, theme::text);
  }

  SystemReport known_;
  Query<ReportLine> check_;
};

}  // namespace

void showAbout(Session& session) {
  session.dialogs.push_back(std::make_unique<AboutDialog>(session.editor.workers()));
}

}  // namespace skerry
