#include <fmt/format.h>

#include <algorithm>
#include <numbers>
#include <numeric>

#include "engine/core/units.h"
#include "engine/geometry/poisson_disc.h"
#include "engine/geometry/relaxation.h"
#include "engine/geometry/wang_tiles.h"
#include "lab/instruments/spectrum.h"
#include "lab/scene/plot.h"
#include "lab/sketches/points/point_sets.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr int spectrumSamples = 4;
constexpr int spectrumCells = 256;
constexpr Box unitSquare{{0, 0}, {1, 1}};

// One method with its settings, from which any number of sets can be drawn.
class PointMaker {
 public:
  PointMaker(const SketchInput& input, const char* side)
      : settings_(input.settings),
        method_(settings_.text(side)),
        count_(settings_.integer("count")) {
    if (!method_.starts_with("wang")) return;
    tiles_.emplace(method_ == "wang_square" ? TileShape::Square : TileShape::Triangle,
                   settings_.integer("colors"), input.seed);
  }

  const std::string& method() const { return method_; }
  const std::optional<WangTiles>& tiles() const { return tiles_; }
  bool relaxes() const { return method_ == "lloyd" || method_ == "repulsion"; }
  bool isRound() const { return relaxes() && settings_.text("container") == "circle"; }

  WangLayout layout(std::uint64_t seed) const {
    const int levels = settings_.integer("subdivisions");
    // Subdivided tiles hold about a quarter fewer points.
    return {seed, std::ldexp(spacing(), levels) * (levels > 0 ? 0.87 : 1), levels};
  }

  std::vector<WangPoint> make(std::uint64_t seed) const {
    if (tiles_) return tiles_->pointsIn(layout(seed), unitSquare);
    std::vector<WangPoint> points;
    for (const Vec2 place : plainPoints(seed)) points.push_back({place});
    return points;
  }

 private:
  double spacing() const { return std::sqrt(WangTiles::pointsPerSquare / count_); }

  std::vector<Vec2> plainPoints(std::uint64_t seed) const {
    Random random(seed);
    if (method_ == "jittered")
      return jitteredGrid(static_cast<int>(std::lround(std::sqrt(count_))),
                          settings_.number("jitter"), random);
    if (method_ == "poisson") return poissonTile(1, spacing(), random);
    std::vector<Vec2> points;
    while (std::ssize(points) < count_) {
      const Vec2 place = randomSites(1, 1, random)[0];
      if (!isRound() || length(place - Vec2{0.5, 0.5}) < 0.5) points.push_back(place);
    }
    const Relaxation how = method_ == "lloyd" ? Relaxation::Lloyd : Relaxation::Repulsion;
    for (int step = 0; relaxes() && step < settings_.integer("steps"); ++step) {
      points = isRound() ? relaxedInCircle(points, 1, how) : relaxed(points, 1, how, random);
    }
    return points;
  }

  const Settings& settings_;
  std::string method_;
  int count_;
  std::optional<WangTiles> tiles_;
};

// Of the points in the middle square of this side, scaled so that chance alone gives a power of 1.
// Returns how many there were.
std::size_t addToSpectrum(PowerSpectrum& spectrum, const std::vector<WangPoint>& points,
                          double side) {
  std::vector<float> cells(std::size_t{spectrumCells} * spectrumCells);
  std::size_t count = 0;
  for (const WangPoint& point : points) {
    const Vec2 cell = ((point.place - Vec2{0.5, 0.5}) / side + Vec2{0.5, 0.5}) * spectrumCells;
    if (std::min(cell.x, cell.y) < 0 || std::max(cell.x, cell.y) >= spectrumCells) continue;
    ++cells[(spectrumCells - 1 - static_cast<int>(cell.y)) * spectrumCells +
            static_cast<int>(cell.x)];
    ++count;
  }
  for (float& cell : cells)
    cell *= static_cast<float>(static_cast<double>(cells.size()) /
                               std::sqrt(std::max<double>(static_cast<double>(count), 1)));
  spectrum.add(cells);
  return count;
}

