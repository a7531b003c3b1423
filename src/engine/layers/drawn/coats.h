#pragma once

// Coats are laid on once every layer has run, so that paint and roads show wherever they stand in
// the list.

#include "engine/layers/layer_context.h"

namespace skerry {

/// `material` and `color`.
ParameterTable coatParameters(const std::string& material);

/// "material_" and the layer's material, with letters that a channel cannot have replaced. Empty if
/// it names none.
std::string materialChannel(const Settings& settings);

/// The layer's own, or else one that suits the material's name.
Color coatColor(const Settings& settings);

/// The cover of the top coat, if the layer's would look the same, and else 0.
Field sameCoatSoFar(const LayerContext& layer);
/// Lays the layer's material, if it names one. `cover` includes sameCoatSoFar().
void addCoat(LayerContext& layer, const Field& cover);

/// Gives each coat its share of the material weights and of the colour.
void applyCoats(ChannelSet& channels);

/// A chance of a tree or rock, and 0 in the clearings so far.
Field outsideClearing(const ChannelSet& channels, const Field& chance);

}  // namespace skerry
