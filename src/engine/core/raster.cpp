#include "engine/core/raster.h"

#include <fmt/format.h>

#include "engine/core/error.h"

namespace skerry {

Raster::Raster(Vec2 center, double extentMetres, int width, int height)
    : center_(center), extent_(extentMetres), width_(width), height_(height) {
  if (width < 2 || height < 1) {
    throw InputError(
        fmt::format("a size of {}x{} is too small: the least is 2x1 samples", width, height));
  }
  if (!(extentMetres > 0)) {
    throw InputError(fmt::format("the extent must be above 0 m, not {}", extentMetres));
  }
  const double aspect = static_cast<double>(height - 1) / (width - 1);
  step_ = extentMetres / (width - 1);
  west_ = center.x - extentMetres / 2;
  north_ = center.y + extentMetres * aspect / 2;
  for (const double edge : {x(0), x(width - 1), y(0), y(height - 1)}) checkedCoordinate(edge);
}

std::vector<Coordinate> Raster::columns(int first, int count) const {
  std::vector<Coordinate> result(count);
  for (int i = 0; i < count; ++i) result[i] = toCoordinate(x(first + i));
  return result;
}

std::vector<Coordinate> Raster::rows(int first, int count) const {
  std::vector<Coordinate> result(count);
  for (int j = 0; j < count; ++j) result[j] = toCoordinate(y(first + j));
  return result;
}

}  // namespace skerry
