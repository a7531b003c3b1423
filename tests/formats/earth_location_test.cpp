#include "formats/earth_location.h"

#include "support/scratch.h"

namespace skerry {
namespace {

using EarthLocations = ScratchTest;

TEST_F(EarthLocations, GdalFindsTheOriginWhereTheTextPutsIt) {
  const std::pair<const char*, Vec2> cases[] = {{"-33.5, 151.25", {151.25, -33.5}},
                                                {"UTM 32N 500000 0", {9, 0}},
                                                {"UTM 1S 500000 10000000", {-177, 0}}};
  for (const auto& [text, degrees] : cases) {
    const EarthLocation location = parseEarthLocation(text).value();
    EXPECT_EQ(location.text(), text);
    put("a.prj", location.wkt());
    std::istringstream found(
        outputOf(fmt::format("echo {} {} | gdaltransform -s_srs a.prj -t_srs EPSG:4326",
                             location.offsetMetres().x, location.offsetMetres().y)));
    Vec2 place;
    found >> place.x >> place.y;
    EXPECT_LT(length(place - degrees), 1e-9) << text;
  }
}

TEST_F(EarthLocations, OtherTextIsNone) {
  for (const char* text :
       {"", "46", "46 8", "46,5, 8,5", "46, 181", "UTM 61N 1 2", "UTM 32T 1 2", "UTM 32N 1"})
    EXPECT_FALSE(parseEarthLocation(text)) << text;
}

}  // namespace
}  // namespace skerry
