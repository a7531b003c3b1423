#include "ui/dialogs/dialogs.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "document/place_text.h"
#include "engine/core/position.h"
#include "engine/core/units.h"
#include "ui/dialogs/file_browser.h"
#include "ui/kit/fields.h"

namespace skerry {
namespace {

class QuestionDialog : public Dialog {
 public:
  QuestionDialog(std::string title, std::string text, std::vector<Answer> answers)
      : title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {}

  std::string title() const override { return title_; }

  bool draw(Session&) override {
    paragraph(text_, theme::muted);
    std::vector<std::string> labels;
    for (const Answer& answer : answers_) labels.push_back(answer.label);
    std::optional<int> chosen = dialogButtons(labels);
    if (dialogConfirmed()) chosen = static_cast<int>(labels.size()) - 1;
    if (chosen && answers_[*chosen].run) answers_[*chosen].run();
    return !chosen;
  }

 private:
  std::string title_;
  std::string text_;
  std::vector<Answer> answers_;
};

class GoToDialog : public Dialog {
 public:
  GoToDialog(Vec2 start, std::function<void(Vec2)> go)
      : text_(formatDecimal(start.x, 0) + ", " + formatDecimal(start.y, 0)), go_(std::move(go)) {}

  std::string title() const override { return "Go to coordinates"; }
  double width() const override { return 380; }

  bool draw(Session&) override {
    const double width = fieldLabel("East, north", {}, 0, 0.3);
    const TextFieldOptions options{
        .takeFocus = std::exchange(isNew_, false), .live = true, .takesTabs = true};
    text_ = textField("East, north", text_, width, options).value_or(text_);

    const std::optional<Vec2> place = parsePlace(text_);
    const bool isSound = place && clampedToWorld(*place) == *place;
    if (isSound) {
      paragraph(along(place->x, "east", "west") + ", " + along(place->y, "north", "south"),
                theme::muted, Font::Small);
    } else {
      paragraph(place ? "The world reaches 1e9 m each way."
                      : "Type or paste two numbers, such as 1.2 km, -340.",
                place ? theme::error : theme::warning, Font::Small);
    }
    const std::optional<int> chosen = dialogButtons({"Cancel", "Go"}, isSound);
    const bool goes = isSound && (chosen == 1 || Gui::current().input().confirmed());
    if (goes) go_(*place);
    return !goes && !chosen;
  }

 private:
  static std::string along(double metres, const char* ahead, const char* behind) {
    return formatDecimal(std::abs(metres), 2) + " m " + (metres < 0 ? behind : ahead);
  }

  std::string text_;
  std::function<void(Vec2)> go_;
  bool isNew_ = true;
};

class ShortcutsDialog : public Dialog {
 public:
  std::string title() const override { return "Shortcuts"; }
  double width() const override { return 900; }

