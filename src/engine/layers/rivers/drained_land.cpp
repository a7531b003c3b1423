#include "engine/layers/rivers/drained_land.h"

#include <algorithm>
#include <bit>

#include "engine/core/hash.h"
#include "engine/layers/image.h"
#include "engine/layers/islands/island_set.h"

namespace skerry {
namespace {

// Positions are too coarse for smaller cells.
constexpr double leastMapCellMetres = 0.002;

double longerSide(const Box& box) {
  return std::max(box.high.x - box.low.x, box.high.y - box.low.y);
}

bool isStampedOn(const PlacedLand& stamp, const PlacedLand& land) {
  if (!stamp.image || stamp.channel != land.channel) return false;
  const Box box = land.image ? land.box : squareAbout({}, land.islands->layout.sizeMetres);
  const Vec2 middle = (stamp.box.low + stamp.box.high) / 2;
  const bool isEndless = land.islands && land.islands->layout.endless;
  return longerSide(stamp.box) < longerSide(box) && (isEndless || overlaps(box, {middle, middle}));
}

// The least difference between neighbouring pixels, in rows all down the image. It is 0 where that
// is a cliff between plateaus rather than rounding.
double stairHeight(const Image& image) {
  constexpr int rowsRead = 64;
  constexpr double fewestStairs = 8;
  const Words& words = *image.table();
  const auto isVoid = [&](std::size_t pixel) {
    return (words[image.voidBitsStart() + pixel / 32] >> pixel % 32 & 1) != 0;
  };
  const double range = image.range().high - image.range().low;
  double least = range;
  const auto compare = [&](std::size_t pixel, std::size_t other) {
    if (isVoid(pixel) || isVoid(other) || words[pixel] == words[other]) return;
    const double rise = std::bit_cast<float>(words[pixel]) - std::bit_cast<float>(words[other]);
    least = std::min(least, std::abs(rise));
  };
  for (int row = 1; row < image.height(); ++row) {
    // Stairs that run along the rows show in any column.
    const int columns = row % (image.height() / rowsRead + 1) == 0 ? image.width() - 1 : 1;
    for (int column = 1; column <= columns; ++column) {
      const std::size_t pixel = std::size_t{image.stride()} * row + column;
      compare(pixel, pixel + 1);
      compare(pixel, pixel + image.stride());
    }
  }
  return least * fewestStairs <= range ? least : 0;
}

}  // namespace

PlacedLand* landToDrain(std::vector<PlacedLand>& lands, const std::string& channel,
                        bool takesImages) {
  PlacedLand* chosen = nullptr;
  const auto merit = [&](const PlacedLand& land) {
    return std::pair(land.channel == channel, land.channel != channel && land.islands);
  };
  for (auto land = lands.rbegin(); land != lands.rend(); ++land) {
    if (land->image && !takesImages) continue;
    if (chosen == nullptr || merit(*land) > merit(*chosen) || isStampedOn(*chosen, *land)) {
      chosen = &*land;
    }
  }
  return chosen;
}

std::optional<DrainageFrame> DrainedLand::map() const {
  if (!placed.image) return {};
  return DrainageFrame{placed.box, stairHeight(*placed.image) * placed.metresPerValue};
}

std::uint64_t DrainedLand::hash() const {
  if (!placed.image) return 0;
  const Box& box = placed.box;
  return hashOf(placed.image->hash(), placed.metresPerValue, box.low.x, box.low.y, box.high.x,
                box.high.y, limit.has_value());
}

DrainedLand drainedLand(const PlacedLand& placed, const RiverOptions& options,
                        const LayerContext& layer) {
  if (placed.islands)
    return {placed.islands->layout.regions(), placed.islands->layout.wrap, placed};

  Region region{.center = (placed.box.low + placed.box.high) / 2, .seed = layer.seed("map")};
  // Outlets lie in the two rings of cells around the image.
  const int marginCells = rimMargin + 2;
  const int side = options.cellsAcross(region);
  const double cellMetres =
      std::max(longerSide(placed.box) / (side - 2 * marginCells), leastMapCellMetres);
  region.radius = side * cellMetres / 2;
  DrainedLand land{std::make_shared<SingleRegion>(region), layer.wrapAround(placed.box), placed};

  // Where the ground runs on into the image's next copy, rivers stop short so as not to tear it.
  const Vec2 size = placed.box.high - placed.box.low;
  const double margin = marginCells * cellMetres;
  const double pixelMetres = size.x / (placed.image->width() - 1);
  const auto inset = [&](double sideMetres) {
    const double gap = toMetres(land.wrap.period) - sideMetres;
    const bool runsOn = land.wrap.period != 0 && (placed.isFeathered || gap < pixelMetres / 2);
    return runsOn ? std::clamp(margin - gap / 2, 0.0, sideMetres / 2) : 0;
  };
  const Vec2 insets{inset(size.x), inset(size.y)};
  land.placed.box = {placed.box.low + insets, placed.box.high - insets};
  if (!placed.isFeathered) land.limit = placed.box;
  return land;
}

}  // namespace skerry
