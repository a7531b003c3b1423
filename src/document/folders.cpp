#include "document/folders.h"

#include <algorithm>

#include "document/layer_edits.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace skerry {
namespace {

std::ptrdiff_t countInFolder(const Recipe& recipe, const std::string& name) {
  return std::count_if(recipe.layers.begin(), recipe.layers.end(),
                       [&](const Layer& layer) { return layer.folder() == name; });
}

void setThroughFolder(Recipe& recipe, const std::string& name, const char* key,
                      const Setting& value) {
  for (Layer& layer : recipe.layers) {
    if (layer.folder() == name) layer.settings.set(key, value);
  }
}

}  // namespace

LayerRun folderRun(const Recipe& recipe, std::size_t index) {
  const std::string& name = recipe.layers[index].folder();
  LayerRun run{index, index + 1};
  if (name.empty()) return run;
  while (run.first > 0 && recipe.layers[run.first - 1].folder() == name) --run.first;
  while (run.end < recipe.layers.size() && recipe.layers[run.end].folder() == name) ++run.end;
  return run;
}

std::string freeFolderName(const Recipe& recipe) {
  std::string name = "Folder";
  for (int number = 2; countInFolder(recipe, name) > 0; ++number) {
    name = "Folder " + std::to_string(number);
  }
  return name;
}

void renameFolder(Recipe& recipe, const std::string& name, const std::string& newName) {
  if (newName.find_first_not_of(' ') == std::string::npos)
    throw InputError("a folder needs a name");
  if (newName != name && countInFolder(recipe, newName) > 0) {
    throw InputError("there is already a folder called " + inQuotes(newName));
  }
  setThroughFolder(recipe, name, "folder", newName);
}

void dissolveFolder(Recipe& recipe, const std::string& name) {
  setThroughFolder(recipe, name, "folder", std::string());
}

void enableFolder(Recipe& recipe, const std::string& name, bool enabled) {
  setThroughFolder(recipe, name, "enabled", enabled);
}

bool isFolderEnabled(const Recipe& recipe, const std::string& name) {
  return std::any_of(recipe.layers.begin(), recipe.layers.end(),
                     [&](const Layer& layer) { return layer.folder() == name && layer.enabled(); });
}

void moveLayersTo(Recipe& recipe, LayerRun layers, std::size_t gap, const std::string& folder) {
  const auto at = [&](std::size_t index) {
    return recipe.layers.begin() + static_cast<std::ptrdiff_t>(index);
  };
  for (std::size_t i = layers.first; i < layers.end; ++i) at(i)->settings.set("folder", folder);
  if (gap < layers.first) std::rotate(at(gap), at(layers.first), at(layers.end));
  if (gap > layers.end) std::rotate(at(layers.first), at(layers.end), at(gap));
}

void settleInFolder(Recipe& recipe, std::size_t index) {
  Layer& layer = recipe.layers[index];
  const std::string above = index > 0 ? recipe.layers[index - 1].folder() : "";
  const std::string below =
      index + 1 < recipe.layers.size() ? recipe.layers[index + 1].folder() : "";
  const bool isAstray = layer.folder() != above && layer.folder() != below &&
                        countInFolder(recipe, layer.folder()) > 1;
  if (!above.empty() && above == below) {
    layer.settings.set("folder", above);
  } else if (isAstray) {
    layer.settings.set("folder", std::string());
  }
}

void settleNewLayers(Recipe& recipe, const Recipe& before) {
  if (recipe.layers.size() <= before.layers.size()) return;
  for (std::size_t i = 0; i < recipe.layers.size(); ++i) {
    const Layer& layer = recipe.layers[i];
    if (layer.folder().empty() && !layerIndex(before, layer.id())) settleInFolder(recipe, i);
  }
}

}  // namespace skerry
