#include "engine/layers/watersheds/meanders.h"

#include <algorithm>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/layers/rivers/river_courses.h"

namespace skerry {
namespace {

// A stream's node, with what its river may do there. Lengths are in cells.
struct MeanderStation {
  ChannelPoint point;
  double wavelength = 0;
  Vec2 leftward;
  // How far the river may swing to the left and to the right.
  std::array<double, 2> swings{};
};

class Winder {
 public:
  Winder(const Landscape& landscape, const SolvedBasin& basin, const RiverOptions& options,
         const Outfalls& outfalls)
      : landscape_(landscape),
        basin_(basin),
        patch_(basin.wear.patch),
        options_(options),
        outfalls_(outfalls),
        cellMetres_(landscape.lattice.cellMetres(patch_.level)) {}

  bool isRiver(int node) const {
    return node >= 0 && basin_.streams[node].flow * 1e6 >= options_.catchmentSquareMetres;
  }

  // The river whose lowest node of its own is `mouth`, from its source down.
  std::vector<ChannelPoint> riverTo(int mouth) const {
    std::vector<MeanderStation> stations = stationsTo(mouth);
    if (stations.size() < 2) return {};
    if (options_.meander > 0) {
      findRoom(stations);
      straighten(stations);
      findRoom(stations);
    }
    const int cell = basin_.streams[mouth].cell;
    return wound(stations,
                 Random(landscape_.lattice.bitsAt(patch_.level, patch_.column + cell % patch_.width,
                                                  patch_.row + cell / patch_.width)));
  }

 private:
  std::vector<MeanderStation> stationsTo(int mouth) const {
    std::vector<MeanderStation> stations;
    const auto add = [&](Vec2 place, float height, float flow) {
      // Bends come every 11 widths or so (Leopold and Wolman, 1960).
      const double wavelength =
          std::max(22 * halfWidthOf(flow, options_, cellMetres_) / cellMetres_, 2.5);
      stations.push_back({{place, height, flow}, wavelength});
    };
    for (int node = mouth; isRiver(node); node = basin_.streams[node].upstream) {
      const StreamNode& stream = basin_.streams[node];
      add(stream.place, stream.height, stream.flow);
    }
    std::ranges::reverse(stations);

    const StreamNode& last = basin_.streams[mouth];
    if (last.downstream >= 0) {
      add(basin_.streams[last.downstream].place, basin_.streams[last.downstream].height, last.flow);
      return stations;
    }
    if (const auto way = outfalls_.find(mouth); way != outfalls_.end()) {
      for (const int cell : way->second)
        add(patch_.placeOf(cell), basin_.wear.height[cell], last.flow);
    }
    return stations;
  }

  // Whether the river could lie here without a deep cut or a high bank.
  bool isPlain(Vec2 place, float height) const {
    const Vec2 corner{patch_.width - 1.0, patch_.height - 1.0};
    if (!overlaps({place, place}, {{}, corner})) return false;
    const int cell = static_cast<int>(place.y) * patch_.width + static_cast<int>(place.x);
    for (const int step : {0, 1, patch_.width, patch_.width + 1}) {
      if (cell + step >= patch_.size() || !basin_.isHome[cell + step]) return false;
    }
    const float rise = PatchPlace(patch_, static_cast<float>(place.x), static_cast<float>(place.y))
                           .valueIn(basin_.wear.height) -
                       height;
    return rise > -cellMetres_ / 64 && rise < cellMetres_ / 14;
  }

  void findRoom(std::vector<MeanderStation>& stations) const {
    const int last = static_cast<int>(stations.size()) - 1;
    for (int k = 0; k <= last; ++k) {
      MeanderStation& here = stations[k];
      const int span = static_cast<int>(here.wavelength / 5) + 1;
      const ChannelPoint& above = stations[std::max(k - span, 0)].point;
      const ChannelPoint& below = stations[std::min(k + span, last)].point;
      const Vec2 run = below.place - above.place;
      const double cells = std::max(length(run), 1e-6);
      here.leftward = Vec2{-run.y, run.x} / cells;
      const double grade = (above.height - below.height) / (cells * cellMetres_);
      const double widest =
          0.3 * here.wavelength * options_.meander * (1 - exact::smoothStep(0.015, 0.06, grade));
      for (int side = 0; side < 2; ++side) {
        constexpr double probeCells = 0.25;
        const Vec2 outward = here.leftward * (side == 0 ? 1 : -1);
        double& swing = here.swings[side] = 0;
        while (k > 0 && k < last && swing < widest &&
               isPlain(here.point.place + outward * (swing + probeCells), here.point.height)) {
          swing = std::min(swing + probeCells, widest);
        }
      }
    }
    // The room changes slowly along the river, so that its bends have no corners.
    const auto limit = [&](int to, int from) {
      for (int side = 0; side < 2; ++side) {
        stations[to].swings[side] =
            std::min(stations[to].swings[side], stations[from].swings[side] + 0.6);
      }
    };
    for (int k = 1; k <= last; ++k) limit(k, k - 1);
    for (int k = last; k > 0; --k) limit(k - 1, k);
  }

