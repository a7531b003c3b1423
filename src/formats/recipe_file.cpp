#include "formats/recipe_file.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/recipe/presets.h"
#include "engine/recipe/recipe_json.h"
#include "formats/earth_location.h"
#include "formats/image_files.h"
#include "formats/image_reader.h"
#include "platform/atomic_file.h"
#include "platform/files.h"

namespace skerry {
namespace {

LoadedRecipe loadRecipeFile(const std::filesystem::path& file) {
  std::optional<std::string> json = readFile(file, maxRecipeBytes);
  const bool isPng = json->starts_with("\x89PNG");
  try {
    if (isPng) json = readPngRecipe(file);
    if (!json) {
      throw InputError(
          "this PNG carries no recipe; to use it as a heightmap, run skerry import or add an image "
          "layer");
    }
    LoadedRecipe loaded{.folder = file.parent_path(),
                        .file = isPng ? "" : file,
                        .name = file.filename().string(),
                        .origin = file};
    loaded.recipe = parseRecipe(*json, &loaded.handWritten);
    return loaded;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", quotedPath(file), error.what()));
  }
}

}  // namespace

LoadedRecipe loadRecipe(const std::string& fileOrPreset) {
  // A folder named after a preset is likely to be that preset's export.
  const FileFacts facts = factsOf(fileOrPreset);
  if (facts.problem || facts.kind == FileKind::Folder) {
    if (std::optional<Recipe> preset = findPreset(fileOrPreset)) {
      return {.recipe = std::move(*preset), .name = lowerCase(fileOrPreset)};
    }
  }
  if (facts.kind == FileKind::Absent) {
    throw InputError(fmt::format("there is no file or preset named {}; the presets are {}",
                                 quotedPath(fileOrPreset), commaList(presetNames())));
  }
  return loadRecipeFile(fileOrPreset);
}

std::vector<std::string> idleRangeWarnings(const LoadedRecipe& loaded) {
  std::vector<std::string> lines;
  for (const Layer& layer : loaded.recipe.layers) {
    const Settings& keys = layer.settings;
    if (layer.type->name != "image" || !layer.enabled() || keys.text("output") != "height")
      continue;
    const auto isDefault = [&](const char* key) {
      return keys[key] == keys.parameter(key).defaultValue;
    };
    const bool isWritten = loaded.handWritten.contains(layer.id() + ".low") ||
                           loaded.handWritten.contains(layer.id() + ".high");
    const std::filesystem::path file = keys.text("path");
    if (isWritten && isDefault("low") && isDefault("high") &&
        holdsMetresByKind(file, imageOptionsOf(keys))) {
      lines.push_back(fmt::format(R"(layer "{}": {} {})", layer.id(),
                                  inQuotes(file.filename().string()), idleImageRange));
    }
  }
  return lines;
}

Recipe withImagesRelativeTo(Recipe recipe, const std::filesystem::path& from,
                            const std::filesystem::path& to) {
  for (Layer& layer : recipe.layers) {
    for (const Parameter& parameter : layer.settings.table()) {
      if (parameter.type != ParameterType::Path) continue;
      std::filesystem::path image = layer.settings.text(parameter.name);
      // Links are followed, because the system takes ".." from where a link leads.
      if (!image.empty() && !isRooted(image) && realPath(from) != realPath(to)) {
        const std::filesystem::path file = fileNamedIn(from, image.string());
        image = wayTo(realPath(file.parent_path()) / file.filename(), realPath(to));
      }
      layer.settings.set(parameter.name, portablePath(image));
    }
  }
  return recipe;
}

void checkRecipeTarget(const std::filesystem::path& file) {
  if (lowerCase(file.extension().string()) != ".json") {
    throw InputError(fmt::format("{} must end in .json: it is the recipe", quotedPath(file)));
  }
  if (!isOrdinaryFile(file)) return;
  try {
    parseRecipe(readFile(file, maxRecipeBytes));
  } catch (const InputError&) {
    throw InputError(fmt::format(
        "this would replace {}, which is not a recipe; choose another name", quotedPath(file)));
  }
}

void saveRecipe(const Recipe& recipe, const std::filesystem::path& folder,
                const std::filesystem::path& file) {
  saveFile(file, formatRecipe(withImagesRelativeTo(recipe, folder, file.parent_path())));
}

RecipeCompiler::RecipeCompiler() : images_(std::make_unique<ImageFiles>()) {}

RecipeCompiler::~RecipeCompiler() = default;

Plan RecipeCompiler::compile(const Recipe& recipe, const std::filesystem::path& folder) {
  earthLocationOf(recipe);
  const std::lock_guard lock(mutex_);
  images_->beginRecipe(recipe, folder);
  return Plan(recipe, images_.get());
}

}  // namespace skerry
