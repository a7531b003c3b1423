#include "map/thumbnails.h"

#include <algorithm>

#include "map/map_camera.h"

namespace skerry {

std::shared_ptr<const MapTile> Thumbnails::get(std::uint64_t key, const Recipe& recipe,
                                               const std::filesystem::path& folder,
                                               double sidePixels) {
  const auto running = std::count_if(tiles_.begin(), tiles_.end(),
                                     [](const auto& entry) { return entry.second.running(); });
  if (!tiles_.contains(key) && running >= workers_->cores()) return nullptr;

  const int steps = 5 * std::clamp(static_cast<int>(sidePixels / 5), 10, 80);
  const auto make = [recipe, folder, steps, compiler = compiler_, backend = backend_] {
    const TileSource source(makeTerrain(compiler->compile(recipe, folder), backend), {});
    const Box area = squareAbout(recipe.region.get<Vec2>("center"), recipe.region.number("extent"));
    return std::make_shared<const MapTile>(makeTile(source, area, steps));
  };
  const auto* tile = tiles_.try_emplace(key, *workers_).first->second.ask(key, make);
  return tile ? *tile : nullptr;
}

}  // namespace skerry
