#include "lab/sketches/life/tree.h"

#include <algorithm>

#include "engine/core/exact_math.h"
#include "engine/core/hash.h"
#include "lab/scene/pixels.h"
#include "lab/scene/plot.h"
#include "lab/sketches/sketch.h"

namespace skerry {
namespace {

struct Habit {
  double turns;
  double shrinking;
  double jitter;
  int depth;
};

// A branch's chance comes from its own `name`, so a deeper tree is the same tree with more twigs.
void addFork(std::vector<Branch>& branches, const Habit& habit, double heading,
             std::uint64_t name) {
  const Branch parent = branches.back();
  if (parent.depth == habit.depth) return;
  for (const int side : {1, -1}) {
    Random random(hashOf(name, side));
    const double turned = heading + side * habit.turns + habit.jitter * random.uniform(-0.07, 0.07);
    const double reach = length(parent.to - parent.from) * habit.shrinking *
                         (1 + habit.jitter * random.uniform(-0.35, 0.35));
    branches.push_back({parent.to, parent.to + exact::direction(turned) * reach, parent.depth + 1});
    addFork(branches, habit, turned, random.bits());
  }
}

Scene drawTree(const SketchInput& input) {
  const std::vector<Branch> branches = growTree(input.settings, input.seed);
  const int deepest = input.settings.integer("depth");
  Polyline ends{{0, 0}};
  for (const Branch& branch : branches) ends.push_back(branch.to);
  const Viewport view = viewportAround(ends, {{36, 36}, {684, 684}});

  Scene scene;
  std::vector<std::vector<Polyline>> byDepth(deepest + 1);
  std::array<Polyline, 3> leaves;
  for (const Branch& branch : branches) {
    byDepth[branch.depth].push_back(view(Polyline{branch.from, branch.to}));
    if (branch.depth > 0 && branch.depth >= deepest - 1)
      leaves[hashOf(branch.to.x) % leaves.size()].push_back(view(branch.to));
  }
  for (int depth = 0; depth <= deepest; ++depth) {
    const Color bark =
        mixed(Color::fromPacked(0x7a5a40), Color::fromPacked(0xc4a574), depth / 12.0);
    // As Leonardo saw, two branches together are about as thick as their parent.
    scene.lines(std::move(byDepth[depth]), {bark},
                std::max(0.15 * view.scale() * std::pow(0.7, depth), 0.4));
  }
  for (std::size_t shade = 0; shade < leaves.size() && input.settings.flag("leaves"); ++shade) {
    const Color green = mixed(Color::fromPacked(0x3f8a4a), Color::fromPacked(0xb5dd6a),
                              static_cast<double>(shade) / 2);
    scene.dots(std::move(leaves[shade]), std::clamp(44 * std::pow(0.79, deepest), 1.0, 12.0),
               {green, 0.6});
  }
  scene.report("branches", branches.size());
  return scene;
}

}  // namespace

std::vector<Branch> growTree(const Settings& settings, std::uint32_t seed) {
  std::vector<Branch> branches{{{0, 0}, {0, 1}}};
  addFork(branches,
          {settings.number("angle") / 360, 1 - settings.number("damping"),
           settings.number("jitter"), settings.integer("depth")},
          0.25, seed);
  return branches;
}

Sketch treeSketch() {
  using P = Parameter;
  return {
      .name = "tree",
      .summary = "A tree in which every branch forks in two.",
      .parameters =
          {P::integer("depth", 11, {0, 16},
                      "How many times it forks. Each doubles the branches, up to 131,071.")
               .slider(0, 13),
           P::number("angle", 22, {0, 180}, "degrees", "How far each branch turns from its parent.")
               .slider(0, 90),
           P::number("damping", 0.23, {0, 0.9}, "", "How much shorter each is than its parent.")
               .slider(0, 0.5),
           P::number("jitter", 0.6, {0, 1}, "", "How much chance changes each length and angle."),
           P::boolean("leaves", true, "Draw a leaf on each of the last twigs.")},
      .draw = drawTree,
      .clock = {"depth", 2}};
}

}  // namespace skerry
