#include "ui/dialogs/file_browser.h"

#include <algorithm>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "platform/files.h"
#include "platform/folder_listing.h"
#include "platform/user_folders.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/fields.h"
#include "ui/kit/surfaces.h"

namespace skerry {
namespace {

namespace fs = std::filesystem;

fs::path withExtension(fs::path path, const BrowseRequest& request) {
  const std::vector<std::string>& known = request.extensions;
  const bool hasExtension = std::ranges::count(known, lowerCase(path.extension().string())) > 0;
  if (request.purpose != BrowsePurpose::Open && !known.empty() && !hasExtension) path += known[0];
  return path;
}

class FileBrowser : public Dialog {
 public:
  FileBrowser(BrowseRequest request, const fs::path& folder)
      : request_(std::move(request)), name_(request_.suggestion.filename().string()) {
    enter(folder);
    enter(pathFrom(folder, request_.suggestion.parent_path()));
  }

  std::string title() const override { return request_.title; }
  double width() const override { return 620; }

  bool draw(Session& session) override {
    drawLocation(session);
    bool submitted = drawEntries();
    const TextFieldOptions options{
        .hint = "Name or path", .takeFocus = std::exchange(focusName_, false), .live = true};
    if (const auto typed = textField("File name", name_, availableWidth(), options)) {
      name_ = *typed;
      problem_.clear();
    }
    submitted = submitted || dialogConfirmed() ||
                (ImGui::IsItemDeactivated() && Gui::current().input().confirmed());

    const bool replacing = !confirmedTarget_.empty() && confirmedTarget_ == target();
    if (replacing) {
      remark(Icon::Warning, target().filename().string() + " already exists.", theme::warning);
    } else if (!problem_.empty()) {
      remark(Icon::Error, problem_, theme::error);
    }
    const char* const verbs[] = {"Open", replacing ? "Replace" : "Save", "Choose"};
    const auto clicked = dialogButtons({"Cancel", verbs[static_cast<int>(request_.purpose)]});
    if (clicked == 0) return false;
    return !((clicked == 1 || submitted) && submit(session.editor.notices()));
  }

 private:
  void enter(const fs::path& folder) {
    try {
      entries_ = listFolder(folder, request_.extensions);
      folder_ = typedPath(folder, "");
      problem_.clear();
    } catch (const Failure& failure) {
      problem_ = failure.what();
    }
  }

  fs::path target() const { return withExtension(typedPath(folder_, name_), request_); }

  /// Returns whether the browser is done.
  bool submit(const Notices& notices) {
    focusName_ = true;
    const fs::path typed = typedPath(folder_, name_);
    const bool wantsFolder = request_.extensions.empty();
    if (!wantsFolder && factsOf(typed).kind == FileKind::Folder) {
      enter(typed);
      name_ = request_.suggestion.filename().string();
      return false;
    }
    const fs::path path = target();
    const bool exists = factsOf(path).kind != FileKind::Absent;
    if (request_.purpose == BrowsePurpose::Open && !exists) {
      problem_ = "There is no file " + path.string();
      return false;
    }
    if (request_.purpose == BrowsePurpose::Save && exists && confirmedTarget_ != path) {
      confirmedTarget_ = path;
      return false;
    }
    if (request_.accept(path)) return true;
    // The notice that says why is dimmed behind this dialog.
    if (!notices.shown().empty()) problem_ = notices.shown().back().text;
    confirmedTarget_.clear();
    return false;
  }

