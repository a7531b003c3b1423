#include "import/void_fill.h"

#include "formats/image_reader.h"

namespace skerry {
namespace {

// Further from the data, GDAL's filling turns to streaks and takes long. So the heart of a wider
// void is filled in a coarser copy, and laid under the rest.
constexpr int fillReachPixels = 8;
constexpr int fillCoarsening = 4;

std::string filledFile(Gdal& gdal, const std::string& file) {
  std::string near = gdal.newFile();
  gdal.run("gdal_fillnodata", {"-q", "-md", gdalNumber(fillReachPixels), "-si", "10", file, near});
  int columns = 0;
  int rows = 0;
  {
    const ImagePixels pixels = readGdalResult(near);
    if (pixels.census().voids == 0) return near;
    columns = pixels.width();
    rows = pixels.height();
  }

  const auto resampled = [&](const std::string& from, const char* method, int across, int down) {
    std::string to = gdal.newFile();
    gdal.run("gdal_translate",
             {"-q", "-r", method, "-outsize", gdalNumber(across), gdalNumber(down), from, to});
    return to;
  };
  const std::string coarse =
      resampled(near, "average", columns / fillCoarsening + 2, rows / fillCoarsening + 2);
  std::string whole = resampled(filledFile(gdal, coarse), "cubicspline", columns, rows);
  gdal.run("gdalwarp", {"-q", near, whole});
  return whole;
}

}  // namespace

ImagePixels readGdalResult(const std::string& file) {
  return readTiff(file, ImageValues::Original).pixels;
}

ImagePixels withVoidsFilled(Gdal& gdal, const std::string& file) {
  return readGdalResult(filledFile(gdal, file));
}

}  // namespace skerry
