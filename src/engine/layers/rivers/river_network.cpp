#include "engine/layers/rivers/river_network.h"

#include <algorithm>
#include <tuple>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/work.h"
#include "engine/layers/rivers/brimming_lakes.h"
#include "engine/layers/rivers/open_drainage.h"
#include "engine/layers/rivers/river_courses.h"
#include "engine/layers/rivers/river_crossings.h"
#include "engine/layers/rivers/river_levels.h"

namespace skerry {
namespace {

// Limits in drainage cells. With farthestReach they keep a river's effect inside its region, and a
// lake's level inside its zone.
constexpr double widestHalfWidth = 1.5;
constexpr double meanderReach = 1;
// With fewer cells to a source, rivers would lie closer than their banks allow.
constexpr int fewestCatchmentCells = 60;

// A map comes at any scale, and with valleys of its own that rivers must fit. These keep the keys'
// defaults, which suit an island, from filling a large one with water.
constexpr double widestMapHalfWidth = 0.5;
constexpr int fewestMapCatchmentCells = 200;
constexpr int fewestMapLakeCells = 80;

class NetworkMaker {
 public:
  NetworkMaker(const Region& region, const Program& height, const RiverOptions& options,
               const CpuBackend& cpu, const std::optional<DrainageFrame>& map)
      : region_(region),
        height_(height),
        options_(options),
        cpu_(cpu),
        map_(map),
        side_(options.cellsAcross(region)),
        cellMetres_(2 * region.radius / side_),
        seaLevel_(static_cast<float>(options.seaLevel)),
        riverFlow_(inCells(options.catchmentSquareMetres,
                           map ? fewestMapCatchmentCells : fewestCatchmentCells)),
        groundAt_([this](std::vector<Vec2> places) {
          for (Vec2& place : places) place = inWorld(place);
          return cpu_.sampleAt(height_, places);
        }) {}

  RiverNetwork original() const {
    Drainage drainage = solveDrainage(
        sampleHeights(), {seaLevel_, side_ / 2.0 - rimMargin, riverFlow_, region_.seed});
    checkpoint();
    Lakes lakes = findLakes(drainage, lakeOptions());
    checkpoint();
    std::vector<int> owners;
    std::vector<RiverNode> nodes =
        refineCourses(courses(drainage), drainage, lakes, widths(), cellMetres_, owners);
    // Its kernel counts all that is not land as ocean.
    std::vector<Ground>& ground = drainage.ground.cells;
    std::replace(ground.begin(), ground.end(), Ground::Outside, Ground::Ocean);
    RiverNetwork network{cellMetres_, std::move(drainage.ground), std::move(lakes),
                         std::move(nodes)};
    settleLevels(network, groundAt_, Cutting::Original);
    return network;
  }

  RiverNetwork complete() const {
    const OpenDrainageOptions routing{.seaLevel = seaLevel_,
                                      .cellMetres = cellMetres_,
                                      .riverFlow = riverFlow_,
                                      .seed = region_.seed,
                                      .stairMetres = map_ ? map_->stairMetres : 0};
    Drainage drainage =
        solveOpenDrainage(sampleHeights(), drainedCells(), routing, groundAt_, cpu_);
    checkpoint();
    Lakes lakes = fillLakes(drainage, lakeOptions(), cellMetres_, map_ ? fewestMapLakeCells : 0);
    checkpoint();
    std::vector<RiverNode> nodes =
        refineWithoutCrossings(courses(drainage), drainage, lakes, widths(), cellMetres_);
    RiverNetwork network{cellMetres_, std::move(drainage.ground), std::move(lakes),
                         std::move(nodes)};
    raiseToLakes(network);
    settleLevels(network, groundAt_, map_ ? Cutting::Channels : Cutting::Valleys);
    return network;
  }

 private:
  int inCells(double squareMetres, double fewest) const {
    return static_cast<int>(std::clamp(squareMetres / (cellMetres_ * cellMetres_), fewest, 1e9));
  }

  // A map's edge carries on outwards, in place of whatever lies around it.
  Vec2 inWorld(Vec2 place) const {
    const Vec2 world = place + region_.box().low;
    if (!map_) return world;
    return {std::clamp(world.x, map_->box.low.x, map_->box.high.x),
            std::clamp(world.y, map_->box.low.y, map_->box.high.y)};
  }

