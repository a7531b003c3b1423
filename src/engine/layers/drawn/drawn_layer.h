#pragma once

// What the drawn layers share: their keys, and how their passes join a plan.

#include "engine/layers/drawn/drawn_passes.h"
#include "engine/layers/layer_context.h"

namespace skerry {

/// The layer's output, the water level, the river and the road, for a GroundSurvey.
std::array<Field, 4> groundUnder(const LayerContext& layer);

/// With the mode, and the world's sea level.
DrawnArgs drawnArgs(const LayerContext& layer, unsigned mode);

std::uint64_t hashOfPoints(const PathPoints& points);

/// What passes for the drawn_ground kernel make of a channel. On `height` they leave rivers and
/// lakes holding their water. Further outputs are the clearing, the road and `cover`.
Field drawnOver(const LayerContext& layer, const std::string& channel,
                std::shared_ptr<const PassSource> passes, const Wrap& wrap, int outputCount = 1,
                const Field& cover = constantField(0));

/// The same for passes that only select, over any field.
Field drawnSelection(const Field& before, std::shared_ptr<const PassSource> passes,
                     const Wrap& wrap);

/// Runs passes of the drawn_water kernel over the layer's output and the channels of water.
void drawWater(LayerContext& layer, std::shared_ptr<const PassSource> passes, const Wrap& wrap,
               Range heights);

/// Calls `shape` with the layer's output, and then with `island_base` if that guides its erosion.
void shapeWithBase(LayerContext& layer, const std::function<void(const std::string&)>& shape);

/// The large forms of land on which one more has been raised, or dug.
Landform withRaisedForm(const Landform& land, double radiusMetres, double elevation);

/// The channel that a layer which only selects ground writes: never `height`.
std::string selectionChannel(const Settings& settings);

Parameter clearsParameter(bool isDefault);
/// If the layer `clears`, keeps scattered items away from where `clearing` is 1. That field
/// includes the clearing so far.
void setClearing(LayerContext& layer, const Field& clearing);
Field clearingSoFar(const ChannelSet& channels);

}  // namespace skerry
