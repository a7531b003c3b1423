#include "ui/dialogs/region_preview.h"

#include <algorithm>
#include <utility>

#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "ui/kit/widgets.h"

namespace skerry {
namespace {

// `onSheet` and `turn` are in pixels, with y down.
void drawTileEdges(const Box& onSheet, const Turn& turn, const Tiling& tiles) {
  const Vec2 step{sizeOf(onSheet).x / tiles.columns, sizeOf(onSheet).y / tiles.rows};
  const bool isCrowded = std::min(step.x, step.y) < px(4);
  const auto drawAcross = [&](int count, const auto& endsOf) {
    for (int k = 0; k <= count; ++k) {
      if (k == 0 || k == count ? turn.isNone() : isCrowded) continue;
      const Box ends = endsOf(k);
      drawLine(turn.toWorld(ends.low), turn.toWorld(ends.high), inkOf(0xffffff, 200));
    }
  };
  drawAcross(tiles.columns, [&](int column) {
    const double x = std::round(onSheet.low.x + column * step.x);
    return Box{{x, onSheet.low.y}, {x, onSheet.high.y}};
  });
  drawAcross(tiles.rows, [&](int row) {
    const double y = std::round(onSheet.low.y + row * step.y);
    return Box{{onSheet.low.x, y}, {onSheet.high.x, y}};
  });
}

}  // namespace

void RegionPreview::draw(Session& session, const ExportRequest& request, double side) {
  const Tiling tiles = request.tiles.value_or(Tiling{});
  const double aspect =
      tiles.rows * (request.height - 1.0) / (tiles.columns * std::max(request.width - 1.0, 1.0));
  const Vec2 metres = Vec2{1, aspect} * request.recipe.region.number("extent");
  const double rotation = request.recipe.region.number("rotation");
  const Vec2 around = sizeOf(Turn({}, rotation).boxInWorld({{}, metres}));
  const double longerMetres = std::max(around.x, around.y);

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
    const Vec2 size{std::ceil(side * around.x / longerMetres),
                    std::max(std::ceil(side * around.y / longerMetres), 1.0)};
    const Vec2 margin = (sizeOf(frame) - size) / 2;
    const Box picture = boxAt(frame.low + Vec2{std::floor(margin.x), std::floor(margin.y)}, size);
    const ClipScope clip(picture);
    drawTexture(session.renderer.map("export preview", thumbnailScene(tile, side), density), frame,
                px(6));
    const Vec2 half = metres * (side / longerMetres / 2);
    const Vec2 middle = centerOf(picture);
    drawTileEdges({middle - half, middle + half}, {middle, -rotation}, tiles);
    markLandmark("export preview", picture);
  } else if (session.editor.problem().empty()) {
    drawText(centerOf(frame), align::center, "Generating…", theme::faint);
  }
  drawTextIn(reserve({availableWidth(), px(18)}),
             formatQuantity(metres.x, "m") + " × " + formatQuantity(metres.y, "m"), theme::muted,
             Font::Small);
}

}  // namespace skerry
