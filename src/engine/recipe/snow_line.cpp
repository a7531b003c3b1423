#include "engine/recipe/snow_line.h"

#include "engine/core/units.h"

namespace skerry {

void setSnowLine(Settings& climate, Settings& biomes, double metres) {
  const double shore = climate.number("temperature");
  // No lapse rate lifts the snow off a shore that is cold enough to hold it.
  if (biomes.number("snow_temperature") >= shore) biomes.setClamped("snow_temperature", shore - 10);
  const double lapseRate = 1000 * (shore - biomes.number("snow_temperature")) / metres;
  climate.setClamped("lapse_rate", roundedTo(lapseRate, lapseRate * 1e-5));
}

}  // namespace skerry
