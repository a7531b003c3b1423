#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/parameter.h"
#include "engine/layers/overlay.h"

namespace skerry {

class LayerContext;

class Settings;
struct ExportedGround;

/// What users draw in a layer: its `points`, open or closed, or its `strokes`.
enum class Drawing { None, Line, Outline, Strokes };

/// How a layer lies in the world. The window makes its handles and its outline from this. Each
/// string is one of the layer's keys, and counts only while that key applies.
struct Footprint {
  /// Points that can be dragged. The first stands for the whole layer.
  std::vector<std::string> places;
  /// A circle around each place.
  std::string radius;
  /// The side of a square around the first place.
  std::string side;
  /// Sizes a new layer to about this radius, once its places have been moved into view.
  void (*fitTo)(Settings& settings, double radiusMetres) = nullptr;
  /// The key, if any, of a height that is usually wanted level with the ground within `radius`.
  std::string (*groundLevelKey)(const Settings& settings) = nullptr;
  Drawing drawing = Drawing::None;
};

/// What reads what, among the layers that only describe the land. They close a recipe in this
/// order.
enum class Reading { Land, Climate, Biomes };

/// The order in which layers that shape the ground work best.
enum class Stage {
  Mask,
  Land,
  Range,
  Cut,
  Erosion,
  Coast,
  Site,
  Rivers,
  Detail,
  Sculpting,
  Lake,
  River,
  Road,
  Paint,
};

/// All that the rest of Skerry knows of a kind of layer. The files that it reads are its keys of
/// ParameterType::Path.
struct LayerType {
  std::string name;
  std::string summary;
  /// Starts with the keys that every layer has: id, label, enabled, output and mask.
  ParameterTable parameters;
  /// Adds the layer's work to a plan. May throw InputError.
  void (*build)(LayerContext& layer) = nullptr;
  /// Unless this is empty, a layer of one of these types must come earlier in the recipe. The last
  /// suits any land.
  std::vector<std::string> needs;
  /// The channels that it writes besides its `output`.
  std::vector<std::string> alsoWrites;
  Reading reads = Reading::Land;
  /// It has no places if the layer covers the whole world.
  Footprint footprint;
  /// `build` gives each an OverlaySource.
  std::vector<OverlayKind> overlays;
  /// For a layer whose file has just been set to an export: takes on what that says of itself.
  void (*adoptExport)(Settings& settings, const ExportedGround& ground) = nullptr;
  /// The key of the largest length at which it repeats, which a short world.period would squeeze.
  std::string wavelengthKey;
  /// Null if it works anywhere.
  Stage (*stage)(const Settings& settings) = nullptr;
  /// Channels besides `alsoWrites` that it writes with these settings.
  std::vector<std::string> (*writesWith)(const Settings& settings) = nullptr;
  /// Why a layer with these settings does nothing, or an empty string.
  std::string (*whyEmpty)(const Settings& settings) = nullptr;

  /// Whether `earlier` is one of the types that it needs.
  bool isServedBy(const LayerType& earlier) const {
    return std::find(needs.begin(), needs.end(), earlier.name) != needs.end();
  }
};

/// The keys that every layer has, then `own`. Layers that make a new field pass `blends`.
ParameterTable layerParameters(const std::string& typeName, const std::string& output, bool blends,
                               ParameterTable own);

/// The registry.
std::span<const LayerType> layerTypes();

/// Ignores case. Throws InputError, naming the nearest type, if there is none.
const LayerType& layerType(std::string_view name);

}  // namespace skerry
