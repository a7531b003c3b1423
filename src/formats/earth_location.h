#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/vec2.h"
#include "engine/recipe/recipe.h"

namespace skerry {

/// Where the world's origin lies on the Earth, in a transverse Mercator projection of WGS 84.
struct EarthLocation {
  /// Negative in the southern hemisphere. At 0, the projection is centred on the origin itself.
  int utmZone = 0;
  /// The easting and northing in that zone; without one, the longitude and latitude in degrees.
  Vec2 origin;

  /// What to add to a world position for its coordinates in the projection.
  Vec2 offsetMetres() const { return utmZone == 0 ? Vec2{} : origin; }
  /// The projection on one line, in Esri's WKT, which is what a .prj file holds.
  std::string wkt() const;
  /// As `world.location` has it.
  std::string text() const;

  bool operator==(const EarthLocation&) const = default;
};

/// Reads EarthLocation::text(). Empty for any other text.
std::optional<EarthLocation> parseEarthLocation(std::string_view text);

/// From `world.location`, if that is set. Throws InputError if it is malformed.
std::optional<EarthLocation> earthLocationOf(const Recipe& recipe);

}  // namespace skerry
