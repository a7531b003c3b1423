#include "engine/geometry/lattice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/core/units.h"
#include "lab/instruments/instruments.h"
#include "lab/scene/pixels.h"
#include "lab/sketches/noise/lattice_ideas.h"
#include "lab/sketches/sketch.h"
#include "lab/sketches/turntable.h"

namespace skerry {
namespace {

constexpr double latticeLoopSeconds = 24;
constexpr Box latticeStage{{20, 40}, {700, 720}};

double turnsOf(const Settings& settings) {
  return settings.number("time") / latticeLoopSeconds;
}

std::string rowText(const VecN& row) {
  std::vector<std::string> parts;
  for (const double value : row) parts.push_back(formatDecimal(value, 4));
  return fmt::format("{}", fmt::join(parts, ", "));
}

void drawCirculant(Scene& scene, const SketchInput& input) {
  const double skew = input.settings.number("skew");
  const double twist = input.settings.number("twist");
  const VecN firstRow{1 + skew, skew + twist, skew - twist};
  const std::vector<VecN> basis = circulantRows(firstRow);
  const Packing packing = circulantPacking(firstRow);

  const double radius = 2.05 * packing.nearestDistance;
  Turntable table(latticeStage, std::max(radius, length(transformed(basis, {1, 1, 1}))) * 1.04,
                  turnsOf(input.settings) + 0.33);
  forEachWholePoint(3, -4, 4, [&](const VecN& steps) {
    const VecN point = transformed(basis, steps);
    const bool isNearest = length(point) < packing.nearestDistance + 2e-3;
    if (length(point) < radius)
      table.ball(point, isNearest ? 10 : 6, isNearest ? paints::amber : paints::muted);
    if (isNearest) table.stick({0, 0, 0}, point, paints::amber, 2);
  });
  const std::array edges{transformed(basis, {1, 0, 0}), transformed(basis, {0, 1, 0}),
                         transformed(basis, {0, 0, 1})};
  table.cell({0, 0, 0}, edges, paints::teal, 2.5);
  table.drawOn(scene);
  scene.caption(latticeStage, "One cell of a circulant basis, and a point's nearest neighbours");
  scene.report("basis_row", rowText(firstRow));
  scene.report("inverse_row", rowText(circulantInverse(firstRow)));
  scene.report("nearest_neighbors", packing.nearestCount);
  scene.report("packing_density", packing.density);
}

void drawUnion(Scene& scene, const SketchInput& input) {
  constexpr int side = 400;
  const int dimensions = input.settings.integer("dimensions");
  const std::vector<VecN> axes = coxeterAxes(dimensions);
  Random random(input.seed);
  VecN origin = VecN::filled(dimensions, 0);
  for (int i = 2; i < dimensions; ++i) origin = origin + axes[i] * random.uniform(-2, 2);
  const auto placeOf = [&](Vec2 point) { return origin + axes[0] * point.x + axes[1] * point.y; };
  const Viewport view{latticeStage, {-2.6, 2.6}, {-2.6, 2.6}};

  scene.bitmap(latticeStage, pictureOf(side, side, [&](int column, int row) {
                 const Viewport pixels{squareAt({}, side), view.x, view.y};
                 const VecN place = placeOf(pixels.pointAt({column + 0.5, row + 0.5}));
                 std::vector<double> distances;
                 for (const VecN& point : walkCopies(place))
                   distances.push_back(length(point - place));
                 const auto nearest = std::min_element(distances.begin(), distances.end());
                 const Color hue = paints::series(nearest - distances.begin()).color;
                 std::partial_sort(distances.begin(), distances.begin() + 2, distances.end());
                 return mixed(paints::backdrop.color, hue,
                              (0.62 - 0.42 * distances[0]) *
                                  exact::smoothStep(-0.01, 0.02, distances[1] - distances[0]));
               }));

  const Vec2 sample = exact::direction(turnsOf(input.settings) + 0.1) * 1.3;
  Polyline walk;
  for (const VecN& point : walkCopies(placeOf(sample)))
    walk.push_back(view({dot(point, axes[0]), dot(point, axes[1])}));
  scene.line(walk, paints::text, 2);
  for (std::size_t copy = 0; copy < walk.size(); ++copy) {
    scene.line({view(sample), walk[copy]}, paints::text.faded(0.35));
    scene.dots({walk[copy]}, 11, paints::series(copy));
    scene.label({walk[copy], std::to_string(copy + 1), paints::backdrop, {0.5, 0.5}, 13, true});
  }
  scene.dots({view(sample)}, 5, paints::text);
  scene.caption(latticeStage,
                "Which copy has the nearest point, and the walk that finds one point on each");
  scene.report("copies", walk.size());
}

void drawRotations(Scene& scene, const SketchInput& input) {
  const std::array<std::pair<Orientation, const char*>, 3> kinds{
      {{Orientation::Unturned, "Unturned"},
       {Orientation::AboutDiagonal, "Half a turn about the diagonal"},
       {Orientation::DownDiagonal, "Looking down the diagonal"}}};
  const std::array<std::vector<VecN>, 3> turns{circulantRows({1, 0, 0}), turnAboutDiagonal(3),
                                               turnDownDiagonal(3)};
  scene.size = {1000, 700};
  for (std::size_t k = 0; k < kinds.size(); ++k) {
    const Box top = squareAt({20 + 325 * static_cast<double>(k), 36}, 310);
    scene.caption(top, kinds[k].second);
    // The rows are where the lattice's axes point in the world.
    const VecN diagonal = turns[k][0] + turns[k][1] + turns[k][2];
    Turntable table(top, 1.05, turnsOf(input.settings));
    table.cell(diagonal * -0.5, turns[k], paints::teal, 2);
    table.stick(diagonal * -0.5, diagonal * 0.5, paints::amber, 2);
    table.cell({-0.7, -0.7, 0}, std::array{VecN{1.4, 0, 0}, VecN{0, 1.4, 0}, VecN{0, 0, 0}},
               paints::muted);
    table.drawOn(scene);

    const Box below = squareAt(top.low + Vec2{0, 338}, 310);
    scene.caption(below, "The noise on the grey plane", paints::muted);
    const Fractal noise{
        .basis = Basis::OpenSimplex2In3d, .seed = input.seed, .orientation = kinds[k].first};
    scene.bitmap(below, greyPicture(sampleTile(noise, 465, 14), 465));
  }
  scene.report("about_diagonal_row", rowText(turns[1][0]));
  scene.report("down_diagonal_row", rowText(turns[2][0]));
}

void drawCubicRepeat(Scene& scene, const SketchInput& input) {
  const CubicRepeat repeat =
      turnedAsCubic(static_cast<CubicKind>(input.settings.choiceIndex("lattice")));
  const double period = repeat.period;
  const VecN corner{-period, -period / 2, -period / 2};
  const std::vector<VecN> edges = circulantRows({period, 0, 0});
  Turntable table(latticeStage, 1.25 * period, turnsOf(input.settings));
  for (int cube = 0; cube < 2; ++cube) {
    table.cell(corner + edges[0] * cube, edges, cube == 0 ? paints::teal : paints::faint, 2);
    for (const VecN& offset : repeat.offsets) {
      table.ball(corner + edges[0] * cube + offset, 6, cube == 0 ? paints::amber : paints::muted);
    }
  }
  table.drawOn(scene);
  scene.caption(
      latticeStage,
      "The turned lattice repeats in upright cubes: each amber point starts a cubic lattice");
  scene.report("period", repeat.period);
  scene.report("cubic_lattices", repeat.offsets.size());
}

void drawGradients(Scene& scene, const SketchInput& input) {
  const int dimensions = input.settings.integer("figure_dimensions");
  const double expansion = input.settings.number("expansion");
  std::vector<VecN> corners = expandedFigure(dimensions, expansion);
  const std::vector<VecN> fully = expandedFigure(dimensions);
  const std::size_t perFacet = std::size_t{1} << (dimensions - 1);
  double radius = 0;
  for (VecN& corner : corners) {
    if (input.settings.flag("normalize")) corner = unitOf(corner);
    radius = std::max(radius, length(corner));
    // The table's up is z, and it shows what is beyond three dimensions as a shadow.
    corner = dimensions == 2 ? VecN{corner[0], 0, corner[1]}
                             : transformed(coxeterAxes(dimensions), corner).resized(3);
  }
  Turntable table(latticeStage, radius * 1.04,
                  turnsOf(input.settings) - (dimensions == 2 ? 0.06 : 0));
  const double edge = std::sqrt(dimensions / (dimensions + 1.0));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    table.ball(corners[i], dimensions == 4 ? 4 : 7, paints::amber);
    for (std::size_t j = 0; j < i; ++j) {
      if (std::abs(length(fully[i] - fully[j]) - edge) > 1e-9) continue;
      const bool isOld = i / perFacet == j / perFacet;
      table.stick(corners[i], corners[j], isOld ? paints::teal : paints::faint, isOld ? 2.2 : 1.2);
    }
  }
  table.drawOn(scene);
  scene.caption(latticeStage,
                "The neighbour figure's facets, moved apart: their corners are the gradients");
  scene.report("facets", corners.size() / perFacet);
  scene.report("gradients", corners.size());
}

Scene drawLattice(const SketchInput& input) {
  constexpr std::array views{drawGradients, drawCirculant, drawUnion, drawRotations,
                             drawCubicRepeat};
  Scene scene{.size = {720, 740}};
  views[input.settings.choiceIndex("view")](scene, input);
  return scene;
}

}  // namespace

