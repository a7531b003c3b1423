#include "document/editor.h"

#include <algorithm>

#include "document/folders.h"
#include "document/layer_edits.h"
#include "engine/core/error.h"
#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "engine/core/units.h"
#include "formats/exported_map.h"
#include "measure/survey.h"
#include "platform/files.h"

namespace skerry {
namespace {

std::size_t existingLayer(const Recipe& recipe, const std::string& id) {
  const std::optional<std::size_t> index = layerIndex(recipe, id);
  if (!index) throw InputError("there is no layer " + inQuotes(id));
  return *index;
}

Recipe recipeAbove(Recipe recipe, const std::string& id) {
  const std::size_t count = existingLayer(recipe, id);
  while (recipe.layers.size() > count) recipe.layers.pop_back();
  return recipe;
}

/// The channel that a layer selects ground in, or nothing.
std::string maskMadeBy(const Layer& layer) {
  if (layer.type->name == "mask") return layer.settings.text("output");
  const bool isDrawnMask = layer.type->stage && layer.type->stage(layer.settings) == Stage::Mask;
  return isDrawnMask ? layer.type->writesWith(layer.settings).at(0) : "";
}

Recipe withTint(Recipe recipe, const std::string& mask) {
  if (recipe.layers.size() == maxLayers) return recipe;
  Layer tint(layerType("paint"));
  tint.settings.set("material", std::string("selected"));
  tint.settings.set("color", std::string("#e0529c"));
  tint.settings.set("mask", mask);
  insertLayer(recipe, std::move(tint), recipe.layers.size());
  return recipe;
}

/// Makes a new shape land where the user is looking, at a size that they can see and grab.
void placeInView(Layer& layer, Vec2 place, double viewMetres) {
  const double radius = roundStep(viewMetres / 10);
  movePlacedLayer(layer, {roundedTo(place.x, radius / 100), roundedTo(place.y, radius / 100)});
  if (layer.type->footprint.fitTo) layer.type->footprint.fitTo(layer.settings, radius);
}

}  // namespace

Editor::Editor(LoadedRecipe loaded, Processors processors, Workers& workers)
    : workers_(&workers),
      processors_(std::move(processors)),
      document_(std::move(loaded)),
      compiled_(workers) {
  if (!recipe().layers.empty()) select(recipe().layers[0].id());
}

void Editor::open(LoadedRecipe loaded) {
  document_ = Document(std::move(loaded));
  select(recipe().layers.empty() ? "" : recipe().layers[0].id());
  soloId_.clear();
  ++openCount_;
}

void Editor::edit(const std::string& label, const std::function<void(Recipe&)>& change) {
  notices_.attempt([&] {
    Recipe next = recipe();
    change(next);
    settleNewLayers(next, recipe());
    document_.edit(label, std::move(next));
  });
}

void Editor::set(const std::string& section, const std::string& key, Setting value) {
  const Layer* layer = findLayer(section);
  const std::string owner = layer ? layerTitle(*layer) : section;
  std::string label = "Change " + lowerCase(displayName(key)) + " of " + owner;
  if (key == "enabled") label = (std::get<bool>(value) ? "Unmute " : "Mute ") + owner;
  if (key == "label") label = "Rename " + section;
  edit(label, [&](Recipe& next) {
    Settings& settings = section == "world"    ? next.world
                         : section == "region" ? next.region
                                               : next.layers[existingLayer(next, section)].settings;
    const Settings before = settings;
    settings.set(key, std::move(value));
    if (layer) restageLayer(next, existingLayer(next, section), before);
  });
}

void Editor::setSeed(std::uint32_t seed) {
  edit("Change seed to " + std::to_string(seed), [&](Recipe& next) { next.seed = seed; });
}

void Editor::addLayer(const LayerType& type, Vec2 place, double viewMetres) {
  Layer layer(type);
  if (!type.footprint.places.empty()) placeInView(layer, place, viewMetres);
  const std::string mask = selectedLayer() ? maskMadeBy(*selectedLayer()) : "";
  if (type.name == "paint") layer.settings.set("mask", mask);
  addLayer(std::move(layer), "Add " + lowerCase(displayName(type.name)));
}

void Editor::addLayer(Layer layer, const std::string& label) {
  edit(label, [&](Recipe& next) {
    fallbackId_ = selectedLayer() ? selectedLayer()->id() : "";
    const bool isPlaced = !layer.type->footprint.places.empty();
    if (layer.type->name == "paint" && selectedLayer())
      moveMaskDown(next, existingLayer(next, fallbackId_));
    const auto after = isPlaced ? std::nullopt : layerIndex(next, fallbackId_);
    std::size_t place = placeForLayer(next, layer, after);
    if (after && !layer.settings.text("mask").empty()) place = std::max(place, *after + 1);
    selectedId_ = insertLayer(next, std::move(layer), place);
  });
}

void Editor::addNeededLayer(std::size_t index) {
  const LayerType& type = layerType(recipe().layers.at(index).type->needs.back());
  edit("Add " + lowerCase(displayName(type.name)),
       [&](Recipe& next) { insertLayer(next, Layer(type), index); });
}

void Editor::chooseFile(const std::string& id, const std::string& key,
                        const std::filesystem::path& file) {
  edit("Choose " + file.filename().string(), [&](Recipe& next) {
    Layer& layer = next.layers[existingLayer(next, id)];
    layer.settings.set(key, portablePath(wayTo(realPath(file), realPath(document_.folder()))));
    const std::optional<ExportedMap> exported = findExportedMap(file);
    if (layer.type->adoptExport && exported)
      layer.type->adoptExport(layer.settings, exported->ground);
  });
}

void Editor::duplicateLayer(const std::string& id) {
  edit("Duplicate " + id, [&](Recipe& next) {
    const std::size_t index = existingLayer(next, id);
    Layer copy = next.layers[index];
    const std::string label = copy.settings.text("label");
    if (!label.empty()) copy.settings.set("label", label + " copy");
    fallbackId_ = id;
    selectedId_ = insertLayer(next, std::move(copy), index + 1);
  });
}

void Editor::removeLayer(const std::string& id) {
  edit("Delete " + id, [&](Recipe& next) {
    const std::size_t index = existingLayer(next, id);
    const bool wasSelected = selectedLayer() == findLayer(id);
    if (id == soloId_) soloId_.clear();
    next.layers.erase(next.layers.begin() + static_cast<std::ptrdiff_t>(index));
    if (wasSelected && !next.layers.empty()) {
      selectedId_ = next.layers[std::min(index, next.layers.size() - 1)].id();
    }
  });
}

void Editor::reorderLayer(const std::string& id, std::size_t index) {
  edit("Move " + id, [&](Recipe& next) {
    moveLayer(next, existingLayer(next, id), std::min(index, next.layers.size() - 1));
    settleInFolder(next, existingLayer(next, id));
  });
}

const Layer* Editor::findLayer(const std::string& id) const {
  const std::optional<std::size_t> index = layerIndex(recipe(), id);
  return index ? &recipe().layers[*index] : nullptr;
}

const Layer* Editor::selectedLayer() const {
  const Layer* selected = findLayer(selectedId_);
  return selected ? selected : findLayer(fallbackId_);
}

const Layer* Editor::soloLayer() const {
  return findLayer(soloId_);
}

void Editor::toggleSolo(const std::string& id) {
  soloId_ = soloId_ == id ? std::string() : id;
}

void Editor::useGpu(bool wanted) {
  usesGpu_ = wanted && processors_.gpu;
  if (wanted && !usesGpu_) notices_.complain("Running on the CPU: " + processors_.gpuProblem);
}

std::optional<int> Editor::percentBaked() const {
  constexpr double longSeconds = 0.4;
  const BakeCache::Statistics bakes = processors_.cpu->bakes().statistics();
  if (bakes.secondsBegun < longSeconds) return {};
  return static_cast<int>(100 * bakes.secondsDone / bakes.secondsBegun);
}

std::function<Terrain()> Editor::terrainAbove(const Layer& layer) const {
  return [earlier = recipeAbove(recipe(), layer.id()), folder = document_.folder(),
          compiler = compiler_,
          cpu = processors_.cpu] { return makeTerrain(compiler->compile(earlier, folder), cpu); };
}

std::function<std::vector<Channel>()> Editor::channelsAbove(const Layer& layer) const {
  return [above = terrainAbove(layer)] { return std::vector(above().plan->channels()); };
}

std::function<double()> Editor::groundUnder(const Layer& layer) const {
  return [above = terrainAbove(layer),
          place = layer.settings.get<Vec2>(layer.type->footprint.places.at(0)),
          radius = layer.settings.number(layer.type->footprint.radius)] {
    return medianHeight(above(), place, radius);
  };
}

void Editor::update() {
  // Compiling takes microseconds, unless there is an image to decode.
  constexpr std::chrono::milliseconds patience(8);
  const Layer* selected = selectedLayer();
  const bool tints = selected && selected->type->footprint.drawing != Drawing::None;
  const std::string tinted = tints ? maskMadeBy(*selected) : "";
  const auto compile = [whole = recipe(), tinted, solo = layerIndex(recipe(), soloId_),
                        folder = document_.folder(), compiler = compiler_, cpu = processors_.cpu] {
    const Terrain terrain = makeTerrain(compiler->compile(whole, folder), cpu);
    if (!solo && tinted.empty()) return Compiled{terrain, terrain, whole};
    const Recipe alone = solo ? soloRecipe(whole, *solo) : withTint(whole, tinted);
    return Compiled{terrain, makeTerrain(compiler->compile(alone, folder), cpu), alone};
  };
  compiled_.ask(hashOf(document_.version(), soloId_, tinted), compile, patience);
}

std::optional<Terrain> Editor::terrain() const {
  if (!compiled_.latest()) return std::nullopt;
  return usesGpu_ ? onBackend(cpuTerrain(), processors_.gpu) : cpuTerrain();
}

}  // namespace skerry
