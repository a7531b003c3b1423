#pragma once

#include <array>
#include <string>
#include <vector>

#include "map/tile_stream.h"

namespace skerry {

/// The shader in shaders/map has the same numbers.
enum class MapMode { Color, Hillshade, Height, Channel, Biomes };

/// What the user has chosen to see on the map.
struct MapStyle {
  MapMode mode = MapMode::Color;
  /// For MapMode::Channel.
  std::string channel;
  bool contours = false;
  bool slopeOverlay = false;
  bool biomeOverlay = false;
  /// Where the light comes from, clockwise from north.
  double sunAzimuthDegrees = 315;
  /// Multiplies the slopes that are shaded.
  double relief = 1;

  bool operator==(const MapStyle&) const = default;
};

/// One picture of the map, as plain data for a renderer.
struct MapScene {
  MapCamera camera;
  std::vector<TilePatch> patches;
  MapStyle style;
  /// What the greys or the false colours span.
  Range range;
  double contourMetres = 0;
};

/// The false colours, from low to high: matplotlib's viridis (van der Walt and Smith, CC0).
inline constexpr std::array<Color, 9> falseColors = {
    Color::fromPacked(0x440154), Color::fromPacked(0x472d7b), Color::fromPacked(0x3b528b),
    Color::fromPacked(0x2c728e), Color::fromPacked(0x21918c), Color::fromPacked(0x28ae80),
    Color::fromPacked(0x5ec962), Color::fromPacked(0xaddc30), Color::fromPacked(0xfde725)};

struct SlopeClass {
  double fromDegrees = 0;
  Color color;
};
inline constexpr std::array<SlopeClass, 3> slopeClasses = {{{15, Color::fromPacked(0xf5d547)},
                                                            {30, Color::fromPacked(0xf28a30)},
                                                            {45, Color::fromPacked(0xd6334a)}}};

/// The style that shows a channel best.
MapStyle showingChannel(MapStyle style, const Channel& channel);

/// Brings `stream` up to date and describes what it has. A channel that the terrain lacks, as after
/// an undo, shows as colour.
MapScene streamScene(TileStream& stream, const Terrain& terrain, const MapStyle& style,
                     const TileView& view, double nowSeconds);

/// A scene of one whole tile, `sidePixels` across.
MapScene thumbnailScene(const std::shared_ptr<const MapTile>& tile, double sidePixels);

}  // namespace skerry