  bool draw(Session& session) override {
    const double columnWidth = std::floor((availableWidth() - 2 * px(28)) / 3);
    const auto row = [&](std::string_view action, std::string_view keys) {
      Box box = reserve({columnWidth, px(17)});
      drawTextIn(cut(box, Edge::Right, textSize(keys).x), keys, theme::text);
      drawTextIn(box, action, theme::muted);
    };
    const auto title = [&](std::string_view text) {
      drawTextIn(reserve({columnWidth, px(28)}), text, theme::accent, Font::Bold);
    };
    const auto menu = [&](const std::string& name) {
      title(name);
      for (const MenuCommand& command : session.commands.all()) {
        if (command.menu == name && command.shortcut.key != 0) {
          row(command.name, command.shortcut.label());
        }
      }
    };

    ImGui::BeginGroup();
    title("Moving");
    row("Move", "W A S D, arrows");
    row("Move faster", "Shift");
    row("Pan, or turn in 3D", "Drag");
    row("Pan in 3D", "Right drag");
    row("Zoom, or rise and sink", "E, Q");
    row("Zoom", "Wheel");
    title("Controls");
    row("Type a value", "Click");
    row("Slide finely", "Shift+drag");
    row("Reorder layers", "Drag");
    row("Add a curve point", "Double-click");
    row("Remove a curve point", "Right-click");
    title("Drawing");
    row("Finish a shape", "Enter");
    row("Take back a point", "Backspace");
    row("Smaller or larger brush", "[, ]");
    for (const auto& pair : {std::pair{"File", "View"}, std::pair{"Edit", "Layer"}}) {
      ImGui::EndGroup();
      ImGui::SameLine(0, px(28));
      ImGui::BeginGroup();
      menu(pair.first);
      menu(pair.second);
    }
    ImGui::EndGroup();
    return true;
  }
};

bool menuIsOpenInDialog() {
  return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
}

/// Returns whether the dialog stays open.
bool drawDialogContent(Session& session, Dialog& dialog) {
  const Input& input = Gui::current().input();
  const bool escaped =
      !menuIsOpenInDialog() &&
      std::any_of(input.events().begin(), input.events().end(), [](const InputEvent& event) {
        return event.kind == InputEvent::Kind::Key && event.down && event.code == GLFW_KEY_ESCAPE;
      });
  drawTextIn(reserve({availableWidth() - controlHeight(), controlHeight()}), dialog.title(),
             theme::text, Font::Title);
  ImGui::SameLine(0, 0);
  const bool closed = iconButton("Close dialog", Icon::Close);
  addSpace(px(8));
  if (!dialog.draw(session)) return false;
  if (closed || escaped) dialog.dismiss(session);
  return !closed && !escaped;
}

}  // namespace

void drawDialogs(Session& session) {
  if (session.dialogs.empty()) return;
  const std::size_t index = session.dialogs.size() - 1;
  Dialog& dialog = *session.dialogs[index];
  const std::string id = "dialog:" + dialog.title();
  if (!ImGui::IsPopupOpen(id.c_str())) {
    ImGui::OpenPopup(id.c_str());
    requestFrame();
  }

  const Vec2 screen = fromIm(ImGui::GetIO().DisplaySize);
  const double width = std::min<double>(px(dialog.width()), screen.x - px(16));
  // Its top stays put, so that controls do not move from under the pointer as it grows.
  const double top = std::min(screen.y / 7, (screen.y - dialog.heightPixels) / 2);
  ImGui::SetNextWindowPos(im({screen.x / 2, top}), ImGuiCond_Always, {0.5, 0});
  ImGui::SetNextWindowSizeConstraints(im({width, 0}), im({width, screen.y - px(16)}));
  ImGui::PushStyleColor(ImGuiCol_PopupBg, theme::panel);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(20), px(16)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  const bool shown = ImGui::BeginPopupModal(
      id.c_str(), nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(3);
  ImGui::PopStyleColor();
  if (!shown) return;

  const double height = ImGui::GetWindowHeight();
  if (std::exchange(dialog.heightPixels, height) != height) requestFrame();
  const bool isWaitedOn = session.waitingTask != nullptr;
  if (!drawDialogContent(session, dialog)) {
    // A task that it asked for earlier may refer to it.
    if (isWaitedOn) session.waitingTask = {};
    ImGui::CloseCurrentPopup();
    // It may have opened another on its way out.
    session.dialogs.erase(session.dialogs.begin() + static_cast<std::ptrdiff_t>(index));
  }
  ImGui::EndPopup();
}

bool dialogConfirmed() {
  return Gui::current().input().pressed({GLFW_KEY_ENTER}) && !menuIsOpenInDialog();
}

std::optional<int> dialogButtons(const std::vector<std::string>& labels, bool mainEnabled) {
  const auto widthOf = [](const std::string& label) {
    return std::max<double>(buttonWidth(label) + px(8), px(84));
  };
  double total = 0;
  for (const std::string& label : labels) total += widthOf(label) + px(8);
  addSpace(px(14));
  reserve({std::max(0.0, availableWidth() - total), 0});

  std::optional<int> clicked;
  for (const std::string& label : labels) {
    const bool isMain = &label == &labels.back();
    ImGui::SameLine(0, px(8));
    if (button(label, {.kind = isMain ? ButtonKind::Primary : ButtonKind::Normal,
                       .width = widthOf(label),
                       .enabled = mainEnabled || !isMain})) {
      clicked = static_cast<int>(&label - labels.data());
    }
  }
  return clicked;
}

void askQuestion(Session& session, std::string title, std::string text,
                 std::vector<Answer> answers) {
  session.dialogs.push_back(
      std::make_unique<QuestionDialog>(std::move(title), std::move(text), std::move(answers)));
}

void saveDocument(Session& session, bool askForName, const std::function<void()>& then) {
  const auto saveTo = [&session, then](const std::filesystem::path& file) {
    const bool saved = session.files.saveAs(file);
    if (saved && then) then();
    return saved;
  };
  const Document& document = session.editor.document();
  if (!askForName && !document.file().empty()) {
    saveTo(std::filesystem::path(document.file()));
    return;
  }
  browseFiles(session,
              {.title = "Save recipe",
               .purpose = BrowsePurpose::Save,
               .extensions = {".json"},
               .suggestion = std::filesystem::path(document.name()).replace_extension(".json"),
               .accept = saveTo});
}

void afterSavingWork(Session& session, const std::function<void()>& action) {
  if (!session.editor.document().modified()) {
    action();
    return;
  }
  askQuestion(session, "Save your changes?",
              session.editor.document().name() + " has changes that are not saved.",
              {{"Don't save", action}, {"Cancel", {}}, {"Save", [&session, action] {
                                                          saveDocument(session, false, action);
                                                        }}});
}

void offerRecovery(Session& session) {
  Files& files = session.files;
  askQuestion(session, "Restore unsaved work?",
              "Skerry stopped before the changes to " + files.recoverable()->name + " were saved.",
              {{"Discard", [&files] { files.resolveRecovery(false); }},
               {"Later", {}},
               {"Restore", [&files] { files.resolveRecovery(true); }}});
}

void showGoTo(Session& session, Vec2 start, std::function<void(Vec2)> go) {
  session.dialogs.push_back(std::make_unique<GoToDialog>(start, std::move(go)));
}

void showShortcuts(Session& session) {
  session.dialogs.push_back(std::make_unique<ShortcutsDialog>());
}

}  // namespace skerry
