#include <fmt/format.h>

#include "engine/layers/bases/basis_tables.h"
#include "kernels/any_square.h"
#include "lab/scene/plot.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

// The integral definition, by the very code that noise layers run.
class KernelFade {
 public:
  explicit KernelFade(int order) : ratios_(fadeRatios(order)) {
    batch_.table = ratios_.data();
    args_.fadeOrder = order;
  }
  KernelFade(const KernelFade&) = delete;
  KernelFade& operator=(const KernelFade&) = delete;

  double value(double share) const { return at(share).value; }
  double slope(double share) const { return at(share).slope.along[0]; }

 private:
  kernels::any_square::Signal at(double share) const {
    return kernels::any_square::fade({&batch_, 0, 0}, args_, static_cast<float>(share), 0);
  }

  Words ratios_;
  Batch batch_;
  kernels::any_square::Args args_{};
};

// K.jpg's shortcut: each order blends x^(k+1) into 1 − (1 − x)^(k+1) by the order before.
double recursiveFade(double share, int order) {
  if (order == 0) return share;
  return std::lerp(std::pow(share, order + 1), 1 - std::pow(1 - share, order + 1),
                   recursiveFade(share, order - 1));
}

Scene drawFades(const SketchInput& input) {
  const int order = input.settings.integer("order");
  const KernelFade fade(order);
  const auto gap = [&](double share) { return recursiveFade(share, order) - fade.value(share); };
  double widestGap = 0;
  for (int step = 0; step <= 1000; ++step)
    widestGap = std::max(widestGap, std::abs(gap(step / 1000.0)));

  Scene scene{.size = {1000, 640}};
  const std::array<Box, 3> boxes{
      {{{14, 32}, {580, 630}}, {{600, 32}, {980, 316}}, {{600, 346}, {980, 630}}}};
  scene.caption(boxes[0], fmt::format("The fade of order {}, over the lower orders", order));
  scene.caption(boxes[1], "Its slope");
  scene.caption(boxes[2], "The recursive fade less the integral");
  Plot curves(scene, boxes[0], {{0, 1}, {-0.02, 1.02}});
  Plot slopes(scene, boxes[1], {{0, 1}, {0, fade.slope(0.5) * 1.08}});
  for (int lower = 0; lower < order; ++lower) {
    const KernelFade other(lower);
    curves.graph([&](double share) { return other.value(share); }, paints::faint, 1);
    slopes.graph([&](double share) { return other.slope(share); }, paints::faint, 1);
  }
  curves.graph([&](double share) { return fade.value(share); }, paints::teal, 3.5);
  curves.graph([&](double share) { return recursiveFade(share, order); }, paints::amber);
  curves.key("The integral, which Skerry uses", paints::teal, true);
  curves.key("By recursion", paints::amber, true);
  slopes.graph([&](double share) { return fade.slope(share); }, paints::teal, 3);
  const double span = std::max(widestGap * 1.15, 0.005);
  Plot(scene, boxes[2], {{0, 1}, {-span, span}}).graph(gap, paints::amber, 2);

  scene.report("steepest_slope", fade.slope(0.5));
  scene.report("largest_gap", widestGap);
  return scene;
}

}  // namespace

Sketch fadesSketch() {
  return {
      .name = "fades",
      .summary = "Fade curves of any order, by the integral and by a recursion.",
      .parameters =
          {Parameter::integer(
               "order", 5, {0, 32},
               "How many derivatives are 0 at both ends. The two definitions agree only up to 2.")
               .slider(0, 16)},
      .draw = drawFades,
      .clock = {"order", 2}};
}

}  // namespace skerry
