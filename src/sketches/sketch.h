#pragma once

#include <span>

#include "core/settings.h"
#include "scene/scene.h"

namespace skerry {

/// All that a sketch's picture depends on.
struct SketchInput {
  Settings settings;
  std::uint32_t seed = 0;
};

/// The parameter that the explorer's play button runs along its slider.
struct SketchClock {
  /// Empty if nothing moves.
  std::string key;
  double perSecond = 1;
};

/// A generator that is not terrain.
struct Sketch {
  std::string name;
  std::string summary;
  ParameterTable parameters;
  /// Any thread may call it. May throw InputError.
  Scene (*draw)(const SketchInput& input) = nullptr;
  SketchClock clock;
};

/// The registry.
std::span<const Sketch> sketches();

/// Ignores case. Null if there is none.
const Sketch* findSketch(std::string_view name);
/// Throws InputError, naming the nearest, if there is none.
const Sketch& sketchNamed(std::string_view name);

/// `time`, in seconds, for a clock that runs for this long.
Parameter timeParameter(double loopSeconds, std::string help);

}  // namespace skerry
