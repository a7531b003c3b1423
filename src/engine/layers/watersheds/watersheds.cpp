#include <fmt/format.h>

#include <algorithm>

#include "engine/kernel/uniforms.h"
#include "engine/layers/fractal.h"
#include "engine/layers/layer_context.h"
#include "engine/layers/watersheds/shed_overlays.h"
#include "engine/layers/watersheds/tiles.h"
#include "kernels/blend.h"
#include "kernels/regraded.h"

namespace skerry {
namespace {

constexpr double leastPeriodMetres = 64;

// Long slopes on small hills would leave no room for valleys.
double slopeMetresFor(const LayerContext& layer) {
  const double chosen = layer.settings().number("slope_length");
  if (chosen > 0) return std::max(chosen, 1.0);
  constexpr double longestMetres = 750;
  const double feature = layer.channels().landform(layer.output()).featureMetres;
  return feature > 0 ? std::clamp(feature / 6, 1.0, longestMetres) : longestMetres;
}

// Small forms get small cells, and then small basins, which take as long to bake.
LevelLattice latticeFor(const LayerContext& layer, double slopeMetres) {
  double suitedBasin = 32768;
  while (suitedBasin > std::max(180 * slopeMetres, 512.0)) suitedBasin /= 2;
  const auto chosenOr = [&](const char* key, double least, double suited) {
    const double chosen = layer.settings().number(key);
    return chosen > 0 ? std::max(chosen, least) : suited;
  };
  return {chosenOr("basin_size", 256, suitedBasin), chosenOr("cell_size", 0.25, suitedBasin / 2048),
          layer.world().period, layer.seed("lattice")};
}

Field rainOf(const LayerContext& layer) {
  const std::string& name = layer.settings().text("rainfall");
  if (name.empty()) return constantField(1);
  if (name != "rainfall") return layer.read("rainfall");
  // That channel is in centimetres a year.
  const kernels::blend::Args args{kernels::blend::blendMultiply, kernels::blend::maskNone};
  return makeField({.kernel = &kernels::blend::kernel,
                    .args = packArgs(args),
                    .inputs = {layer.read("rainfall"), constantField(0.01)}});
}

Landscape landscapeOf(const LayerContext& layer) {
  const Settings& settings = layer.settings();
  const Coordinate period = layer.world().period;
  if (period != 0 && toMetres(period) < leastPeriodMetres) {
    refusePeriod(fmt::format("the period must be at least {} m", leastPeriodMetres));
  }
  const double slopeMetres = slopeMetresFor(layer);
  const auto channelOr = [&](const char* key, double value) {
    return settings.text(key).empty() ? constantField(value) : layer.read(key);
  };
  const Field district =
      fractalField({.wavelengthMetres = std::max(12 * slopeMetres, toMetres(period) / 1e6),
                    .amplitude = 0.75,
                    .octaves = 3,
                    .gain = 0.4,
                    .seed = layer.seed("districts"),
                    .period = period});
  const std::array<Field, Land::fieldCount> land{
      layer.current(), channelOr("mask", 1), channelOr("hardness", 0.5), rainOf(layer), district};
  return {.lattice = latticeFor(layer, slopeMetres),
          .height = std::make_shared<const Program>(land[0]),
          .land = std::make_shared<const Program>(land),
          .seaLevel = static_cast<float>(layer.world().seaLevel),
          .age = static_cast<float>(settings.number("age")),
          .slopeMetres = static_cast<float>(slopeMetres),
          .floorWidth = static_cast<float>(settings.number("flood_plains"))};
}

void buildWatersheds(LayerContext& layer) {
  const auto landscape = std::make_shared<const Landscape>(landscapeOf(layer));
  checkQuickToBake(landscape->lattice, *landscape->land);
  const auto plane = [&](ShedPlane which) {
    return shedField(landscape, which, layer.world().period);
  };

  const Field input = layer.current();
  const Range before = layer.currentBounds();
  // Valleys may drown, and peaks grow sharper.
  const double slack = (before.high - before.low) / 10;
  const Range bounds{before.low - slack, before.high + slack};
  const kernels::regraded::Args args{uniformReal(bounds.low), uniformReal(bounds.high)};
  const bool keepsDetail = landscape->age < 1;
  const Field height = makeField(
      {.kernel = &kernels::regraded::kernel,
       .args = packArgs(args),
       .inputs = {plane(ShedPlane::Base), keepsDetail ? plane(ShedPlane::Kept) : constantField(0),
                  keepsDetail ? input : constantField(0)}});
  layer.write(height, bounds);

  ChannelSet& channels = layer.channels();
  const double reachKilometres = 2 * basinReachBlocks * landscape->lattice.blockMetres() / 1000;
  channels.set("flow", plane(ShedPlane::Flow), {0, 100 * reachKilometres * reachKilometres});
  channels.setScale("flow", "km²", {0, 100});
  layer.write("sediment", plane(ShedPlane::Sediment), {0, 1});
  layer.write("ridge", plane(ShedPlane::Ridge), {-1, 1});
  const double spurMetres = 2.4 * landscape->slopeMetres;
  const Landform land = channels.landform(layer.output());
  layer.declareGround(layer.current(), layer.current(), {spurMetres, land.heights});
  channels.watersheds = {landscape, layer.output(), input, height, plane(ShedPlane::Hillside)};
  for (OverlaySource& source : shedOverlays(landscape))
    channels.overlays.push_back(std::move(source));
}

}  // namespace

LayerType watershedsLayer() {
  using P = Parameter;
  ParameterTable own{
      P::number(
          "age", 0.9, {0, 1}, "",
          "At 0 the land is only drained. At 1 it is worn into ridges and valleys throughout.")
          .basic("How worn")
          .inSubtitle("{} worn"),
      P::distance("slope_length", 0, {0, 1e5},
                  "How far slopes run before they gather into valleys. Longer ones give fewer, "
                  "bolder valleys. At 0 it suits the size of the land's forms.")
          .slider(30, 2000)
          .zeroIs("Auto")
          .basic("Valley size")
          .inSubtitle("{} slopes"),
      P::number("flood_plains", 1, {0, 4}, "",
                "The width of valley floors. At 0 valleys are V-shaped.")
          .slider(0, 3)
          .basic("Valley floors"),
      P::channel("hardness", "",
                 "A channel from 0 for soft ground, with gentle slopes and wide floors, to 1 for "
                 "hard rock, which stands steep and wears slowly. Empty means 0.5.")
          .under("Steering")
          .holding(ChannelUse::Share),
      P::channel("rainfall", "",
                 "A channel that multiplies the rain, so that wetter land has deeper valleys and "
                 "larger rivers. Empty means 1. The channel named rainfall counts 100 cm as 1.")
          .under("Steering")
          .holding(ChannelUse::Share),
      P::distance("basin_size", 0, {0, 1e6},
                  "About how far water runs to the sea before it ends in a lake instead. Changing "
                  "it lays out all valleys anew. At 0 it suits slope_length, up to 32768.")
          .slider(4000, 250000)
          .under("Scale")
          .zeroIs("Auto"),
      P::distance(
          "cell_size", 0, {0, 1e4},
          "The finest simulated cell, rounded to basin_size over a power of two. Halving "
          "it adds detail, and takes four times as long. At 0 it suits slope_length, up to 16.")
          .slider(2, 128)
          .under("Scale")
          .zeroIs("Auto"),
  };
  return {.name = "watersheds",
          .summary = "Erodes any land into ranges, valleys and flood plains that all drain.",
          .parameters = layerParameters("watersheds", "height", false, std::move(own)),
          .build = buildWatersheds,
          .alsoWrites = {"flow", "sediment", "ridge"},
          .overlays = shedOverlayKinds(),
          .stage = [](const Settings&) { return Stage::Erosion; }};
}

}  // namespace skerry
