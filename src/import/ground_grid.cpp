#include "import/ground_grid.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "engine/core/units.h"

namespace skerry {
namespace {

// A flat map this wide is 3% too large at its edges.
constexpr double widestImportMetres = 3e6;
constexpr int pointsOnEdge = 17;

[[noreturn]] void refuseGlobe() {
  throw InputError(
      "the data spans over 3000 km, which no flat map holds in true metres, or is not where its "
      "coordinate system can be; cut a part out with gdal_translate -projwin, or check the system");
}

Vec2 sidesOf(const Box& box) {
  return box.high - box.low;
}

Vec2 middleOf(const Box& box) {
  return (box.low + box.high) / 2;
}

std::vector<Vec2> transformed(Gdal& gdal, const Crs& from, const std::string& to,
                              const std::vector<Vec2>& points) {
  std::string input;
  for (const Vec2 point : points) input += fmt::format("{} {}\n", point.x, point.y);
  std::istringstream output(
      gdal.run("gdaltransform", {"-s_srs", from.definition, "-t_srs", to, "-output_xy"}, input));
  std::vector<Vec2> result(points.size());
  for (Vec2& point : result) {
    if (!(output >> point.x >> point.y)) refuseGlobe();
  }
  return result;
}

// As a parameter of PROJ. Empty for the Earth.
std::string otherPlanetOf(const Crs& crs) {
  const std::string radius = crs.parameter("R").empty() ? crs.parameter("a") : crs.parameter("R");
  return radius.empty() || std::abs(std::stod(radius) - 6.371e6) < 1e5 ? "" : "+R=" + radius;
}

// The longitude and latitude of the middle of the data.
Vec2 middleOnGlobe(Gdal& gdal, std::span<const Mosaic> mosaics, const std::string& globe) {
  std::optional<Box> all;
  for (const Mosaic& mosaic : mosaics) {
    const Box& box = mosaic.box;
    const std::vector<Vec2> points =
        mosaics.size() == 1 ? std::vector{middleOf(box)} : std::vector{box.low, box.high};
    for (Vec2 point : transformed(gdal, mosaic.crs, "+proj=longlat " + globe, points)) {
      if (all) point.x = all->low.x + std::remainder(point.x - all->low.x, 360);
      all = joined(all.value_or(Box{point, point}), {point, point});
    }
  }
  const Vec2 middle = middleOf(all.value());
  if (std::abs(middle.y) > 90) refuseGlobe();
  return {std::round(std::remainder(middle.x, 360) * 1e7) / 1e7, std::round(middle.y * 1e7) / 1e7};
}

struct ProjectedMosaic {
  Box box;
  /// Whether the box lies within the data, and not around it.
  bool isInside = false;
  double stepMetres = 0;
};

// A projection bends the data's outline. Where that costs little, the slivers are cut off.
ProjectedMosaic projectMosaic(Gdal& gdal, const Mosaic& mosaic, const std::string& crs) {
  const Box& own = mosaic.box;
  const Vec2 middle = middleOf(own);
  std::vector<Vec2> points = {middle, middle + Vec2{mosaic.pixel.x / 2, 0},
                              middle + Vec2{0, mosaic.pixel.y / 2}};
  for (int k = 0; k < pointsOnEdge; ++k) {
    const Vec2 at = lerp(own.low, own.high, k / (pointsOnEdge - 1.0));
    points.insert(points.end(),
                  {{own.low.x, at.y}, {at.x, own.low.y}, {own.high.x, at.y}, {at.x, own.high.y}});
  }
  points = transformed(gdal, mosaic.crs, crs, points);

  Box outer{points[0], points[0]};
  Box inner{{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}};
  for (std::size_t k = 3; k < points.size(); k += 4) {
    for (const Vec2 point : std::span(points).subspan(k, 4)) outer = joined(outer, {point, point});
    inner = {{std::max(inner.low.x, points[k].x), std::max(inner.low.y, points[k + 1].y)},
             {std::min(inner.high.x, points[k + 2].x), std::min(inner.high.y, points[k + 3].y)}};
  }
  const bool isInside =
      sidesOf(inner).x > 0.85 * sidesOf(outer).x && sidesOf(inner).y > 0.85 * sidesOf(outer).y;
  const auto [fine, coarse] =
      std::minmax({2 * length(points[1] - points[0]), 2 * length(points[2] - points[0])});
  return {isInside ? inner : outer, isInside, std::max(fine, coarse / 3)};
}

// Fills in the size, and shrinks the box to whole pixels.
void fitPixels(GroundGrid& grid, double metresPerUnit) {
  const Vec2 metres = sidesOf(grid.box) * metresPerUnit;
  const double leastStep = std::sqrt(metres.x * metres.y) / 16384;
  if (grid.stepMetres < leastStep * 16384 / 16385.01) {
    grid.stepMetres = roundedTo(leastStep * 1.01, leastStep / 100);
    grid.isCoarsened = true;
    grid.keepsPixels = false;
  }
  const auto count = [&](double side) {
    return std::max(static_cast<int>(side / grid.stepMetres + 0.01), 1);
  };
  grid.columns = count(metres.x);
  grid.rows = count(metres.y);
  const Vec2 half =
      Vec2{1.0 * grid.columns, 1.0 * grid.rows} * (grid.stepMetres / metresPerUnit / 2);
  grid.box = {middleOf(grid.box) - half, middleOf(grid.box) + half};
}

GroundGrid ownGrid(Gdal& gdal, const Mosaic& mosaic) {
  const double unit = mosaic.crs.metresPerUnit();
  const auto [fine, coarse] = std::minmax(mosaic.pixel.x, mosaic.pixel.y);
  GroundGrid grid{.stepMetres = unit * std::max(fine, coarse / 3),
                  .box = mosaic.box,
                  .keepsPixels = coarse < fine * (1 + 1e-6)};
  if (!mosaic.crs.proj.empty()) {
    const int zone = std::stoi(mosaic.crs.parameter("zone"));
    const bool isSouth = mosaic.crs.proj.find("+south") != std::string::npos;
    Vec2 middle = middleOf(mosaic.box) * unit;
    if (mosaic.crs.parameter("datum") != "WGS84") {
      const std::string code = fmt::format("EPSG:{}", (isSouth ? 32700 : 32600) + zone);
      middle = transformed(gdal, mosaic.crs, code, {middleOf(mosaic.box)})[0];
    }
    grid.location = {isSouth ? -zone : zone,
                     Vec2{std::round(middle.x * 1e3), std::round(middle.y * 1e3)} / 1e3};
  }
  fitPixels(grid, unit);
  return grid;
}

}  // namespace

GroundGrid chooseGroundGrid(Gdal& gdal, std::span<const Mosaic> mosaics) {
  const Crs& first = mosaics[0].crs;
  if (mosaics.size() == 1 && (first.proj.empty() || first.parameter("proj") == "utm"))
    return ownGrid(gdal, mosaics[0]);

  const std::string planet = otherPlanetOf(first);
  const std::string globe = planet.empty() ? "+datum=WGS84" : planet;
  const Vec2 origin = middleOnGlobe(gdal, mosaics, globe);
  GroundGrid grid{
      .stepMetres = INFINITY,
      .crs = fmt::format("+proj=tmerc +lon_0={} +lat_0={} {}", origin.x, origin.y, globe)};
  if (planet.empty()) grid.location = EarthLocation{0, origin};

  Vec2 half;
  for (const Mosaic& mosaic : mosaics) {
    const auto [box, isInside, step] = projectMosaic(gdal, mosaic, grid.crs);
    // The grid is centred on the origin, which a bent outline is not quite.
    const bool staysInside = isInside && mosaics.size() == 1;
    const auto reach = [&](double low, double high) {
      return staysInside ? std::min(-low, high) : std::max(-low, high);
    };
    half = {std::max(half.x, reach(box.low.x, box.high.x)),
            std::max(half.y, reach(box.low.y, box.high.y))};
    grid.stepMetres = std::min(grid.stepMetres, roundedTo(step, step / 100));
  }
  if (2 * std::max(half.x, half.y) > widestImportMetres) refuseGlobe();
  grid.box = {Vec2{} - half, half};
  fitPixels(grid, 1);
  return grid;
}

}  // namespace skerry
