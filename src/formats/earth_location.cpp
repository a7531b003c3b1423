#include "formats/earth_location.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {

std::string EarthLocation::wkt() const {
  const bool isUtm = utmZone != 0;
  const int zone = std::abs(utmZone);
  return fmt::format(
      R"(PROJCS["{}",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",)"
      R"(SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],)"
      R"(UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],)"
      R"(PARAMETER["False_Easting",{}],PARAMETER["False_Northing",{}],)"
      R"(PARAMETER["Central_Meridian",{}],PARAMETER["Scale_Factor",{}],)"
      R"(PARAMETER["Latitude_Of_Origin",{}],UNIT["Meter",1.0]])",
      isUtm ? fmt::format("WGS_1984_UTM_Zone_{}{}", zone, utmZone > 0 ? 'N' : 'S') : "Skerry",
      isUtm ? 500'000 : 0, utmZone < 0 ? 10'000'000 : 0, isUtm ? 6.0 * zone - 183 : origin.x,
      isUtm ? 0.9996 : 1, isUtm ? 0 : origin.y);
}

std::string EarthLocation::text() const {
  if (utmZone == 0) return fmt::format("{}, {}", origin.y, origin.x);
  return fmt::format("UTM {}{} {} {}", std::abs(utmZone), utmZone > 0 ? 'N' : 'S', origin.x,
                     origin.y);
}

std::optional<EarthLocation> parseEarthLocation(std::string_view text) {
  const std::string lowered = lowerCase(text);
  const bool isUtm = lowered.starts_with("utm");
  std::istringstream words(lowered.substr(isUtm ? 3 : 0));
  words.imbue(std::locale::classic());
  EarthLocation location;
  Vec2& origin = location.origin;
  char mark = 0;
  bool isSound = false;
  if (isUtm) {
    int zone = 0;
    words >> zone >> mark >> origin.x >> origin.y;
    isSound = zone >= 1 && zone <= 60 && (mark == 'n' || mark == 's') &&
              std::max(std::abs(origin.x), std::abs(origin.y)) <= 2e7;
    if (isSound) location.utmZone = mark == 'n' ? zone : -zone;
  } else {
    words >> origin.y >> mark >> origin.x;
    isSound = mark == ',' && std::abs(origin.y) <= 90 && std::abs(origin.x) <= 180;
  }
  if (!isSound || words.fail() || words >> mark) return {};
  return location;
}

std::optional<EarthLocation> earthLocationOf(const Recipe& recipe) {
  const std::string& text = recipe.world.text("location");
  const std::optional<EarthLocation> location = parseEarthLocation(text);
  if (location || text.empty()) return location;
  throw InputError(fmt::format(
      R"(world: "location" needs a latitude and a longitude, as "46.56, 8.56", or a zone, an )"
      R"(easting and a northing, as "UTM 32N 466000 5156000", not {})",
      inQuotes(text)));
}

}  // namespace skerry
