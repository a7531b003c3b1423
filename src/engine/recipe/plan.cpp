#include "engine/recipe/plan.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/graph/bake_plan.h"
#include "engine/layers/layer_context.h"
#include "engine/layers/shaping/horizons.h"
#include "engine/recipe/layer_order.h"

namespace skerry {
namespace {

// The keys that name a channel for the layer to write.
std::vector<const Parameter*> outputKeys(const Settings& settings) {
  std::vector<const Parameter*> keys;
  for (const Parameter& key : settings.table()) {
    if (key.isWritten && settings.applies(key) && !settings.text(key.name).empty())
      keys.push_back(&key);
  }
  return keys;
}

void checkOutput(const Parameter& key, const std::string& output) {
  if (const std::string builtIn = builtInName(output); !builtIn.empty() && builtIn != output) {
    throw InputError(fmt::format(R"("{}" is "{}", but that channel is spelled "{}")", key.name,
                                 output, builtIn));
  }
  const bool isSpecial =
      isSurfaceChannel(output) || output == "normal" || channelKind(output) != ChannelKind::Scalar;
  if (isSpecial && output != std::get<std::string>(key.defaultValue)) {
    throw InputError(
        fmt::format(R"("{}" cannot be "{}", which Skerry works out itself)", key.name, output));
  }
}

void checkNeeds(const Layer& layer, std::span<const Layer> earlier) {
  const std::vector<std::string>& needed = layer.type->needs;
  if (isServed(layer, earlier)) return;
  std::string names = inQuotes(needed[0]);
  for (std::size_t i = 1; i < needed.size(); ++i) {
    names += (i + 1 < needed.size() ? ", " : " or ") + inQuotes(needed[i]);
  }
  throw InputError(fmt::format("needs an earlier {} layer", names));
}

// A muted layer leaves its channels at 0, so that the layers which read them still work.
void muteChannels(const Layer& layer, ChannelSet& channels) {
  for (const Parameter* key : outputKeys(layer.settings))
    channels.mute(layer.settings.text(key->name));
  for (const std::string& name : layer.type->alsoWrites) channels.mute(name);
  if (layer.type->writesWith == nullptr) return;
  for (const std::string& name : layer.type->writesWith(layer.settings)) channels.mute(name);
}

std::vector<Field> allFields(const ChannelSet& channels) {
  std::vector<Field> fields;
  for (const Channel& channel : channels.channels()) fields.push_back(channels.field(channel.name));
  return fields;
}

void addLayer(const Layer& layer, std::uint32_t seed, ChannelSet& channels, ImageSource* images) {
  LayerContext context(layer.settings, seed, channels, images);
  layer.type->build(context);
  if (nodesInOrder(allFields(channels)).size() > maxPlanSteps) {
    throw InputError(fmt::format(
        "the plan grows past {} steps, because each layer that needs slope works out its guide "
        "several times; copy a smooth base to its own channel and use that as the \"guide\"",
        maxPlanSteps));
  }
}

}  // namespace

Plan::Plan(const Recipe& recipe, ImageSource* images) : channels_(worldOf(recipe)) {
  checkLayerIds(recipe);
  checkDrawingLimits(recipe);
  for (const std::size_t i : runningOrder(recipe)) {
    const Layer& layer = recipe.layers[i];
    try {
      for (const Parameter* key : outputKeys(layer.settings)) {
        checkOutput(*key, layer.settings.text(key->name));
      }
      if (layer.enabled()) {
        checkNeeds(layer, std::span(recipe.layers).first(i));
        addLayer(layer, recipe.seed, channels_, images);
      } else {
        muteChannels(layer, channels_);
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("layer {} (\"{}\"): {}", i + 1, layer.id(), error.what()));
    }
  }
  channels_.finish();
}

const Channel& Plan::channel(std::string_view name) const {
  if (const Channel* found = channels_.find(name)) return *found;
  for (const Channel& extra : horizonChannels()) {
    if (extra.name == name) return extra;
  }
  std::vector<std::string> names;
  for (const Channel& known : channels()) names.push_back(known.name);
  throw InputError(
      fmt::format("the recipe has no channel {}; it has {}", inQuotes(name), commaList(names)));
}

Field Plan::field(std::string_view name) const {
  const Channel& wanted = channel(name);
  if (channels_.find(name) != nullptr) return channels_.field(name);
  const auto make = wanted.name == "occlusion" ? occlusionField : curvatureField;
  return make(channels_.field("height"), world().slopeStep, world().period);
}

std::span<const Channel> Plan::horizonChannels() {
  static const Channel table[] = {{"occlusion", "", {0, 1}}, {"curvature", "", {-1, 1}}};
  return table;
}

Program Plan::program(std::span<const std::string> names) const {
  std::vector<Field> fields;
  for (const std::string& name : names) fields.push_back(field(name));
  return Program(fields);
}

Program Plan::program(std::string_view name) const {
  return Program(field(name));
}

std::vector<std::string> Plan::warningLines() const {
  std::vector<std::string> lines;
  for (const FileWarning& warning : warnings()) {
    lines.push_back(fmt::format(R"(layer "{}": {})", warning.layerId, warning.text));
  }
  return lines;
}

void Plan::prepare(const Box& metres, const CpuBackend& cpu, double detailMetres) const {
  prepareBakes(Program(allFields(channels_)), metres, detailMetres, cpu);
}

double Plan::narrowestWithin(const Box& metres) const {
  // In a world that repeats, a copy of anything may lie there.
  const Box box = world().period != 0 ? beyondTheWorld : metres;
  double narrowest = world().period != 0 ? toMetres(world().period) / 8 : HUGE_VAL;
  for (const auto& widthWithin : channels_.placedWidths)
    narrowest = std::min(narrowest, widthWithin(box));
  return narrowest;
}

bool Plan::hasOverlay(std::string_view kind) const {
  return std::any_of(channels_.overlays.begin(), channels_.overlays.end(),
                     [&](const OverlaySource& source) { return source.kind == kind; });
}

Overlay Plan::overlay(std::string_view kind, const Box& metres, double detailMetres,
                      const CpuBackend& cpu) const {
  Overlay marks;
  for (const OverlaySource& source : channels_.overlays) {
    if (source.kind == kind) source.add(metres, detailMetres, cpu, marks);
  }
  return marks;
}

}  // namespace skerry
