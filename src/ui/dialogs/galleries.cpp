#include "ui/dialogs/galleries.h"

#include <algorithm>

#include "engine/core/units.h"
#include "engine/recipe/presets.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/widgets.h"

namespace skerry {
std::optional<std::size_t> drawGallery(Session& session, Thumbnails& thumbnails,
                                       const std::vector<GalleryItem>& items,
                                       const GalleryLayout& layout) {
  const int columns = layout.columns;
  const double summaryHeight = layout.showsSummaries ? px(48) : 0;
  const double side = std::floor((availableWidth() - (columns - 1.0) * px(10)) / columns);
  const double density = ImGui::GetIO().DisplayFramebufferScale.x;
  std::optional<std::size_t> clicked;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const GalleryItem& item = items[i];
    if (i % columns != 0) ImGui::SameLine(0, px(10));
    const Touch touch = touchArea("pick:" + item.caption, {side, side + px(26) + summaryHeight});
    markLandmark("picture:" + std::to_string(i), touch.box);
    if (!layout.showsSummaries) tooltip(item.summary);
    if (touch.clicked) clicked = i;

    Box picture = touch.box;
    const Box summary = cut(picture, Edge::Bottom, summaryHeight);
    if (layout.showsSummaries) drawWrappedText(summary, item.summary, theme::muted, Font::Small);
    drawTextIn(
        cut(picture, Edge::Bottom, px(26)), item.caption,
        touch.hovered || item.isCurrent || layout.showsSummaries ? theme::text : theme::muted);
    const auto tile = thumbnails.get(layout.firstKey + i, item.recipe,
                                     session.editor.document().folder(), side * density);
    if (tile) {
      MapScene scene = thumbnailScene(tile, side);
      if (item.showsHeights) {
        scene.style.mode = MapMode::Height;
        scene.range = {0, item.recipe.world.number("height_max") * 0.7};
      }
      drawTexture(session.renderer.map("thumbnail " + std::to_string(i), scene, density), picture,
                  px(6));
    } else {
      fillBox(picture, theme::field, px(6));
    }
    if (touch.hovered || item.isCurrent) {
      strokeBox(picture, item.isCurrent ? theme::accent : theme::white, px(6), px(2));
    }
  }
  return clicked;
}

namespace {

class PresetGallery : public Dialog {
 public:
  explicit PresetGallery(const Editor& editor)
      : thumbnails_(editor.workers(), editor.processors().cpu) {
    for (const std::string& name : presetNames()) {
      Shelf& shelf = shelves_[isClassicPreset(name) ? 1 : 0];
      shelf.names.push_back(name);
      shelf.items.push_back({displayName(name), presetSummary(name), findPreset(name).value(),
                             name == editor.document().name()});
    }
  }

  std::string title() const override { return "Presets"; }
  double width() const override { return 1040; }

  bool draw(Session& session) override {
    if (pickFrom(session, shelves_[0], {static_cast<int>(shelves_[0].names.size())})) return false;
    addSpace(px(6));
    heading("Classic");
    const auto firstKey = static_cast<std::uint32_t>(shelves_[0].names.size());
    return !pickFrom(session, shelves_[1],
                     {static_cast<int>(shelves_[1].names.size() + 1) / 2 + 2, firstKey});
  }

 private:
  struct Shelf {
    std::vector<std::string> names;
    std::vector<GalleryItem> items;
  };

  bool pickFrom(Session& session, const Shelf& shelf, const GalleryLayout& layout) {
    const auto picked = drawGallery(session, thumbnails_, shelf.items, layout);
    if (picked) {
      afterSavingWork(session,
                      [&session, name = shelf.names[*picked]] { session.files.openPreset(name); });
    }
    return picked.has_value();
  }

  std::array<Shelf, 2> shelves_;
  Thumbnails thumbnails_;
};

class SeedGallery : public Dialog {
 public:
  explicit SeedGallery(const Editor& editor)
      : recipe_(editor.recipe()), thumbnails_(editor.workers(), editor.processors().cpu) {
    turnTo(recipe_.seed);
  }

  std::string title() const override { return "Seeds"; }
  double width() const override { return 690; }

  bool draw(Session& session) override {
    const auto picked = drawGallery(session, thumbnails_, items_, {4, firstSeed_});
    if (picked) session.editor.setSeed(items_[*picked].recipe.seed);
    const std::optional<int> page = dialogButtons({"Previous", "Next"});
    if (page) turnTo(page == 1 ? firstSeed_ + pageSize : firstSeed_ - pageSize);
    return !picked;
  }

 private:
  static constexpr std::uint32_t pageSize = 12;

  void turnTo(std::uint32_t firstSeed) {
    firstSeed_ = firstSeed;
    thumbnails_.clear();
    items_.clear();
    for (std::uint32_t i = 0; i < pageSize; ++i) {
      Recipe seeded = recipe_;
      seeded.seed = firstSeed + i;
      items_.push_back({std::to_string(seeded.seed), "", seeded, seeded.seed == recipe_.seed});
    }
  }

  Recipe recipe_;
  std::uint32_t firstSeed_ = 0;
  std::vector<GalleryItem> items_;
  Thumbnails thumbnails_;
};

}  // namespace

void showPresetGallery(Session& session) {
  session.dialogs.push_back(std::make_unique<PresetGallery>(session.editor));
}

void showSeedGallery(Session& session) {
  session.dialogs.push_back(std::make_unique<SeedGallery>(session.editor));
}

}  // namespace skerry
