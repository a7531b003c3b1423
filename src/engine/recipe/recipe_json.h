#pragma once

#include <string>
#include <string_view>

#include "engine/recipe/recipe.h"

namespace skerry {

inline constexpr int recipeFormatVersion = 2;
inline constexpr std::size_t maxRecipeBytes = std::size_t{64} << 20;

/// Reads UTF-8 JSON, with or without comments. Throws InputError naming the place and the cause.
/// An earlier format is migrated. Mistakes between layers, such as a mask that nothing writes, are
/// found by Plan. `handWritten` gains "ID.KEY" for each key of the layers that Skerry did not save.
Recipe parseRecipe(std::string_view json, std::set<std::string>* handWritten = nullptr);

/// Whether text that parseRecipe() takes has comments.
bool hasComments(std::string_view json);

/// Spells out every value, and ends with a newline. parseRecipe() gives back an equal recipe.
std::string formatRecipe(const Recipe& recipe);

/// One value as JSON.
std::string formatSetting(const Setting& value);

/// Applies "ID.KEY=VALUE", where ID is a layer's id, `world` or `region`. VALUE is JSON, but text
/// needs no quotes and a point no brackets. Throws InputError, which calls it `what`.
void applyAssignment(Recipe& recipe, std::string_view assignment, std::string_view what = "--set");

}  // namespace skerry
