#pragma once

#include <span>

#include "engine/core/settings.h"
#include "engine/graph/cpu_backend.h"
#include "lab/scene/scene.h"

namespace skerry {

class Plan;
struct ViewInput;

/// All that a sketch's picture depends on.
struct SketchInput {
  Settings settings;
  std::uint32_t seed = 0;

  /// Its cache also keeps the sketches' slow work.
  std::shared_ptr<const CpuBackend> cpu = std::make_shared<CpuBackend>();
  /// For a sketch that `usesGpu`. Null if there is none.
  std::shared_ptr<const Backend> gpu;
  /// For a sketch that `usesTerrain`: a recipe, and its region.
  std::shared_ptr<const Plan> terrain;
  Box region;
  /// Whether a partial scene now is better than a whole one later.
  bool isHurried = false;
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
  /// The extensions that it can be saved with, besides those of a picture.
  std::vector<std::string> formats{".svg"};
  bool usesGpu = false;
  bool usesTerrain = false;
  /// For a sketch in 3D, whose camera is among its parameters: moves that as the user asks.
  void (*fly)(Settings& settings, const ViewInput& input, int pictureHeight) = nullptr;
};

/// The heading of the parameters that `fly` changes.
inline constexpr const char* cameraGroup = "Camera";

/// The registry.
std::span<const Sketch> sketches();

/// Ignores case. Null if there is none.
const Sketch* findSketch(std::string_view name);
/// Throws InputError, naming the nearest, if there is none.
const Sketch& sketchNamed(std::string_view name);

/// `time`, in seconds, for a clock that runs for this long.
Parameter timeParameter(double loopSeconds, std::string help);

}  // namespace skerry
