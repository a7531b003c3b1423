// Johan Gielis's superformula, r = (|cos θ|^n2 + |sin θ|^n3)^(−1/n1) with θ = mφ/4, and K.jpg's
// idea of noise round a circle in place of its sine and cosine.

#include "lab/sketches/noise/superformula.h"

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "engine/graph/cpu_backend.h"
#include "engine/layers/fractal.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

Scene drawSuperformula(const SketchInput& input) {
  const int rings = input.settings.integer("rings");
  Scene scene;
  const Viewport view{{{20, 20}, {700, 700}}, {-1, 1}, {-1, 1}};
  for (int ring = 0; ring < rings; ++ring) {
    Polyline outline =
        superformulaOutline(input.settings, input.seed, input.settings.number("time") + 0.6 * ring);
    const auto byLength = [](Vec2 a, Vec2 b) { return length(a) < length(b); };
    const auto [least, most] = std::minmax_element(outline.begin(), outline.end(), byLength);
    if (ring == 0) scene.report("roundness", length(*least) / length(*most));
    const double share = 1 - static_cast<double>(ring) / rings;
    const double scale = share / length(*most);
    for (Vec2& point : outline) point = view(point * scale);
    const Color color = heatColor(1.02 - 0.72 * share);
    scene.add(Shape{{outline}, Paint{color}, Paint{shaded(color, 1.35)}, 1.2, true});
  }
  return scene;
}

}  // namespace

Polyline superformulaOutline(const Settings& settings, std::uint32_t seed, double seconds) {
  constexpr int stepsPerTurn = 2520;
  const int lobes = settings.integer("lobes");
  // With an odd count, the sine and cosine have changed places after one turn.
  const bool isSymmetric =
      settings.number("n2") == settings.number("n3") || settings.number("noise") == 1;
  const int steps = lobes % 2 == 1 && !isSymmetric ? 2 * stepsPerTurn : stepsPerTurn;
  const auto angleTurns = [&](int step) { return lobes * step / (4.0 * stepsPerTurn); };

  // The noise goes once round for each lobe.
  const Fractal noise{
      .basis = Basis::OpenSimplex2SIn3d, .seed = hashOf(seed), .sliceMetres = 150 * seconds};
  std::vector<Vec2> places;
  for (int step = 0; step < steps; ++step) {
    const Vec2 circle = exact::direction(4 * angleTurns(step)) *
                        (noise.wavelengthMetres * settings.number("detail"));
    places.insert(places.end(), {{circle.x, -circle.y}, {circle.y, circle.x}});
  }
  const std::vector<float> values = CpuBackend().sampleAt(Program(fractalField(noise)), places);

  const double share = settings.number("noise");
  Polyline outline(steps);
  for (std::size_t step = 0; step < outline.size(); ++step) {
    const Vec2 circle = exact::direction(angleTurns(static_cast<int>(step)));
    // Unlike a sine and cosine, two noises can be 0 together, so they are kept clear of it.
    const auto term = [&](double wave, double value, const char* power) {
      return std::lerp(std::pow(std::abs(wave), settings.number(power)),
                       std::pow(0.65 + 0.6 * value, settings.number(power)), share);
    };
    const double sum =
        term(circle.x, values[2 * step], "n2") + term(circle.y, values[2 * step + 1], "n3");
    outline[step] = exact::direction(static_cast<double>(step) / stepsPerTurn + 0.25) *
                    std::pow(sum, -1 / settings.number("n1"));
  }
  return outline;
}

Sketch superformulaSketch() {
  using P = Parameter;
  return {
      .name = "superformula",
      .summary = "The superformula, with noise in place of its sine and cosine.",
      .parameters =
          {P::integer("lobes", 6, {1, 24}, "The formula's m: how many times the outline repeats."),
           P::number("n1", 1.6, {0.2, 20}, "", "Lower values exaggerate the lobes.").slider(0.2, 8),
           P::number("n2", 1.7, {0.1, 20}, "", "The power of the cosine.").slider(0.1, 8),
           P::number("n3", 1.7, {0.1, 20}, "", "The power of the sine.").slider(0.1, 8),
           P::number("noise", 1, {0, 1}, "", "From the plain formula to noise alone."),
           P::number("detail", 0.3, {0.02, 3}, "",
                     "The radius, in wavelengths, of the circle that the noise is read round.")
               .slider(0.02, 1),
           P::integer("rings", 9, {1, 32}, "Each smaller copy is a moment later."),
           timeParameter(120, "Moves through the noise's third dimension.")},
      .draw = drawSuperformula,
      .clock = {"time"}};
}

}  // namespace skerry
