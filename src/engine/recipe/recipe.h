#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "engine/core/settings.h"
#include "engine/core/turn.h"
#include "engine/layers/channel.h"
#include "engine/layers/layer_type.h"

namespace skerry {

inline constexpr std::size_t maxLayers = 256;

/// height_min, height_max, sea_level, slope_step, period and location.
const ParameterTable& worldParameters();
/// center and extent.
const ParameterTable& regionParameters();
/// Where a picture is taken from, and in what light. No terrain depends on it.
const ParameterTable& cameraParameters();
/// All that a recipe may say of a layer: its type's parameters and, for a registered type,
/// `folder`.
const ParameterTable& layerKeys(const LayerType& type);

struct Layer {
  /// All defaults, with the type's name as the id.
  explicit Layer(const LayerType& ofType);

  const LayerType* type;
  Settings settings;

  const std::string& id() const { return settings.text("id"); }
  const std::string& folder() const { return settings.text("folder"); }
  bool enabled() const { return settings.flag("enabled"); }
  bool operator==(const Layer&) const = default;
};

/// Everything that a terrain depends on, as a plain value.
struct Recipe {
  std::uint32_t seed = 0;
  Settings world{worldParameters()};
  Settings region{regionParameters()};
  std::vector<Layer> layers;
  Settings camera{cameraParameters()};

  bool hasCamera() const { return camera != Settings(cameraParameters()); }
  bool operator==(const Recipe&) const = default;
};

/// Throws InputError if the height range is empty, or the period is under a metre.
World worldOf(const Recipe& recipe);

/// Throws InputError if there are too many layers, or an id is malformed, reserved or repeated.
void checkLayerIds(const Recipe& recipe);

/// Throws InputError if the layers together hold too many strokes or points.
void checkDrawingLimits(const Recipe& recipe);

/// `wanted` if no layer has that id, or else the first free one of wanted_2, wanted_3, ...
std::string freeLayerId(const Recipe& recipe, const std::string& wanted);

/// Whether the layer needs no other, or one of the `earlier` is of a type that it needs.
bool isServed(const Layer& layer, std::span<const Layer> earlier);

struct LayerFile {
  std::string layerId;
  /// As the recipe has it.
  std::string path;
};

/// Every file that a layer names, whether or not it is enabled.
std::vector<LayerFile> filesOf(const Recipe& recipe);

/// A line for each enabled layer whose choices leave one of `keys`, given as "ID.KEY", without
/// effect.
std::vector<std::string> idleKeyWarnings(const Recipe& recipe, const std::set<std::string>& keys);

/// A line for each enabled layer with a wavelength that the world's period squeezes by over a
/// third.
std::vector<std::string> periodWarnings(const Recipe& recipe);

/// How the recipe's region lies in the world.
inline Turn turnOf(const Recipe& recipe) {
  return {recipe.region.get<Vec2>("center"), recipe.region.number("rotation")};
}

}  // namespace skerry
