#include "ui/dialogs/new_dialog.h"

#include <fmt/format.h>

#include "document/map_import.h"
#include "document/starts.h"
#include "engine/core/units.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/file_browser.h"
#include "ui/dialogs/galleries.h"
#include "ui/kit/fields.h"

namespace skerry {
namespace {

void startFrom(Session& session, const LoadedRecipe& loaded, const std::string& selectedId = {}) {
  afterSavingWork(session, [&session, loaded, selectedId] {
    session.files.openNew(loaded);
    if (!selectedId.empty()) session.editor.select(selectedId);
  });
}

/// Asks what a heightmap's file does not say.
class ImportDialog : public Dialog {
 public:
  explicit ImportDialog(MapImport map) : map_(std::move(map)) {}

  std::string title() const override { return "Import a map"; }

  bool draw(Session& session) override {
    paragraph(fmt::format("{} has {} × {} pixels. {}", map_.file.filename().string(), map_.columns,
                          map_.rows,
                          map_.isPlaced ? "It was exported at this size."
                                        : "Its size is a guess: correct it if you know better."),
              theme::muted);
    addSpace(px(8));
    numberRow(Parameter::distance("width", 0, {1, 1e8}, "From west to east, on the ground."),
              map_.widthMetres, false);
    const auto heightRow = [](const char* name, const char* help, double& metres) {
      numberRow(Parameter::number(name, 0, {-1e5, 1e5}, "m", help), metres, false);
    };
    if (!map_.holdsMetres) {
      heightRow("height_of_black", "What a black pixel stands for.", map_.heights.low);
      heightRow("height_of_white", "What a white pixel stands for.", map_.heights.high);
    }
    heightRow("sea_level", "Ground below this is under water.", map_.seaLevel);
    std::string facts =
        "Pixels are " + formatQuantity(map_.widthMetres / (map_.columns - 1), "m") + " apart.";
    if (map_.holdsMetres) {
      facts += fmt::format(" Heights run from {} to {}.", formatQuantity(map_.values.low, "m"),
                           formatQuantity(map_.values.high, "m"));
    }
    paragraph(facts, theme::muted, Font::Small);

    const std::optional<int> chosen = dialogButtons({"Cancel", "Import"});
    if (chosen != 1 && !dialogConfirmed()) return !chosen;
    startFrom(session, importedMap(map_), "map");
    return false;
  }

 private:
  MapImport map_;
};

void browseForMap(Session& session) {
  const auto accept = [&session](const std::filesystem::path& file) {
    return session.editor.notices().attempt(
        [&] { session.dialogs.push_back(std::make_unique<ImportDialog>(surveyMap(file))); });
  };
  browseFiles(session, heightmapRequest(accept));
}

class NewDialog : public Dialog {
 public:
  explicit NewDialog(const Editor& editor)
      : thumbnails_(editor.workers(), editor.processors().cpu) {
    for (const Start start : allStarts) {
      // Any land in grey stands for a heightmap.
      const bool isMap = start == Start::ImportedMap;
      items_.push_back({.caption = startTitle(start),
                        .summary = startSummary(start),
                        .recipe = startRecipe(isMap ? Start::Mainland : start),
                        .showsHeights = isMap});
    }
  }

  std::string title() const override { return "New"; }
  double width() const override { return 830; }

  bool draw(Session& session) override {
    const auto picked = drawGallery(session, thumbnails_, items_,
                                    {.columns = allStarts.size(), .showsSummaries = true});
    if (!picked) return true;
    if (allStarts.at(*picked) == Start::ImportedMap) {
      browseForMap(session);
    } else {
      startFrom(session, {.recipe = items_[*picked].recipe, .name = "untitled"});
    }
    return false;
  }

 private:
  std::vector<GalleryItem> items_;
  Thumbnails thumbnails_;
};

}  // namespace

void showNewDialog(Session& session) {
  session.dialogs.push_back(std::make_unique<NewDialog>(session.editor));
}

}  // namespace skerry
