#pragma once

#include <gtest/gtest.h>

#include "engine/recipe/assignment.h"
#include "engine/recipe/plan.h"
#include "engine/recipe/presets.h"
#include "lab/sketches/sketch.h"

namespace skerry {

using Assignments = std::vector<std::string>;

inline SketchInput inputFor(std::string_view name, const Assignments& assignments = {},
                            std::uint32_t seed = 0) {
  SketchInput input{Settings(sketchNamed(name).parameters), seed};
  if (sketchNamed(name).usesTerrain) {
    input.terrain = std::make_shared<Plan>(*findPreset("landmass"));
    input.region = {{-1000, -1000}, {1000, 1000}};
  }
  for (const std::string& assignment : assignments) assignSetting(input.settings, assignment);
  return input;
}

inline Scene drawn(std::string_view name, const Assignments& assignments = {},
                   std::uint32_t seed = 0) {
  return sketchNamed(name).draw(inputFor(name, assignments, seed));
}

inline double figureOf(const Scene& scene, std::string_view name) {
  return std::get<double>(scene.figure(name).value);
}

}  // namespace skerry
