// K.jpg's area generation: in place of finding the lattice points near each pixel, flood over the
// lattice points and add each one's kernel to the pixels that it covers.

#include <set>

#include "engine/core/hash.h"
#include "engine/core/raster.h"
#include "engine/geometry/lattice.h"
#include "engine/graph/cpu_backend.h"
#include "engine/layers/bases/basis_traits.h"
#include "kernels/any_simplex.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr int floodSide = 512;

// OpenSimplex2 over floodSide² pixels 1 m apart, the south-west one at the origin.
class AreaFlood {
 public:
  using Point = std::array<int, 2>;

  explicit AreaFlood(const Fractal& fractal)
      : fractal_(fractal), values_(std::size_t{floodSide} * floodSide) {
    Random offsets(fractal.seed);
    offsets_ = {offsets.bits(), offsets.bits()};
  }

  const std::vector<float>& values() const { return values_; }

  Vec2 metresOf(Point point) const {
    const auto fraction = [&](int axis) {
      return static_cast<std::uint32_t>(offsets_[axis]) * 0x1p-32;
    };
    const VecN place =
        skewed({point[0] - fraction(0), point[1] - fraction(1)}, oppositeSkew(2, simplexSkew(2)));
    return Vec2{place[0], place[1]} * fractal_.wavelengthMetres;
  }

  // The points that cover a pixel, in the order that they are reached from the middle.
  std::vector<Point> flood(std::span<const Point> steps) const {
    const int middle =
        static_cast<int>(floodSide / 2.0 / fractal_.wavelengthMetres * std::sqrt(3.0));
    std::vector<Point> order{{middle, middle}};
    std::set<Point> seen{order[0]};
    for (std::size_t next = 0; next < order.size(); ++next) {
      for (const Point step : steps) {
        const Point neighbour{order[next][0] + step[0], order[next][1] + step[1]};
        if (seen.insert(neighbour).second && coversArea(neighbour)) order.push_back(neighbour);
      }
    }
    return order;
  }

  void addKernel(Point point) {
    namespace simplex = kernels::any_simplex;
    const auto cell = [&](int axis) {
      return static_cast<std::uint32_t>(offsets_[axis] >> 32) + point[axis];
    };
    const simplex::Gradient turned = simplex::gradientOf24(
        simplex::quickHash(cell(0) * simplex::keyStepU, cell(1) * simplex::keyStepV));
    const Vec2 gradient = Vec2{turned.x + turned.y, turned.x - turned.y} *
                          (std::sqrt(0.5) * traitsOf(fractal_).scale());

    const Vec2 center = metresOf(point);
    const auto first = [&](double middle) {
      return std::max(static_cast<int>(std::ceil(middle - reach())), 0);
    };
    const auto last = [&](double middle) {
      return std::min(static_cast<int>(std::floor(middle + reach())), floodSide - 1);
    };
    for (int y = first(center.y); y <= last(center.y); ++y) {
      for (int x = first(center.x); x <= last(center.x); ++x) {
        const Vec2 offset = Vec2{x - center.x, y - center.y} / fractal_.wavelengthMetres;
        const double room = std::max(0.5 - dot(offset, offset), 0.0);
        values_[(floodSide - 1 - y) * floodSide + x] +=
            static_cast<float>(room * room * room * room * dot(gradient, offset));
      }
    }
  }

 private:
  double reach() const { return std::sqrt(0.5) * fractal_.wavelengthMetres; }

  bool coversArea(Point point) const {
    const Vec2 center = metresOf(point);
    const Vec2 nearest{std::clamp(center.x, 0.0, floodSide - 1.0),
                       std::clamp(center.y, 0.0, floodSide - 1.0)};
    return length(center - nearest) < reach();
  }

  Fractal fractal_;
  std::array<std::uint64_t, 2> offsets_{};
  std::vector<float> values_;
};

Scene drawFlood(const SketchInput& input) {
  // Each direction is followed by one a third of a turn on; then come their opposites.
  constexpr std::array<AreaFlood::Point, 6> steps{
      {{1, 0}, {0, 1}, {-1, -1}, {-1, 0}, {0, -1}, {1, 1}}};
  const Fractal fractal{.wavelengthMetres = input.settings.number("wavelength"),
                        .seed = hashOf(input.seed)};
  AreaFlood area(fractal);
  std::vector<AreaFlood::Point> order =
      area.flood(std::span(steps).first(input.settings.integer("neighbors")));
  const std::size_t reached = order.size();
  order.resize(std::lround(static_cast<double>(reached) * input.settings.number("progress") / 100));
  for (const AreaFlood::Point point : order) area.addKernel(point);

  const double middle = (floodSide - 1) / 2.0;
  const Raster raster({middle, middle}, floodSide - 1, floodSide, floodSide);
  const std::vector<float> byPoints =
      CpuBackend().sample(Program(fractalField(fractal)),
                          Samples::grid(raster.columns(0, floodSide), raster.rows(0, floodSide)));
  std::vector<float> errors(byPoints.size());
  std::transform(byPoints.begin(), byPoints.end(), area.values().begin(), errors.begin(),
                 [](float a, float b) { return std::abs(a - b); });

  Scene scene{.size = {1000, 680}};
  const Viewport view{squareAt({50, 60}, 580), {-0.5, floodSide - 0.5}, {-0.5, floodSide - 0.5}};
  scene.caption(squareAt({20, 32}, 0),
                "Each lattice point adds its kernel as the flood reaches it");
  scene.bitmap(view.box, greyPicture(area.values(), floodSide));
  Polyline places;
  for (const AreaFlood::Point point : order) places.push_back(view(area.metresOf(point)));
  scene.clipTo(squareAt({20, 34}, 640));
  scene.dots(places, std::min(3.0, fractal.wavelengthMetres / 8), paints::amber);
  scene.clipTo({});

  const Box wanted = squareAt({690, 60}, 274);
  scene.caption(wanted, "Pixel by pixel");
  scene.bitmap(wanted, greyPicture(byPoints, floodSide));
  const Box gap = squareAt({690, 366}, 274);
  scene.caption(gap, "The difference: white is 0.01 or more");
  scene.bitmap(gap, greyPicture(errors, floodSide, {0, 0.01}));
  scene.outline(cornersOf(gap), paints::rule);
  scene.report("points_reached", reached);
  scene.report("points_missed", area.flood(steps).size() - reached);
  scene.report("largest_error",
               static_cast<double>(*std::max_element(errors.begin(), errors.end())));
  return scene;
}

}  // namespace

Sketch floodSketch() {
  using P = Parameter;
  return {
      .name = "flood",
      .summary = "OpenSimplex2 by a flood over lattice points, checked against the usual way.",
      .parameters = {P::number("wavelength", 48, {8, 256}, "pixels", "The size of a lattice unit."),
                     P::integer(
                         "neighbors", 6, {1, 6},
                         "How many of its six neighbours each point passes the flood to. Three, "
                         "one of each opposite pair, miss at most a few at the border."),
                     P::number("progress", 100, {0, 100}, "%", "How much of the flood has run.")},
      .draw = drawFlood,
      .clock = {"progress", 20}};
}

}  // namespace skerry
