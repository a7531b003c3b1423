#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/core/parameter.h"

namespace skerry {

class LayerContext;

struct LayerType {
  std::string name;
  std::string summary;
  /// Starts with the keys that every layer has: id, label, enabled, output and mask.
  ParameterTable parameters;
  /// Adds the layer's work to a plan. May throw InputError.
  void (*build)(LayerContext& layer) = nullptr;
  /// A type that must come earlier in the recipe, if any.
  std::string needs;
  /// The channels that it writes besides its `output`.
  std::vector<std::string> alsoWrites;
};

/// The keys that every layer has, then `own`. Layers that make a new field pass `blends`.
ParameterTable layerParameters(const std::string& typeName, const std::string& output, bool blends,
                               ParameterTable own);

/// The registry.
std::span<const LayerType> layerTypes();

/// Ignores case. Throws InputError, naming the nearest type, if there is none.
const LayerType& layerType(std::string_view name);

}  // namespace skerry
