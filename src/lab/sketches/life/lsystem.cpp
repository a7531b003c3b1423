#include <algorithm>

#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/life/rewriting.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

struct Grammar {
  const char* name;
  const char* axiom;
  const char* rules;
  double degrees;
};

// The plants are from Prusinkiewicz and Lindenmayer, "The Algorithmic Beauty of Plants" (1990).
constexpr Grammar grammars[] = {
    {"plant", "X", "X=F-[[X]+X]+F[+FX]-X; F=FF", 22.5},
    {"bush", "F", "F=FF-[-F+F+F]+[+F-F-F]", 22.5},
    {"weed", "F", "F=F[+F]F[-F]F; F=F[+F]F; F=F[-F]F", 26},
    {"hilbert", "A", "A=+BF-AFA-FB+; B=-AF+BFB+FA-", 90},
    {"koch", "F--F--F", "F=F+F--F+F", 60},
    {"dragon", "F", "F=F+G; G=F-G", 90},
    {"sierpinski", "F", "F=G-F-G; G=F+G+F", 60},
};

Scene drawLsystem(const SketchInput& input) {
  const Settings& settings = input.settings;
  const Grammar custom{"custom", settings.text("axiom").c_str(), settings.text("rules").c_str(),
                       settings.number("angle")};
  const std::size_t preset = settings.choiceIndex("preset");
  const auto [name, axiom, rules, degrees] = preset == 0 ? custom : grammars[preset - 1];
  Random random(input.seed);
  const std::string symbols = rewritten(axiom, rules, settings.integer("depth"), random);
  const std::vector<TurtleStep> steps =
      walkTurtle(symbols, degrees, settings.number("jitter"), random);

  Polyline ends;
  int deepest = 0;
  for (const TurtleStep& step : steps) {
    ends.insert(ends.end(), {step.from, step.to});
    deepest = std::max(deepest, step.nesting);
  }
  const Viewport view = viewportAround(ends, {{24, 24}, {696, 696}});

  // A plant is coloured from stem to tip, and a curve from start to end.
  constexpr std::size_t shades = 48;
  std::array<std::vector<Polyline>, shades> runs;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    std::vector<Polyline>& own =
        runs[deepest > 0 ? steps[i].nesting * (shades - 1) / deepest : i * shades / steps.size()];
    if (own.empty() || own.back().back() != view(steps[i].from))
      own.push_back({view(steps[i].from)});
    own.back().push_back(view(steps[i].to));
  }
  Scene scene;
  for (std::size_t shade = 0; shade < shades; ++shade) {
    const double share = static_cast<double>(shade) / (shades - 1);
    const Color color = deepest > 0
                            ? mixed(Color::fromPacked(0x9a7a50), paints::green.color, 1.6 * share)
                            : heatColor(0.35 + 0.65 * share);
    const double width =
        deepest > 0 ? 0.8 + 3 * std::pow(1 - share, 3) : std::clamp(0.3 * view.scale(), 0.6, 5.0);
    scene.lines(std::move(runs[shade]), {color}, width);
  }
  if (steps.empty())
    scene.label({scene.size / 2,
                 "Nothing to draw: the axiom leads to no F or G",
                 paints::muted,
                 {0.5, 0.5},
                 18});
  scene.report("axiom", axiom);
  scene.report("rules", rules);
  scene.report("angle", degrees, "degrees");
  scene.report("symbols", symbols.size());
  scene.report("segments", steps.size());
  return scene;
}

}  // namespace

Sketch lsystemSketch() {
  using P = Parameter;
  const auto text = [](const char* name, const char* value, const char* help) {
    Parameter key = P::text(name, help).when("preset", {"custom"});
    key.defaultValue = std::string(value);
    return key;
  };
  std::vector<std::string> names{"custom"};
  for (const Grammar& grammar : grammars) names.emplace_back(grammar.name);
  return {
      .name = "lsystem",
      .summary = "Plants and curves from rules that rewrite a string.",
      .parameters = {P::choice("preset", names,
                               "Your own axiom, rules and angle, or well-known ones."),
                     P::integer("depth", 5, {0, 32},
                                "How many times to rewrite. The result may have a million symbols.")
                         .slider(0, 8),
                     text("axiom", grammars[0].axiom, "The string to start from."),
                     text("rules", grammars[0].rules,
                          "Such as X=F[+X]-X; F=FF. F and G draw, f moves, + and - turn, | turns "
                          "round, and [ and ] branch. Chance picks between several rules for one "
                          "letter."),
                     P::number("angle", grammars[0].degrees, {0, 180}, "degrees", "Of each turn.")
                         .slider(0, 120)
                         .when("preset", {"custom"}),
                     P::number("jitter", 0, {0, 1}, "", "How much chance changes each turn.")},
      .draw = drawLsystem,
      .clock = {"depth", 1.5}};
}

}  // namespace skerry
