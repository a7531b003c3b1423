#include "engine/core/exact_math.h"
#include "engine/core/raster.h"
#include "engine/graph/cpu_backend.h"
#include "lab/instruments/instruments.h"
#include "lab/scene/pixels.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

constexpr double sliceLoopSeconds = 12;
constexpr double sliceWavelengthsPerSecond = 0.25;

Fractal sliceAt(const SketchInput& input, double seconds) {
  Fractal fractal = specimenFractal(input.settings, input.seed);
  const double speed = sliceWavelengthsPerSecond * fractal.wavelengthMetres;
  Vec2 place{seconds * speed, 0};
  if (input.settings.applies(input.settings.parameter("loop")) && input.settings.flag("loop")) {
    place = exact::direction(seconds / sliceLoopSeconds) * (speed * sliceLoopSeconds / 6);
  }
  fractal.sliceMetres = place.x;
  fractal.fourthSliceMetres = place.y;
  return fractal;
}

Scene drawSlices(const SketchInput& input) {
  constexpr int side = 560;
  constexpr int moments = 120;
  const double now = input.settings.number("time");
  const double across = input.settings.number("across");
  Scene scene{.size = {900, 612}};
  const Box slice = squareAt({20, 32}, side);
  const Fractal fractal = sliceAt(input, now);
  scene.caption(slice, "The slice now");
  scene.bitmap(slice, greyPicture(sampleTile(fractal, side, across), side));
  scene.line({{slice.high.x - 1, slice.low.y}, {slice.high.x - 1, slice.high.y}}, paints::teal, 2);

  const Raster raster({}, across * fractal.wavelengthMetres * (side - 1) / side, side, side);
  const std::vector<Coordinate> edgeY = raster.rows(0, side);
  const std::vector<Coordinate> edgeX(side, raster.columns(side - 1, 1)[0]);
  std::vector<float> history(std::size_t{moments} * side);
  for (int moment = 0; moment < moments; ++moment) {
    const Fractal later = sliceAt(input, now + sliceLoopSeconds * moment / (moments - 1));
    const std::vector<float> edge =
        CpuBackend().sample(Program(fractalField(later)), Samples::points(edgeX, edgeY));
    for (int row = 0; row < side; ++row) history[row * moments + moment] = edge[row];
  }
  const Box future{{590, slice.low.y}, {880, slice.high.y}};
  scene.caption(future, "Its east edge over the next 12 seconds", paints::teal);
  scene.bitmap(future, greyPicture(history, moments));
  scene.report("slice_z", fractal.sliceMetres, "m");
  scene.report("slice_w", fractal.fourthSliceMetres, "m");
  return scene;
}

}  // namespace

Sketch slicesSketch() {
  using P = Parameter;
  const Settings noise(specimenParameters());
  return {
      .name = "slices",
      .summary = "3D and 4D noise as a slice that moves.",
      .parameters = {P::choice("basis", noise.parameter("slice_z").conditionValues,
                               "The kind of noise."),
                     noise.parameter("orientation"),
                     P::boolean("loop", true,
                                "Go round a circle in the third and fourth axes, so that the "
                                "animation repeats every 12 seconds.")
                         .when("basis", noise.parameter("slice_w").conditionValues),
                     P::integer("octaves", 1, {1, 8}, "How many ever finer copies to add up."),
                     P::number("across", 8, {1, 64}, "", "How many wavelengths the picture spans."),
                     timeParameter(10 * sliceLoopSeconds,
                                   "The slice moves about a quarter of a wavelength each second.")},
      .draw = drawSlices,
      .clock = {"time"}};
}

}  // namespace skerry
