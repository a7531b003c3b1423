#include "map/map_scene.h"

#include <algorithm>

#include "engine/core/units.h"

namespace skerry {

MapStyle showingChannel(MapStyle style, const Channel& channel) {
  style.channel = channel.name;
  style.mode = channel.kind == ChannelKind::Color   ? MapMode::Color
               : channel.kind == ChannelKind::Biome ? MapMode::Biomes
                                                    : MapMode::Channel;
  return style;
}

MapScene streamScene(TileStream& stream, const Terrain& terrain, const MapStyle& style,
                     const TileView& view, double nowSeconds) {
  TileContent content{.biomes = style.biomeOverlay || style.mode == MapMode::Biomes};
  if (style.mode == MapMode::Channel && terrain.hasChannel(style.channel)) {
    content.channel = style.channel;
  }
  stream.update(terrain, content, view, nowSeconds);

  MapScene scene{.camera = view.camera, .patches = stream.patches(), .style = style};
  // The tiles on screen may be those of the previous style.
  const TileContent shown = stream.shownContent();
  scene.style.channel = shown.channel;
  scene.style.biomeOverlay = style.biomeOverlay && shown.biomes;
  if ((style.mode == MapMode::Channel && !terrain.hasChannel(shown.channel)) ||
      (style.mode == MapMode::Biomes && !shown.biomes)) {
    scene.style.mode = MapMode::Color;
  }

  const Range heights = terrain.plan->channel("height").range;
  scene.range =
      scene.style.mode == MapMode::Channel ? terrain.plan->channel(shown.channel).range : heights;
  // On a 1 in 2 slope the lines come about ten samples apart.
  const double legible = 8 * view.camera.metresPerPixel() * view.samplePixels;
  scene.contourMetres = roundStep(std::min(legible, (heights.high - heights.low) / 8));
  return scene;
}

MapScene thumbnailScene(const std::shared_ptr<const MapTile>& tile, double sidePixels) {
  MapScene scene{.patches = {{tile, tile->area}}};
  scene.camera.resize({sidePixels, sidePixels});
  scene.camera.frame((tile->area.low + tile->area.high) / 2, tile->area.high.x - tile->area.low.x);
  return scene;
}

}  // namespace skerry