  // A wide river cannot follow the small turns of its stream.
  void straighten(std::vector<MeanderStation>& stations) const {
    constexpr int passes = 16;
    for (int pass = 0; pass < passes; ++pass) {
      Vec2 above = stations.front().point.place;
      for (std::size_t k = 1; k + 1 < stations.size(); ++k) {
        ChannelPoint& point = stations[k].point;
        const double share = std::min((stations[k].swings[0] + stations[k].swings[1]) / 8, 0.5);
        const Vec2 moved =
            point.place + ((above + stations[k + 1].point.place) / 2 - point.place) * share;
        above = point.place;
        if (share > 0 && isPlain(moved, point.height)) point.place = moved;
      }
    }
  }

  static std::vector<ChannelPoint> wound(const std::vector<MeanderStation>& stations,
                                         Random random) {
    std::vector<ChannelPoint> points;
    const int last = static_cast<int>(stations.size()) - 1;
    // Each bend has its own length and size.
    double turns = 0;
    double bendEnd = 0;
    double pace = 1;
    double size = 1;
    for (int k = 0; k < last; ++k) {
      const MeanderStation& from = stations[k];
      const MeanderStation& to = stations[k + 1];
      // Short bends need more points, or they would show their corners.
      const bool winds = from.swings[0] + from.swings[1] > 0;
      const int pointsPerCell = winds && from.wavelength < 6 ? 7 : 3;
      for (int part = 0; part < pointsPerCell; ++part) {
        if (turns >= bendEnd) {
          bendEnd += 0.5;
          pace = random.uniform(0.5, 1.4);
          size = random.uniform(0.4, 1);
        }
        const double t = 1.0 * part / pointsPerCell;
        const auto mixed = [&](auto one, auto other) { return one + (other - one) * t; };
        const double wave = exact::sinTurns(turns);
        const int side = wave > 0 ? 0 : 1;
        const double swing = mixed(from.swings[side], to.swings[side]) * size;
        const Vec2 leftward = mixed(from.leftward, to.leftward);
        // This term rounds each bend out into a loop.
        const double ahead = -0.3 * swing * exact::sinTurns(2 * turns);
        const Vec2 axis =
            splinePoint(stations[std::max(k - 1, 0)].point.place, from.point.place, to.point.place,
                        stations[std::min(k + 2, last)].point.place, t);
        points.push_back({axis + leftward * (swing * wave) + Vec2{leftward.y, -leftward.x} * ahead,
                          static_cast<float>(mixed(from.point.height, to.point.height)),
                          from.point.flow});
        turns +=
            pace * length(to.point.place - from.point.place) / (pointsPerCell * from.wavelength);
      }
    }
    points.push_back(stations.back().point);
    return points;
  }

  const Landscape& landscape_;
  const SolvedBasin& basin_;
  const Patch& patch_;
  const RiverOptions& options_;
  const Outfalls& outfalls_;
  double cellMetres_;
};

}  // namespace

double halfWidthOf(double flow, const RiverOptions& options, double cellMetres) {
  // Width grows as the root of the discharge (Leopold and Maddock, 1953), from a trickle. A large
  // basin gives less discharge for its area than a small one.
  const double size = std::sqrt(std::max(flow - options.catchmentSquareMetres / 1e6, flow / 100));
  const double half = options.widthMetres / 2 * size / std::sqrt(std::sqrt((2 + size) / 3));
  const double widest = 1.5 * cellMetres;
  return half * widest / std::sqrt(half * half + widest * widest);
}

std::vector<ChannelPoint> riverLinesOf(const Landscape& landscape, const SolvedBasin& basin,
                                       const RiverOptions& options, const Outfalls& outfalls) {
  const Winder winder(landscape, basin, options, outfalls);
  const std::vector<StreamNode>& streams = basin.streams;
  std::vector<int> mouths;
  for (int node = 0; node < std::ssize(streams); ++node) {
    const int below = streams[node].downstream;
    if (winder.isRiver(node) && (below < 0 || streams[below].upstream != node))
      mouths.push_back(node);
  }
  std::ranges::stable_sort(mouths, std::greater{}, [&](int node) { return streams[node].flow; });

  ChannelNet net(basin.wear.patch.width, basin.wear.patch.height);
  for (const int mouth : mouths) {
    checkpoint();
    std::vector<ChannelPoint> river = winder.riverTo(mouth);
    if (!river.empty()) net.add(std::move(river), streams[mouth].downstream >= 0);
  }
  return net.points();
}

}  // namespace skerry
