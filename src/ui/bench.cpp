#include "ui/bench.h"

#include "core/error.h"
#include "core/hash.h"
#include "core/text.h"
#include "terrain/recipe_json.h"
#include "ui/fields.h"
#include "ui/file_browser.h"

namespace skerry {

void drawSeedField(Session& session, std::uint32_t& seed) {
  static const Parameter parameter = Parameter::integer(
      "seed", 0, {0, UINT32_MAX}, "Another seed gives another of the same kind.");
  const double width = fieldLabel("Seed", parameter.help, px(22));
  if (const auto typed = numberField(parameter, seed, width - controlHeight(), false)) {
    seed = static_cast<std::uint32_t>(*typed);
  }
  ImGui::SameLine(0, 0);
  session.commands.drawButton("Random seed", Icon::Dice);
}

std::uint64_t settingsKey(const Settings& settings) {
  Hash hash;
  for (const Parameter& parameter : settings.table()) {
    hash.add(std::string_view(parameter.name))
        .add(std::string_view(formatSetting(settings[parameter.name])));
  }
  return hash.value();
}

void BenchSaver::browse(Session& session, const std::string& stem,
                        std::vector<std::string> extensions,
                        const std::function<void(const std::filesystem::path&)>& save) {
  browseAndPrepare(session, stem, std::move(extensions), [save](const std::filesystem::path& file) {
    return [save, file] { save(file); };
  });
}

void BenchSaver::browseAndPrepare(
    Session& session, const std::string& stem, std::vector<std::string> extensions,
    const std::function<std::function<void()>(const std::filesystem::path&)>& prepare) {
  const auto accept = [this, prepare,
                       &notices = session.editor.notices()](const std::filesystem::path& file) {
    return notices.attempt([&] {
      if (pending_) throw Failure("the last file is still being saved");
      ++count_;
      pending_ = [save = prepare(file), file] {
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

void BenchSaver::update(Notices& notices) {
  if (!pending_) return;
  const std::string* report = job_.ask(count_, pending_);
  if (!job_.current()) return;
  job_.error().empty() ? notices.inform(*report) : notices.complain(job_.error());
  pending_ = {};
}

}  // namespace skerry
