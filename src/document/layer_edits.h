#pragma once

#include <optional>
#include <string>

#include "engine/recipe/recipe.h"

namespace skerry {

std::optional<std::size_t> layerIndex(const Recipe& recipe, std::string_view id);

/// The layer's label, or else a name made from its id.
std::string layerTitle(const Layer& layer);

/// Where a new layer belongs. One that is placed or drawn goes by its Stage. Any other goes after
/// `selected`, or else after the land has its shape but before rivers find their way over it. It
/// always comes after a type that it needs, and before the closing layers that only describe the
/// land, such as `biomes`.
std::size_t placeForLayer(const Recipe& recipe, const Layer& layer,
                          std::optional<std::size_t> selected);

/// Moves a layer to where it works, if a change of its keys has changed its Stage.
void restageLayer(Recipe& recipe, std::size_t index, const Settings& before);

/// Moves a `mask` layer that no other reads to where it sees the finished land.
void moveMaskDown(Recipe& recipe, std::size_t index);

/// The first enabled layer with nothing above it of a type that it needs.
std::optional<std::size_t> firstUnservedLayer(const Recipe& recipe);

/// Gives the layer a free id, and returns that. Throws InputError if the recipe is full.
std::string insertLayer(Recipe& recipe, Layer layer, std::size_t index);

/// Afterwards the layer is at index `to`.
void moveLayer(Recipe& recipe, std::size_t from, std::size_t to);

/// Carries all of the layer's points along as the first one goes to `place`.
void movePlacedLayer(Layer& layer, Vec2 place);

/// The recipe that shows one layer's work. Later layers are muted. So are earlier ones that write
/// the same channel, if the layer makes a field of its own and not a change to theirs.
Recipe soloRecipe(Recipe recipe, std::size_t index);

}  // namespace skerry
