#include "import/heights_file.h"

#include <cstring>

#include "engine/core/work.h"

namespace skerry {

void writeHeights(const ImagePixels& metres, Vec2 center, double stepMetres,
                  const std::optional<EarthLocation>& location, AtomicFile& file) {
  const PixelLayout layout{metres.width(), metres.height(), 1, SampleType::Float};
  const Vec2 toCorner = Vec2{1.0 - layout.width, layout.height - 1.0} * (stepMetres / 2);
  const auto writer = makeGeoTiffWriter(
      file, layout, {.northWest = center + toCorner, .step = stepMetres, .earth = location});
  for (Strip strip; strip.firstRow < layout.height; strip.firstRow += strip.rowCount) {
    checkpoint();
    strip.rowCount = std::min(stripRows(layout.width), layout.height - strip.firstRow);
    strip.pixels.resize(strip.rowCount * layout.rowBytes());
    std::uint8_t* next = strip.pixels.data();
    for (int j = strip.firstRow; j < strip.firstRow + strip.rowCount; ++j) {
      for (int i = 0; i < layout.width; ++i, next += sizeof(float)) {
        const float value = pixelHasData(metres.get(i, j)) ? metres.get(i, j) : NAN;
        std::memcpy(next, &value, sizeof value);
      }
    }
    writer->pack(strip);
    writer->write(strip);
  }
  writer->finish();
}

}  // namespace skerry
