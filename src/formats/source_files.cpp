#include "formats/source_files.h"

#include <fmt/format.h>

#include "engine/core/error.h"
#include "platform/files.h"

namespace skerry {

SourceFiles::SourceFiles(const Recipe& recipe, const std::filesystem::path& folder) {
  for (const LayerFile& file : filesOf(recipe)) {
    add(fileNamedIn(folder, file.path), fmt::format("the layer \"{}\" reads", file.layerId));
  }
}

SourceFiles::SourceFiles(const LoadedRecipe& loaded) : SourceFiles(loaded.recipe, loaded.folder) {
  add(loaded.origin, recipeRole);
}

void SourceFiles::add(const std::filesystem::path& file, std::string role) {
  if (!file.empty()) sources_.push_back({file, std::move(role)});
}

void SourceFiles::checkIsNone(const std::filesystem::path& output) const {
  for (const Source& source : sources_) {
    if (areOneFile(output, source.file)) {
      throw InputError(fmt::format("this would replace {}, which {}; choose another name",
                                   quotedPath(output), source.role));
    }
  }
}

}  // namespace skerry
