#include "engine/layers/drawn/drawn_layer.h"

#include "engine/layers/drawn/water_floor.h"
#include "kernels/drawn_water.h"

namespace skerry {
namespace {

// Only the height has water on it.
std::array<Field, 3> waterAndRoadsOn(const ChannelSet& channels, const std::string& channel) {
  if (channel != "height") return {constantField(-1e9), constantField(0), constantField(0)};
  return {channels.field("water_level"), channels.field("river"), channels.field("road")};
}

}  // namespace

std::array<Field, 4> groundUnder(const LayerContext& layer) {
  const auto [water, river, road] = waterAndRoadsOn(layer.channels(), layer.output());
  return {layer.current(), water, river, road};
}

DrawnArgs drawnArgs(const LayerContext& layer, unsigned mode) {
  return {.mode = mode, .outputCount = 1, .seaLevel = uniformReal(layer.world().seaLevel)};
}

std::uint64_t hashOfPoints(const PathPoints& points) {
  Hash hash;
  for (const PathPoint& point : points) {
    hash.add(point.place.x).add(point.place.y).add(point.width.value_or(0));
    hash.add(point.elevation.has_value()).add(point.elevation.value_or(0));
  }
  return hash.value();
}

Field drawnOver(const LayerContext& layer, const std::string& channel,
                std::shared_ptr<const PassSource> passes, const Wrap& wrap, int outputCount,
                const Field& cover) {
  const ChannelSet& channels = layer.channels();
  auto [water, river, road] = waterAndRoadsOn(channels, channel);
  if (outputCount <= 2) {
    road = constantField(0);
    if (channel == "height") water = waterFloor(layer, passes, wrap);
  }
  const Field clearing = outputCount > 1 ? clearingSoFar(channels) : constantField(0);
  return makeField({.kernel = &kernels::drawn_ground::kernel,
                    .inputs = {channels.field(channel), clearing, road, cover, water, river},
                    .outputCount = outputCount,
                    .passes = std::move(passes),
                    .wrap = wrap});
}

Field drawnSelection(const Field& before, std::shared_ptr<const PassSource> passes,
                     const Wrap& wrap) {
  const Field none = constantField(0);
  return makeField({.kernel = &kernels::drawn_ground::kernel,
                    .inputs = {before, none, none, none, constantField(-1e9), none},
                    .passes = std::move(passes),
                    .wrap = wrap});
}

void drawWater(LayerContext& layer, std::shared_ptr<const PassSource> passes, const Wrap& wrap,
               Range heights) {
  const ChannelSet& channels = layer.channels();
  const Field dug = makeField({.kernel = &kernels::drawn_water::kernel,
                               .inputs = {layer.current(), channels.field("water_level"),
                                          channels.field("river"), channels.field("inland")},
                               .outputCount = 4,
                               .passes = std::move(passes),
                               .wrap = wrap});
  layer.write(dug, heights);
  layer.write("water_level", dug.sibling(1),
              {layer.world().seaLevel, std::max(heights.high, layer.world().seaLevel)});
  layer.write("river", dug.sibling(2), {0, 1});
  layer.write("inland", dug.sibling(3), {0, 1});
}

void shapeWithBase(LayerContext& layer, const std::function<void(const std::string&)>& shape) {
  ChannelSet& channels = layer.channels();
  const bool wasTwin = channels.heightIsOnlyIslands;
  shape(layer.output());
  if (layer.output() != "height" || channels.find("island_base") == nullptr) return;
  // The base is then still the height's smooth twin, if it was.
  channels.heightIsOnlyIslands = wasTwin;
  shape("island_base");
}

// Only a form that is taller than the land's relief sets the scale. A lesser one leaves the gullies
// elsewhere as they were.
Landform withRaisedForm(const Landform& land, double radiusMetres, double elevation) {
  const auto [low, high] = land.heights;
  if (land.featureMetres > 0 && std::abs(elevation) <= high - low) return land;
  const double tip = (low + high) / 2 + elevation;
  return {radiusMetres, {std::min(low, tip), std::max(high, tip)}};
}

std::string selectionChannel(const Settings& settings) {
  return settings.text("output") == "height" ? "selection" : settings.text("output");
}

Parameter clearsParameter(bool isDefault) {
  return Parameter::boolean("clears", isDefault, "Keep trees and rocks off it.")
      .basic("Clear trees");
}

void setClearing(LayerContext& layer, const Field& clearing) {
  if (!layer.settings().flag("clears")) return;
  layer.channels().clearing = layer.masked(clearingSoFar(layer.channels()), clearing);
}

Field clearingSoFar(const ChannelSet& channels) {
  return channels.clearing.value_or(constantField(0));
}

}  // namespace skerry