void drawNeighbours(Scene& scene, const Viewport& view, const std::vector<Vec2>& places,
                    const std::string& side) {
  const Neighbours exact = delaunayNeighbours(places);
  const Neighbours guessed = approximateNeighbours(places);
  const auto has = [](const Neighbours& all, int from, int to) {
    return std::count(all[from].begin(), all[from].end(), to) > 0;
  };
  // Missed, found, and wrongly added.
  std::array<std::vector<Polyline>, 3> edges;
  for (int own = 0; own < std::ssize(places); ++own) {
    // Each point draws its own half of an edge, since the other may not agree.
    const auto half = [&](int other) {
      return view(Polyline{places[own], (places[own] + places[other]) / 2});
    };
    for (const int other : exact[own])
      edges[has(guessed, own, other) ? 1 : 0].push_back(half(other));
    for (const int other : guessed[own]) {
      if (!has(exact, own, other)) edges[2].push_back(half(other));
    }
  }
  scene.report(side + "_neighbors_found",
               100.0 * static_cast<double>(edges[1].size()) /
                   static_cast<double>(edges[0].size() + edges[1].size()),
               "%");
  scene.report(side + "_false_neighbors", edges[2].size());
  scene.lines(std::move(edges[0]), paints::red, 1);
  scene.lines(std::move(edges[1]), paints::faint, 1);
  scene.lines(std::move(edges[2]), paints::blue, 1.4);
}

void drawTiles(Scene& scene, const Viewport& view, const WangTiles& tiles,
               const WangLayout& layout) {
  scene.clipTo(view.box);
  for (const WangTiles::Tile& tile : tiles.tilesOver(layout, layout.lastLevel, unitSquare)) {
    const std::size_t count = tile.corners.size();
    const Vec2 middle = std::accumulate(tile.corners.begin(), tile.corners.end(), Vec2{}) /
                        static_cast<double>(count);
    for (std::size_t k = 0; k < count; ++k) {
      const Vec2 corner = tile.corners[k];
      const Polyline kite{corner, (corner + tile.corners[(k + 1) % count]) / 2, middle,
                          (corner + tile.corners[(k + count - 1) % count]) / 2};
      scene.fill(view(kite), paints::series(tile.colours[k] + 2).faded(0.16));
    }
    scene.outline(view(tile.corners), paints::faint, 1);
  }
  scene.clipTo({});
}

void drawPointSet(Scene& scene, const SketchInput& input, const std::string& side, Plot& plot) {
  const bool isLeft = side == "left";
  const Paint paint = paints::series(isLeft ? 0 : 1);
  const PointMaker maker(input, side.c_str());
  const std::vector<WangPoint> points = maker.make(hashOf(input.seed));
  const Viewport view{squareAt({isLeft ? 20.0 : 470.0, 32}, 430)};
  scene.caption(view.box, displayName(maker.method()), paint);
  scene.fill(view(maker.isRound() ? circleAbout({0.5, 0.5}, 0.5) : cornersOf(unitSquare)),
             paints::plate);
  if (maker.tiles() && input.settings.flag("tiles") && !input.settings.flag("neighbors"))
    drawTiles(scene, view, *maker.tiles(), maker.layout(hashOf(input.seed)));

  std::vector<Vec2> places(points.size());
  std::transform(points.begin(), points.end(), places.begin(),
                 [](const WangPoint& point) { return point.place; });
  if (input.settings.flag("neighbors")) drawNeighbours(scene, view, places, side);
  const double root = std::sqrt(static_cast<double>(points.size()));
  const int lastLevel = maker.tiles() ? input.settings.integer("subdivisions") : 0;
  for (const WangPoint& point : points) {
    const int coarseness = lastLevel - point.level;
    scene.dots({view(point.place)}, std::min(68 / root, 4.0) * (1 + 0.35 * coarseness),
               coarseness > 0 ? paints::text : paint);
    scene.table +=
        fmt::format("{},{:.7f},{:.7f},{}\n", side, point.place.x, point.place.y, point.level);
  }

  PowerSpectrum spectrum(spectrumCells);
  const double window = maker.isRound() ? std::sqrt(0.5) : 1;
  const double cycles =
      std::sqrt(std::max(static_cast<double>(addToSpectrum(spectrum, points, window)), 1.0));
  for (int sample = 1; sample < spectrumSamples; ++sample)
    addToSpectrum(spectrum, maker.make(hashOf(input.seed, sample)), window);
  const Box picture = squareAt({isLeft ? 20.0 : 670.0, 492}, 230);
  scene.caption(picture, "Its spectrum", paint);
  scene.bitmap(
      picture,
      spectrum.picture(std::min(static_cast<int>(2.5 * cycles), spectrumCells / 2 - 1), 18, 6));
  const std::vector<double> rings = spectrum.radial();
  Polyline curve;
  for (int ring = 1; ring < std::ssize(rings); ++ring)
    curve.push_back({ring / cycles, rings[ring]});
  plot.curve(curve, paint);

  double least = 1;
  const Neighbours nearest = nearestNeighbours(places, 1);
  for (std::size_t i = 0; i < places.size(); ++i)
    least = std::min(least, length(places[i] - places[nearest[i][0]]));
  const double area = maker.isRound() ? std::numbers::pi / 4 : 1;
  const int lowRings = std::max(static_cast<int>(cycles / 2), 1);
  scene.report(side + "_points", points.size());
  scene.report(side + "_spacing", least * root / std::sqrt(2 * area / std::numbers::sqrt3));
  scene.report(side + "_low_power",
               std::accumulate(rings.begin() + 1, rings.begin() + 1 + lowRings, 0.0) / lowRings);
}

