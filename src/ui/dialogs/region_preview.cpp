#include "ui/dialogs/region_preview.h"

#include <algorithm>
#include <utility>

#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "ui/kit/widgets.h"

namespace skerry {
namespace {

void drawTileEdges(const Box& picture, const Tiling& tiles) {
  const Vec2 step{sizeOf(picture).x / tiles.columns, sizeOf(picture).y / tiles.rows};
  if (std::min(step.x, step.y) < px(4)) return;
  const Ink ink = inkOf(0xffffff, 170);
  for (int column = 1; column < tiles.columns; ++column) {
    const double x = std::round(picture.low.x + column * step.x);
    drawLine({x, picture.low.y}, {x, picture.high.y}, ink);
  }
  for (int row = 1; row < tiles.rows; ++row) {
    const double y = std::round(picture.low.y + row * step.y);
    drawLine({picture.low.x, y}, {picture.high.x, y}, ink);
  }
}

}  // namespace

void RegionPreview::draw(Session& session, const ExportRequest& request, double side) {
  const Tiling tiles = request.tiles.value_or(Tiling{});
  const double aspect =
      tiles.rows * (request.height - 1.0) / (tiles.columns * std::max(request.width - 1.0, 1.0));
  const Vec2 metres = Vec2{1, aspect} * request.recipe.region.number("extent");
  const double longerMetres = std::max(metres.x, metres.y);

  // The picture is cut from a square that holds the region.
  Recipe square = request.recipe;
  square.region.setClamped("extent", longerMetres);
  const std::uint64_t key = hashOf(session.editor.document().version(), longerMetres);
  if (std::exchange(key_, key) != key) thumbnails_.clear();
  const double density = ImGui::GetIO().DisplayFramebufferScale.x;
  const auto tile = thumbnails_.get(key, square, request.recipeFolder, side * density);

  const Box frame = reserve({side, side});
  fillBox(frame, theme::backdrop, px(6));
  if (tile) {
    const Vec2 size{std::ceil(side * metres.x / longerMetres),
                    std::max(std::ceil(side * metres.y / longerMetres), 1.0)};
    const Vec2 margin = (sizeOf(frame) - size) / 2;
    const Box picture = boxAt(frame.low + Vec2{std::floor(margin.x), std::floor(margin.y)}, size);
    const ClipScope clip(picture);
    drawTexture(session.renderer.map("export preview", thumbnailScene(tile, side), density), frame,
                px(6));
    drawTileEdges(picture, tiles);
    markLandmark("export preview", picture);
  } else if (session.editor.problem().empty()) {
    drawText(centerOf(frame), align::center, "Generating…", theme::faint);
  }
  drawTextIn(reserve({availableWidth(), px(18)}),
             formatQuantity(metres.x, "m") + " × " + formatQuantity(metres.y, "m"), theme::muted,
             Font::Small);
}

}  // namespace skerry
