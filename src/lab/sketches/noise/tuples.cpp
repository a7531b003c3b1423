// K.jpg's complementary noises, beyond pairs: the gradients at each lattice point are square to
// each other, or point to the corners of a tetrahedron.

#include "lab/scene/pixels.h"
#include "lab/sketches/noise/plain_simplex.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

struct TupleKind {
  int dimensions;
  int noises;
};
constexpr std::array<TupleKind, 4> tupleKinds{{{3, 2}, {3, 3}, {3, 4}, {4, 4}}};

PlainSimplex noisesOf(TupleKind kind, bool isComplementary, std::uint32_t seed) {
  Random random(seed);
  std::vector<PlainSimplex::Tuple> tuples(4096);
  for (PlainSimplex::Tuple& tuple : tuples) {
    const int free = isComplementary ? std::min(kind.noises, kind.dimensions) : kind.noises;
    for (int k = 0; k < free; ++k) {
      const VecN direction = randomDirection(kind.dimensions, random);
      tuple.push_back(isComplementary ? squareTo(tuple, direction) : direction);
    }
    if (free == kind.noises) continue;
    const VecN a = tuple[0];
    const VecN b = tuple[1];
    const VecN c = tuple[2];
    tuple = {unitOf(a + b + c), unitOf(a - b - c), unitOf(b - a - c), unitOf(c - a - b)};
  }
  return {std::move(tuples), seed};
}

// Of the box that unit vectors along them span: 1 if they are square to each other.
double spannedVolume(std::span<const VecN> vectors) {
  std::vector<VecN> axes;
  double volume = 1;
  for (const VecN& vector : vectors) {
    axes.push_back(squareTo(axes, vector));
    volume *= dot(axes.back(), unitOf(vector));
  }
  return volume;
}

void reportCrossings(const PlainSimplex& noises, TupleKind kind, const std::string& name,
                     Scene& scene) {
  constexpr int count = 20000;
  Random random(1);
  double inSpace = 0;
  double onMap = 0;
  for (int i = 0; i < count; ++i) {
    const auto slopes = noises.at(randomDirection(kind.dimensions, random) * 1000).slopes;
    inSpace += spannedVolume(std::span(slopes).first(std::min(kind.noises, kind.dimensions)));
    onMap += spannedVolume(std::array{slopes[0].resized(2), slopes[1].resized(2)});
  }
  scene.report(name + "_in_space", inSpace / count);
  scene.report(name + "_on_map", onMap / count);
}

// The colour of the greatest noise, with a dark line wherever one of them is 0.
Picture winnersOf(const PlainSimplex& noises, TupleKind kind) {
  constexpr int side = 280;
  constexpr double wavelengths = 4;
  return pictureOf(side, side, [&](int column, int row) {
    const VecN place{column * wavelengths / side, row * wavelengths / side, 0.3, 0.6};
    const PlainSimplex::Sample sample = noises.at(place.resized(kind.dimensions));
    double pixelsToZero = 1;
    for (int k = 0; k < kind.noises; ++k) {
      const double perPixel = length(sample.slopes[k].resized(2)) * wavelengths / side;
      pixelsToZero = std::min(pixelsToZero, std::abs(sample.values[k]) / (perPixel + 1e-12));
    }
    const auto values = std::span(sample.values).first(kind.noises);
    const auto winner = std::ranges::max_element(values) - values.begin();
    return shaded(paints::series(winner).color, 0.3 + 0.6 * pixelsToZero);
  });
}

Scene drawTuples(const SketchInput& input) {
  const TupleKind kind = tupleKinds[input.settings.choiceIndex("kind")];
  Scene scene{.size = {900, 472}};
  for (const bool isComplementary : {false, true}) {
    const PlainSimplex noises = noisesOf(kind, isComplementary, input.seed);
    const Box box = squareAt({isComplementary ? 460.0 : 20.0, 32}, 420);
    scene.caption(box, isComplementary ? "Complementary" : "Unrelated");
    scene.bitmap(box, winnersOf(noises, kind));
    reportCrossings(noises, kind, isComplementary ? "complementary" : "unrelated", scene);
  }
  return scene;
}

}  // namespace

Sketch tuplesSketch() {
  return {.name = "tuples",
          .summary = "Two to four noises whose gradients complement each other.",
          .parameters = {Parameter::choice(
              "kind", {"pair", "triple", "tetrahedron", "four_in_4d"},
              "Two or three gradients square to each other in 3D, four toward the corners of a "
              "tetrahedron, or four square to each other in 4D.")},
          .draw = drawTuples};
}

}  // namespace skerry