Scene drawPoints(const SketchInput& input) {
  Scene scene{.size = {920, 740}, .table = "set,x,y,level\n"};
  const Box chart{{262, 492}, {654, 740}};
  scene.caption(chart, "Radial power, where chance gives 1");
  Plot plot(scene, chart, {{0, 2.5}, {0, 3}, "Cycles in a mean spacing"});
  for (const char* side : {"left", "right"}) drawPointSet(scene, input, side, plot);
  return scene;
}

}  // namespace

Sketch pointsSketch() {
  using P = Parameter;
  const std::vector<std::string> methods{"lloyd",   "repulsion", "wang_square", "wang_triangle",
                                         "poisson", "jittered",  "random"};
  Parameter right = P::choice("right", methods, "The set to compare it with.");
  right.defaultValue = methods[3];
  return {
      .name = "points",
      .summary = "Two point sets side by side, with their spectra and neighbours.",
      .parameters =
          {P::choice("left", methods,
                     "Random points evened out by Lloyd's method or by repulsion, which Play runs; "
                     "square or triangular Wang tiles; a Poisson disc; a jittered grid; or plain "
                     "chance."),
           right, P::integer("count", 900, {20, 4000}, "About how many points."),
           P::boolean("neighbors", false,
                      "Draw the Delaunay edges: grey where a quick approximation finds them, and "
                      "red where it does not. Those that it adds wrongly are blue."),
           P::number("jitter", 1, {0, 1}, "", "How much of its cell a point may stray over.")
               .under("Jittered grid"),
           P::integer("colors", 2, {1, 4},
                      "How many a tile's corner can have. With more, the tiles repeat less.")
               .under("Wang tiles"),
           P::integer("subdivisions", 1, {0, 4},
                      "How many times each tile has been split in four. The points of earlier "
                      "levels are kept, and drawn white.")
               .under("Wang tiles"),
           P::boolean("tiles", true,
                      "Show the tiles and their colours, unless neighbours are shown.")
               .under("Wang tiles"),
           P::integer("steps", 20, {0, 100}, "Passes of Lloyd's method or of repulsion.")
               .slider(0, 60)
               .under("Relaxation"),
           P::choice("container", {"box", "circle"}, "What the points relax within.")
               .under("Relaxation")},
      .draw = drawPoints,
      .clock = {"steps", 8},
      .formats = {".svg", ".csv"}};
}

}  // namespace skerry