  void drawLocation(Session& session) {
    if (iconButton("Parent folder", Icon::Up, folder_.has_relative_path())) {
      enter(folder_.parent_path());
    }
    tooltip("Parent folder");
    ImGui::SameLine(0, px(2));
    if (iconButton("Home folder", Icon::Home, !homeFolder().empty())) enter(homeFolder());
    tooltip("Home folder");
    ImGui::SameLine();
    const bool writes = request_.purpose != BrowsePurpose::Open;
    const double width = availableWidth() - (writes ? controlHeight() + px(6) : 0);
    if (const auto typed = textField("Folder", folder_.string(), width)) {
      enter(typedPath(folder_, *typed));
    }
    if (!writes) return;

    ImGui::SameLine();
    const bool clicked = iconButton("New folder", Icon::NewFolder);
    tooltip("New folder");
    popup("New folder", clicked, px(230), [&] {
      const auto name = textField("Folder name", "", availableWidth(),
                                  {.hint = "Folder name", .takeFocus = clicked});
      if (!name) return;
      ImGui::CloseCurrentPopup();
      session.editor.notices().attempt([&] {
        makeFolder(typedPath(folder_, *name));
        enter(typedPath(folder_, *name));
      });
    });
  }

  /// Returns whether a file was double-clicked.
  bool drawEntries() {
    std::optional<FolderEntry> opened;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::bar);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    ImGui::BeginChild("entries", {0, px(286)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()), px(26));
    while (clipper.Step()) {
      for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
        ImGui::PushID(i);
        if (drawEntry(entries_[i])) opened = entries_[i];
        ImGui::PopID();
      }
    }
    if (entries_.empty()) {
      drawText(centerOf(reserve({availableWidth(), px(280)})), align::center,
               "Nothing to open here", theme::faint);
    }
    if (opened) ImGui::SetScrollY(0);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (opened && opened->isFolder) {
      if (name_ == opened->name) name_.clear();
      enter(folder_ / opened->name);
    }
    return opened && !opened->isFolder;
  }

  bool drawEntry(const FolderEntry& entry) {
    const Touch touch = touchArea("entry:" + entry.name, {availableWidth(), px(26)});
    // A name that is about to be saved under survives the trip through the folders.
    const bool keepsName = entry.isFolder && request_.purpose != BrowsePurpose::Open;
    if (touch.pressed && !keepsName) name_ = entry.name;
    Box box = touch.box;
    if (entry.name == name_ || touch.hovered) {
      fillBox(box, entry.name == name_ ? theme::accentWash : theme::hover, px(5));
    }
    drawIcon(entry.isFolder ? Icon::Folder : Icon::File, centerOf(cut(box, Edge::Left, px(32))),
             entry.isFolder ? theme::accent : theme::muted);
    drawTextIn(box, entry.name, theme::text);
    return touch.doubleClicked;
  }

  BrowseRequest request_;
  fs::path folder_;
  std::vector<FolderEntry> entries_;
  std::string name_;
  std::string problem_;
  fs::path confirmedTarget_;
  bool focusName_ = true;
};

void browseWithSystem(Session& session, const BrowseRequest& request) {
  const fs::path suggested = pathFrom(workingFolder(session), request.suggestion);
  const std::optional<fs::path> chosen = askForFile({.title = request.title,
                                                     .purpose = request.purpose,
                                                     .extensions = request.extensions,
                                                     .folder = suggested.parent_path(),
                                                     .name = suggested.filename().string()});
  if (!chosen) return;
  const fs::path path = withExtension(*chosen, request);
  const auto accept = [request, path] { request.accept(path); };
  if (request.purpose != BrowsePurpose::Save || !isTaken(path)) {
    // The window's clock has stood still, so what this says would be timed out at once.
    session.waitingTask = accept;
    return;
  }
  askQuestion(session, "Replace the file?", path.filename().string() + " already exists.",
              {{"Replace", accept}, {"Cancel", {}}});
}

}  // namespace

void browseFiles(Session& session, BrowseRequest request) {
  if (systemHasFileDialogs) {
    session.waitingTask = [&session, request] { browseWithSystem(session, request); };
  } else {
    session.dialogs.push_back(
        std::make_unique<FileBrowser>(std::move(request), workingFolder(session)));
  }
}

fs::path workingFolder(const Session& session) {
  return wholePath(session.editor.document().folder());
}

}  // namespace skerry
