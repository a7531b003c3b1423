#include "lab/sketches/sketch.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {

// Each is defined in the file of its name.
// NOLINTBEGIN(readability-redundant-declaration): only in a unity build
Sketch cavesSketch();
Sketch voronoiSketch();
Sketch pointsSketch();
Sketch automataSketch();
Sketch scatterSketch();
Sketch treeSketch();
Sketch lsystemSketch();
Sketch creatureSketch();
Sketch aimSketch();
Sketch voxelSketch();
Sketch hyperbolicSketch();
Sketch contactSketch();
Sketch slicesSketch();
Sketch latticeSketch();
Sketch turns4dSketch();
Sketch tuplesSketch();
Sketch floodSketch();
Sketch superformulaSketch();
Sketch fadesSketch();
Sketch hashesSketch();
// NOLINTEND(readability-redundant-declaration)

std::span<const Sketch> sketches() {
  static const Sketch all[] = {
      cavesSketch(),      voronoiSketch(), pointsSketch(),       automataSketch(), scatterSketch(),
      treeSketch(),       lsystemSketch(), creatureSketch(),     aimSketch(),      voxelSketch(),
      hyperbolicSketch(), contactSketch(), slicesSketch(),       latticeSketch(),  turns4dSketch(),
      tuplesSketch(),     floodSketch(),   superformulaSketch(), fadesSketch(),    hashesSketch(),
  };
  return all;
}

const Sketch* findSketch(std::string_view name) {
  for (const Sketch& sketch : sketches()) {
    if (sketch.name == lowerCase(name)) return &sketch;
  }
  return nullptr;
}

const Sketch& sketchNamed(std::string_view name) {
  if (const Sketch* found = findSketch(name)) return *found;
  std::vector<std::string> names;
  for (const Sketch& sketch : sketches()) names.push_back(sketch.name);
  throw InputError(fmt::format("unknown sketch {}; did you mean \"{}\"?", inQuotes(name),
                               nearestWord(name, names)));
}

Parameter timeParameter(double loopSeconds, std::string help) {
  return Parameter::number("time", 0, {0, 1e5}, "s", std::move(help)).slider(0, loopSeconds);
}

}  // namespace skerry
