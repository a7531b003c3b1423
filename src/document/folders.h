#pragma once

#include <string>

#include "engine/recipe/recipe.h"

// A folder is the layers that have its name as their `folder`. It shows as one group wherever they
// are neighbours, and has no say in their order.
namespace skerry {

/// Neighbouring layers, from `first` up to but not including `end`.
struct LayerRun {
  std::size_t first = 0;
  std::size_t end = 0;
  bool operator==(const LayerRun&) const = default;
};

/// The layer and its neighbours in the same folder; only the layer, if it is in none.
LayerRun folderRun(const Recipe& recipe, std::size_t index);

/// The first of "Folder", "Folder 2", ... that no layer is in.
std::string freeFolderName(const Recipe& recipe);

/// Throws InputError if the new name is blank, or another folder's.
void renameFolder(Recipe& recipe, const std::string& name, const std::string& newName);
/// Its layers stay where they are.
void dissolveFolder(Recipe& recipe, const std::string& name);
/// Sets that of each of its layers.
void enableFolder(Recipe& recipe, const std::string& name, bool enabled);
/// Whether any of its layers is.
bool isFolderEnabled(const Recipe& recipe, const std::string& name);

/// Moves layers to just above the one that is now at `gap`, or to the end, and into `folder`, which
/// may be empty.
void moveLayersTo(Recipe& recipe, LayerRun layers, std::size_t gap, const std::string& folder);

/// For a layer that has just arrived at `index`: it joins a folder that lies on both sides of it,
/// and leaves one whose other layers all lie elsewhere.
void settleInFolder(Recipe& recipe, std::size_t index);

/// Settles each layer that `before` lacks, and that has no folder of its own.
void settleNewLayers(Recipe& recipe, const Recipe& before);

}  // namespace skerry
