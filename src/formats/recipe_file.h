#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "engine/recipe/plan.h"
#include "engine/recipe/recipe.h"

namespace skerry {

class ImageFiles;

struct LoadedRecipe {
  Recipe recipe;
  /// What the recipe's image paths are relative to. Empty means the working directory.
  std::filesystem::path folder;
  /// The JSON file that saving should replace. Empty for a preset or an exported PNG.
  std::filesystem::path file;
  /// For titles: the preset's or the file's name.
  std::string name;
  /// See parseRecipe().
  std::set<std::string> handWritten;
  /// The file that was read, JSON or PNG. Empty for a preset.
  std::filesystem::path origin;
};

/// Reads a JSON file or a PNG that Skerry exported, or else finds a preset. Throws InputError.
LoadedRecipe loadRecipe(const std::string& fileOrPreset);

/// A line for each image layer over a file of metres whose `low` or `high` was written by hand with
/// its default. A plan cannot tell that from leaving them out, and warns only of other values.
std::vector<std::string> idleRangeWarnings(const LoadedRecipe& loaded);

/// The recipe with its relative image paths, which start from `from`, made to start from `to`.
Recipe withImagesRelativeTo(Recipe recipe, const std::filesystem::path& from,
                            const std::filesystem::path& to);

/// Throws InputError unless the name ends in .json, and any file that has it is a recipe.
void checkRecipeTarget(const std::filesystem::path& file);

/// Saves atomically. Image paths in the file are relative to the file, so the caller can go on
/// using `recipe` with `folder` wherever it was saved. Throws Failure.
void saveRecipe(const Recipe& recipe, const std::filesystem::path& folder,
                const std::filesystem::path& file);

/// Compiles recipes together with the images that they name. An image stays decoded while the last
/// recipe names it or a plan has it, unless its file changes, so keep one compiler for a run of
/// edits. Calls may overlap.
class RecipeCompiler {
 public:
  RecipeCompiler();
  ~RecipeCompiler();

  /// `folder` is as in LoadedRecipe. Throws InputError, naming the layer.
  Plan compile(const Recipe& recipe, const std::filesystem::path& folder);

 private:
  std::mutex mutex_;
  std::unique_ptr<ImageFiles> images_;
};

}  // namespace skerry
