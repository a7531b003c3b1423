#include "export/engine_rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "engine/core/error.h"
#include "export/unreal_sizes.h"

namespace skerry {
namespace {

// Terrain3D's limits.
constexpr int smallestGodotRegion = 64;
constexpr int largestGodotRegion = 2048;
constexpr int godotRegionsAcross = 16;
constexpr double farthestGodotImport = 8192;
constexpr Range godotSpacings{0.25, 100};
// The most that Godot holds in one image.
constexpr int largestGodotImage = 16384;

// The valid sides next below and above this one, or the side itself if it is valid.
std::vector<int> nearestSides(const EngineInfo& info, int side) {
  if (info.engine == Engine::Godot) {
    const int below = side / smallestGodotRegion * smallestGodotRegion;
    if (below == side) return {side};
    if (below == 0) return {smallestGodotRegion};
    return {below, below + smallestGodotRegion};
  }
  const auto above = std::lower_bound(info.sides.begin(), info.sides.end(), side);
  if (above == info.sides.end()) return {info.sides.back()};
  if (*above == side || above == info.sides.begin()) return {*above};
  return {*(above - 1), *above};
}

void checkSides(const EngineInfo& info, int width, int height) {
  for (const int side : {width, height}) {
    const std::vector<int> nearest = nearestSides(info, side);
    if (nearest.front() == side) continue;
    throw InputError(fmt::format("{} cannot take a side of {} samples: the nearest valid {} {}",
                                 info.title, side, nearest.size() == 1 ? "size is" : "sizes are",
                                 fmt::join(nearest, " and ")));
  }
  if (info.squareOnly && width != height) {
    throw InputError(fmt::format("{} needs a square, not {}x{}: use {} or {}, or several tiles",
                                 info.title, width, height, width, height));
  }
}

bool isLandscapeWhenSeparate(const ExportLayout& layout) {
  return landscapePartsOf(1.0 * layout.tiling.columns * layout.width,
                          1.0 * layout.tiling.rows * layout.height)
      .has_value();
}

std::string unrealTileAdvice(const ExportLayout& layout) {
  const auto size = landscapeTileSize(layout.tiling.columns, layout.tiling.rows, layout.width);
  return fmt::format(
      "Unreal 5 takes tiles with separate edges that together have a landscape's size; {}",
      size ? fmt::format("use a size of {}x{}", (*size)[0], (*size)[1])
           : "these are too many for one");
}

// Unreal 5 reads tiles as one landscape, and Unreal 4's World Composition as one each.
void fitToUnreal(ExportLayout& layout, bool isSizeGiven) {
  Tiling& tiling = layout.tiling;
  const bool maySeparate = tiling.columns * tiling.rows > 1 && tiling.edges != TileEdges::Shared;
  if (maySeparate && !isSizeGiven) {
    if (const auto size = landscapeTileSize(tiling.columns, tiling.rows, layout.width))
      layout = {(*size)[0], (*size)[1], tiling};
  }
  if (maySeparate && isLandscapeWhenSeparate(layout)) {
    tiling.edges = TileEdges::Separate;
    return;
  }
  if (landscapePartsOf(layout.width, layout.height)) return;
  throw InputError(fmt::format(
      "Unreal Landscape cannot take {}x{} samples: {}", layout.width, layout.height,
      maySeparate ? unrealTileAdvice(layout) : landscapeSizeAdvice(layout.width, layout.height)));
}

void addGodotCautions(const ExportJob& job, std::vector<std::string>& lines) {
  const double step = job.mosaic.step();
  if (step < godotSpacings.low || step > godotSpacings.high) {
    lines.push_back(
        fmt::format("Terrain3D keeps its vertex spacing between {} and {} m, so it would stretch "
                    "these samples, "
                    "which are {:.6g} m apart; change the size or the extent, or use the scene",
                    godotSpacings.low, godotSpacings.high, step));
  }
  const int side = std::max(job.mosaic.width(), job.mosaic.height());
  const int region = godotRegionSize(job);
  if (side > godotRegionsAcross * region) {
    lines.push_back(fmt::format(
        "Terrain3D stops importing after {} samples with regions of {}, and these span {}; use "
        "fewer, or tiles whose size is a power of two",
        godotRegionsAcross * region, region, side));
  }
  const Tile last = job.tile(job.tileCount() - 1);
  const int farthest = std::max(last.firstSampleColumn, last.firstSampleRow);
  if (farthest * std::max(step, 1.0) > farthestGodotImport) {
    lines.push_back(fmt::format(
        "Terrain3D's importer places no tile beyond {} (metres in 1.0, samples in 1.1), and the "
        "last lies at {:.6g} m, or {} samples; export one file, or use the scene",
        farthestGodotImport, farthest * step, farthest));
  }
  if (side > largestGodotImage) {
    lines.push_back(fmt::format("the scene holds up to {} samples a side, and these span {}",
                                largestGodotImage, side));
  }
}

}  // namespace

ExportLayout layoutFor(const ExportRequest& request) {
  const std::optional<Engine> engine = request.engine;
  const int usual = engine ? engineInfo(*engine).defaultSide : Raster::defaultSide;
  ExportLayout layout{request.width == 0 ? usual : request.width, request.height,
                      request.tiles.value_or(Tiling{})};
  if (layout.height == 0) layout.height = layout.width;

  const TileEdges usualEdges = engine == Engine::Godot ? TileEdges::Separate : TileEdges::Shared;
  if (engine == Engine::Unreal) fitToUnreal(layout, request.width != 0);
  layout.tiling.edges = layout.tiling.edges.value_or(usualEdges);
  if (engine == Engine::Godot || engine == Engine::Unity) {
    checkSides(engineInfo(*engine), layout.width, layout.height);
    if (layout.tiling.edges != usualEdges) {
      throw InputError(fmt::format("tiles for {} must have {} edges", engineInfo(*engine).title,
                                   usualEdges == TileEdges::Shared ? "shared" : "separate"));
    }
  }
  return layout;
}

// A region that does not divide a tile would be padded, over the tile's neighbour.
int godotRegionSize(const ExportJob& job) {
  const int dividing =
      std::gcd(largestGodotRegion, std::gcd(job.outline.width, job.outline.height));
  const int largest = job.tileCount() > 1 ? dividing : largestGodotRegion;
  const int side = std::max(job.mosaic.width(), job.mosaic.height());
  int region = std::min(4 * smallestGodotRegion, dividing);
  while (region < largest && godotRegionsAcross * region < side) region *= 2;
  return region;
}

std::vector<std::string> engineCautions(const ExportJob& job) {
  std::vector<std::string> lines;
  if (job.request.engine == Engine::Godot) addGodotCautions(job, lines);
  if (job.request.engine == Engine::Unreal && job.tileCount() > 1) {
    const ExportLayout layout{job.outline.width, job.outline.height, job.tiling};
    const bool isShared = job.tiling.edges == TileEdges::Shared;
    if (isShared ? !job.request.tiles->edges : !isLandscapeWhenSeparate(layout)) {
      lines.push_back((isShared ? "these tiles suit only Unreal 4's World Composition: " : "") +
                      unrealTileAdvice(layout));
    }
  }
  return lines;
}

EngineSpace::EngineSpace(const ExportJob& job)
    : engine_(*job.request.engine),
      origin_(job.mosaic.center()),
      turn_(job.turn),
      rotationDegrees_(job.request.recipe.region.number("rotation")) {
  const Raster& mosaic = job.mosaic;
  if (engine_ == Engine::Gis) origin_ = job.earth ? job.earth->offsetMetres() * -1 : Vec2{};
  if (engine_ == Engine::Unity) origin_ = {mosaic.x(0), mosaic.y(mosaic.height() - 1)};
  if (engine_ == Engine::Godot) origin_ = {mosaic.x(0), mosaic.y(0)};
}

std::array<const char*, 3> EngineSpace::axes() const {
  if (engine_ == Engine::Unreal) return {"east", "south", "up"};
  if (engine_ == Engine::Unity) return {"east", "up", "north"};
  if (engine_ == Engine::Godot) return {"east", "up", "south"};
  return {"east", "north", "up"};
}

std::array<double, 3> EngineSpace::position(Vec2 onSheet, double heightMetres) const {
  const Vec2 place = (engine_ == Engine::Gis ? turn_.toWorld(onSheet) : onSheet) - origin_;
  const double east = length(place.x);
  const double north = length(place.y);
  const double up = length(heightMetres);
  if (engine_ == Engine::Unreal) return {east, -north, up};
  if (engine_ == Engine::Unity) return {east, up, north};
  if (engine_ == Engine::Godot) return {east, up, -north};
  return {east, north, up};
}

// Forward is east in Unreal, and north in the rest. Godot and Blender turn anticlockwise.
double EngineSpace::yaw(double headingDegrees) const {
  double degrees = headingDegrees - (engine_ == Engine::Gis ? 0 : rotationDegrees_);
  if (engine_ == Engine::Unreal) degrees -= 90;
  if (engine_ == Engine::Godot || engine_ == Engine::Blender) degrees = -degrees;
  return degrees - 360 * std::floor(degrees / 360);
}

}  // namespace skerry
