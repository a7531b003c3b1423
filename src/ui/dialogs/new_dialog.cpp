#include "ui/dialogs/new_dialog.h"

#include "document/starts.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/galleries.h"
#include "ui/dialogs/import_dialog.h"

namespace skerry {
namespace {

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
      afterSavingWork(session, [&session, recipe = items_[*picked].recipe] {
        session.files.openNew({.recipe = recipe, .name = "untitled"});
      });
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