  SquareGrid<float> sampleHeights() const {
    std::vector<Coordinate> x(side_);
    std::vector<Coordinate> y(side_);
    for (int i = 0; i < side_; ++i) {
      const double metres = (i + 0.5) * 2 * region_.radius / side_;
      const Vec2 place = inWorld({metres, metres});
      x[i] = toCoordinate(place.x);
      y[i] = toCoordinate(place.y);
    }
    const WorkStage stage(0.4);
    SquareGrid<float> heights(side_);
    heights.cells = cpu_.sample(height_, Samples::grid(x, y));
    return heights;
  }

  SquareGrid<std::uint8_t> drainedCells() const {
    SquareGrid<std::uint8_t> drained(side_);
    const double radius = region_.radius - (rimMargin + 1.5) * cellMetres_;
    for (int cell = 0; cell < drained.size(); ++cell) {
      const Vec2 place = region_.box().low + cellMiddle(cell, side_, cellMetres_);
      // Half a cell more leaves a map of any shape at least one row.
      const bool isDrained = map_ ? overlaps(grown(map_->box, 0.501 * cellMetres_), {place, place})
                                  : length(place - region_.center) < radius;
      drained[cell] = isDrained ? 1 : 0;
    }
    return drained;
  }

  LakeOptions lakeOptions() const {
    return {seaLevel_, options_.hasLakes ? inCells(options_.leastLakeSquareMetres, 4) : INT32_MAX,
            static_cast<float>(options_.leastLakeDepthMetres), riverFlow_};
  }

  RiverWidths widths() const {
    if (!map_) {
      return {options_.widthMetres, options_.catchmentSquareMetres, widestHalfWidth * cellMetres_};
    }
    return {options_.widthMetres, riverFlow_ * cellMetres_ * cellMetres_,
            widestMapHalfWidth * cellMetres_, true};
  }

  // Rivers wander where they fall slowly. On a map, the ground must be flat to either side too.
  double wanderShare(const Drainage& drainage, int cell) const {
    const SquareGrid<float>& heights = drainage.heights;
    if (!map_) {
      const double fall = (heights[cell] - heights[drainage.receivers[cell]]) / cellMetres_;
      return 1 - exact::smoothStep(0.03, 0.2, fall);
    }
    float relief = 0;
    for (const int step : heights.neighbourSteps()) {
      relief = std::max(relief, std::abs(heights[cell + step] - heights[cell]));
    }
    return 1 - exact::smoothStep(0.03, 0.15, relief / cellMetres_);
  }

  Courses courses(const Drainage& drainage) const {
    Courses course = traceCourses(drainage, riverFlow_, cellMetres_);
    std::vector<double> shares;
    for (const CourseNode& node : course) {
      shares.push_back(node.downstream < 0 ? 0 : wanderShare(drainage, node.cell));
    }
    meanderCourses(course, shares, meanderReach * cellMetres_ * options_.meander, cellMetres_,
                   region_.seed, cpu_);
    for (int pass = 0; pass < 4; ++pass) {
      // Smoothing alone would cut the corners of a winding valley.
      if (map_) settleCourses(course, groundAt_, cellMetres_);
      smoothCourses(course, 1);
    }
    return course;
  }

  const Region& region_;
  const Program& height_;
  const RiverOptions& options_;
  const CpuBackend& cpu_;
  const std::optional<DrainageFrame>& map_;
  int side_;
  double cellMetres_;
  float seaLevel_;
  int riverFlow_;
  GroundSampler groundAt_;
};

}  // namespace

std::vector<int> widestInflows(const std::vector<RiverNode>& nodes) {
  // Ties go by place, so that the order of the list does not matter.
  const auto merit = [&](int i) {
    return std::tuple(nodes[i].halfWidth, nodes[i].place.x, nodes[i].place.y);
  };
  std::vector<int> widest(nodes.size(), -1);
  for (int i = 0; i < std::ssize(nodes); ++i) {
    if (nodes[i].downstream < 0) continue;
    int& best = widest[nodes[i].downstream];
    if (best < 0 || merit(i) > merit(best)) best = i;
  }
  return widest;
}

std::uint64_t RiverOptions::hash() const {
  return hashOf(isComplete, seaLevel, resolution, catchmentSquareMetres, widthMetres, meander,
                hasLakes, leastLakeSquareMetres, leastLakeDepthMetres);
}

int RiverOptions::cellsAcross(const Region& region) const {
  return std::max(static_cast<int>(resolution * region.scale / 16) * 16, 128);
}

RiverNetwork makeRiverNetwork(const Region& region, const Program& height,
                              const RiverOptions& options, const CpuBackend& cpu,
                              const std::optional<DrainageFrame>& map) {
  const NetworkMaker maker(region, height, options, cpu, map);
  return options.isComplete ? maker.complete() : maker.original();
}

}  // namespace skerry
