// K.jpg's ways to turn the 4D simplex lattice, beside the Coxeter plane that recipes use.

#include <numeric>

#include "engine/geometry/lattice.h"
#include "lab/instruments/spectrum.h"
#include "lab/scene/pixels.h"
#include "lab/sketches/noise/plain_simplex.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

// x and y lie in a plane of triangles, square to the main diagonal.
std::vector<VecN> triangleAxes(const VecN& z, const VecN& w) {
  return {unitOf({1, -1, 0, 0}), unitOf({1, 1, -2, 0}), unitOf(z), unitOf(w)};
}

std::vector<VecN> axesOfTurn(const std::string& turn) {
  const VecN diagonal = unitOf({1, 1, 1, 1});
  const VecN across = unitOf({1, 1, 1, -3});
  // N − 1: a 3D lattice first. N − 2: the last two lean equally toward the diagonal.
  if (turn == "three_then_one") return triangleAxes(across, diagonal);
  if (turn == "two_then_two") return triangleAxes(diagonal + across, diagonal - across);
  // Each group takes half of the diagonal and a line of its own, so both planes are alike.
  return {unitOf({1, -1, 0, 0}), unitOf({1, 1, 0, 0}), unitOf({0, 0, 1, -1}), unitOf({0, 0, 1, 1})};
}

constexpr int turnTileSide = 64;
constexpr double turnSamplesPerWavelength = 6;

std::vector<float> planeOf(const PlainSimplex& noise, std::span<const VecN> axes,
                           const VecN& origin, int side, double step) {
  std::vector<float> values;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const VecN place = origin + axes[0] * (column * step) - axes[1] * (row * step);
      values.push_back(static_cast<float>(noise.at(place).values[0]));
    }
  }
  return values;
}

// Over slices at random places: how much some directions are favoured, and how much the contrast
// swells and fades as the slice moves.
void reportPlane(const PlainSimplex& noise, std::span<const VecN> axes, const std::string& name,
                 Scene& scene) {
  constexpr int slices = 24;
  Random random(1);
  PowerSpectrum spectrum(turnTileSide);
  std::vector<double> contrasts;
  for (int slice = 0; slice < slices; ++slice) {
    const std::vector<float> tile = planeOf(noise, axes, randomDirection(4, random) * 1000,
                                            turnTileSide, 1 / turnSamplesPerWavelength);
    spectrum.add(tile);
    contrasts.push_back(std::sqrt(std::inner_product(tile.begin(), tile.end(), tile.begin(), 0.0)));
  }
  scene.report(name + "_ring",
               spectrum.ringDecibels(static_cast<int>(std::lround(spectrum.meanFrequency()))),
               "dB");
  scene.report(name + "_pulse", 100 * std::sqrt(relativeVariance(contrasts)), "%");
}

Scene drawTurns(const SketchInput& input) {
  std::vector<PlainSimplex::Tuple> gradients;
  for (const VecN& gradient : figureGradients(4)) gradients.push_back({gradient});
  const PlainSimplex noise(std::move(gradients), input.seed);
  const std::string& turn = input.settings.text("turn");
  Scene scene{.size = {660, 684}};
  for (const bool isOwn : {false, true}) {
    const std::vector<VecN> axes = isOwn ? axesOfTurn(turn) : coxeterAxes(4);
    for (const int first : {0, 2}) {
      constexpr int side = 150;
      const std::string plane = first == 0 ? "xy" : "zw";
      const Box box = squareAt({isOwn ? 340.0 : 20.0, 32 + 166.0 * first}, 300);
      const auto spanning = std::span(axes).subspan(first, 2);
      scene.caption(box, (isOwn ? "This turn, " : "Coxeter plane, ") + plane);
      scene.bitmap(
          box, greyPicture(planeOf(noise, spanning, {0.1, 0.2, 0.3, 0.4}, side, 8.0 / side), side));
      reportPlane(noise, spanning, (isOwn ? "turn_" : "coxeter_") + plane, scene);
    }
  }
  return scene;
}

}  // namespace

Sketch turns4dSketch() {
  return {.name = "turns_4d",
          .summary = "Ways to turn 4D noise, measured beside the one that recipes use.",
          .parameters = {Parameter::choice(
              "turn", {"three_then_one", "two_then_two", "grouped"},
              "Three axes square to the main diagonal and one along it; two square to it and two "
              "that lean equally toward it; or two pairs that are alike.")},
          .draw = drawTurns};
}

}  // namespace skerry
