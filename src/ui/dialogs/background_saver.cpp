#include "ui/dialogs/background_saver.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/work.h"
#include "ui/dialogs/file_browser.h"

namespace skerry {

void BackgroundSaver::browse(Session& session, const std::string& stem,
                             std::vector<std::string> extensions,
                             const std::function<void(const std::filesystem::path&)>& save) {
  browseAndPrepare(session, stem, std::move(extensions), [save](const std::filesystem::path& file) {
    return [save, file] { save(file); };
  });
}

void BackgroundSaver::browseAndPrepare(
    Session& session, const std::string& stem, std::vector<std::string> extensions,
    const std::function<std::function<void()>(const std::filesystem::path&)>& prepare) {
  const auto accept = [this, prepare,
                       &notices = session.editor.notices()](const std::filesystem::path& file) {
    return notices.attempt([&] {
      if (pending_) throw Failure("the last file is still being saved");
      ++count_;
      pending_ = [save = prepare(file), file] {
        // A file is saved even if the window closes meanwhile.
        const WorkScope toTheEnd({.crew = currentWork().crew});
        save();
        return "Saved " + file.filename().string();
      };
    });
  };
  const std::string suggestion = stem + extensions[0];
  const std::string title = "Save as " + commaList(extensions);
  browseFiles(session, {.title = title,
                        .purpose = BrowsePurpose::Save,
                        .extensions = std::move(extensions),
                        .suggestion = suggestion,
                        .accept = accept});
}

void BackgroundSaver::update(Notices& notices) {
  if (!pending_) return;
  const std::string* report = job_.ask(count_, pending_);
  if (!job_.current()) return;
  job_.error().empty() ? notices.inform(*report) : notices.complain(job_.error());
  pending_ = {};
}

}  // namespace skerry