Sketch latticeSketch() {
  using P = Parameter;
  return {
      .name = "lattice",
      .summary = "The lattices under simplex noise, and its gradient sets.",
      .parameters =
          {P::choice("view", {"gradients", "circulant", "union", "rotations", "cubic_repeat"},
                     "Gradients from the neighbour figure; a circulant basis; a lattice as copies "
                     "of its reciprocal; the two turns that hide a cubic lattice; or a turned "
                     "lattice as cubic ones."),
           P::integer("figure_dimensions", 3, {2, 4}, "3 and 4 give the gradients of OpenSimplex2.")
               .when("view", {"gradients"}),
           P::number(
               "expansion", 1, {0, 1}, "",
               "From the neighbour figure itself, to where the new edges are as long as the old.")
               .when("view", {"gradients"}),
           P::boolean("normalize", false, "Bring every corner to the unit sphere.")
               .when("view", {"gradients"}),
           P::number("skew", -0.1667, {-0.25, 0.5}, "",
                     "Added to every entry of the identity. −1/6 gives the simplex lattice (BCC), "
                     "0 the cubic, and 1/3 OpenSimplex's (FCC).")
               .when("view", {"circulant"}),
           P::number("twist", 0, {-0.5, 0.5}, "",
                     "Added to one entry beside the diagonal, and taken from the other.")
               .when("view", {"circulant"}),
           P::integer("dimensions", 2, {2, 8},
                      "Above 2, the picture is a slice, and the walk its shadow.")
               .when("view", {"union"}),
           P::choice("lattice", {"cubic", "bcc", "fcc"},
                     "Simple, body-centred or face-centred cubic.")
               .when("view", {"cubic_repeat"}),
           timeParameter(latticeLoopSeconds, "Turns the model, or moves the sample.")},
      .draw = drawLattice,
      .clock = {"time"}};
}

}  // namespace skerry
