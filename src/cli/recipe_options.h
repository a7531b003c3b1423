#pragma once

#include <memory>
#include <vector>

#include "cli/command.h"
#include "engine/graph/backend.h"
#include "formats/recipe_file.h"

namespace skerry {

/// RECIPE, --seed, --set and --backend, followed by `own`.
std::vector<Option> withRecipeOptions(const std::vector<Option>& own, bool recipeIsRequired = true);

/// --size, --center, --extent and --map, followed by `own`.
std::vector<Option> withRegionOptions(const std::vector<Option>& own);

/// RECIPE, or the default preset, with --seed and --set applied.
LoadedRecipe recipeOf(const Arguments& arguments);

/// Prints what the plan warns of.
Plan compileWithWarnings(const LoadedRecipe& loaded);

/// Applies --center and --extent.
void applyRegion(const Arguments& arguments, Recipe& recipe);

enum class BackendKind { Cpu, Scalar, Gpu };
BackendKind backendKindOf(const Arguments& arguments);

/// Most commands pass over the world once, and need only the bakes under their current rows.
inline constexpr std::size_t commandBakeBytes = std::size_t{64} << 20;

/// Throws Failure if the GPU is asked for and there is none.
std::unique_ptr<Backend> makeBackend(BackendKind kind, std::size_t bakeBytes = commandBakeBytes);

}  // namespace skerry
