#include <array>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/geometry/lattice.h"
#include "engine/geometry/rhombohedron.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr double contactLoopSeconds = 16;

std::string partName(int rank, int dimensions) {
  return rank == dimensions ? "inside"
                            : std::array{"vertex", "edge", "face", "3-face", "4-face"}[rank];
}

Scene drawContact(const SketchInput& input) {
  constexpr int pixels = 232;
  const int dimensions = input.settings.integer("dimensions");
  const double radius = input.settings.number("radius");
  const Rhombohedron shape{VecN::filled(dimensions, -0.5), 1,
                           (input.settings.number("stretch") - 1) / dimensions};

  // A plane through the middle that lies askew to every part.
  Random random(input.seed);
  std::array axes{VecN::unit(dimensions, 0), VecN::unit(dimensions, 1)};
  for (int i = 2; i < dimensions; ++i) {
    for (VecN& axis : axes) axis[i] = random.uniform(-0.8, 0.8);
  }
  axes[0] = unitOf(axes[0]);
  axes[1] = unitOf(axes[1] - axes[0] * dot(axes[0], axes[1]));
  const auto placeOf = [&](Vec2 point) { return axes[0] * point.x + axes[1] * point.y; };
  const double reach =
      0.62 * std::sqrt(dimensions) * std::max(input.settings.number("stretch"), 1.0) + radius;
  const Viewport view{squareAt({12, 32}, 696), {-reach, reach}, {-reach, reach}};
  const auto shadowOf = [&](const VecN& point) {
    return view({dot(point, axes[0]), dot(point, axes[1])});
  };

  Scene scene{.size = {720, 740}};
  scene.bitmap(view.box, pictureOf(pixels, pixels, [&](int column, int row) {
                 const Viewport grid{squareAt({}, pixels), view.x, view.y};
                 const std::optional<Contact> contact =
                     findContact(shape, placeOf(grid.pointAt({column + 0.5, row + 0.5})), radius);
                 return contact ? mixed(paints::plate.color,
                                        paints::series(contact->dimensions).color, 0.45)
                                : paints::plate.color;
               }));
  std::vector<Polyline> edges;
  forEachWholePoint(dimensions, 0, 1, [&](const VecN& corner) {
    for (int axis = 0; axis < dimensions; ++axis) {
      if (corner[axis] != 0) continue;
      edges.push_back(
          {shadowOf(skewed(shape.corner + corner, shape.skew)),
           shadowOf(skewed(shape.corner + corner + VecN::unit(dimensions, axis), shape.skew))});
    }
  });
  scene.lines(std::move(edges), paints::text.faded(0.55), 1.2);

  const double turns = input.settings.number("time") / contactLoopSeconds;
  const Vec2 center =
      exact::direction(turns + 0.3) * ((0.55 + radius) * (1 + 0.3 * exact::sinTurns(5 * turns)));
  const std::optional<Contact> contact = findContact(shape, placeOf(center), radius);
  const Paint paint = contact ? paints::series(contact->dimensions) : paints::muted;
  scene.clipTo(view.box);
  scene.add(Shape{{view(circleAbout(center, radius))}, paint.faded(0.2), paint, 2.5, true});
  scene.clipTo({});
  scene.dots({view(center)}, 3, paints::text);
  if (contact) scene.dots({shadowOf(contact->point)}, 6, paint);

  scene.caption(view.box, "What a sphere centred on each point of a plane is first found to touch");
  for (int rank = 0; rank <= dimensions; ++rank) {
    scene.label({view.box.low + Vec2{12, 18.0 + 19 * rank}, partName(rank, dimensions),
                 paints::series(rank)});
  }
  scene.report("touches", contact ? partName(contact->dimensions, dimensions) : "nothing");
  return scene;
}

}  // namespace

Sketch contactSketch() {
  using P = Parameter;
  return {.name = "contact",
          .summary = "Whether a sphere meets a rhombohedron, in 2 to 5 dimensions.",
          .parameters =
              {P::integer("dimensions", 3, {2, 5},
                          "Above 2, the picture is a slice, with the shadow of the edges over it."),
               P::number("stretch", 1.5, {0.2, 3}, "",
                         "How much the cube's main diagonal is lengthened. The cells of simplex "
                         "noise are shortened."),
               P::number("radius", 0.5, {0.02, 1.5}, "", "Of the sphere. The cube's side is 1."),
               timeParameter(contactLoopSeconds, "Moves the sphere.")},
          .draw = drawContact,
          .clock = {"time"}};
}

}  // namespace skerry
