#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/recipe_file.h"

namespace skerry {

/// The files that a command reads, so that it can refuse to write over any of them.
class SourceFiles {
 public:
  SourceFiles() = default;
  /// The files that the recipe's layers name, from `folder`.
  SourceFiles(const Recipe& recipe, const std::filesystem::path& folder);
  /// Those, and the file that the recipe came from.
  explicit SourceFiles(const LoadedRecipe& loaded);

  /// `role` completes "which ...", as "holds the recipe" does. An empty path is ignored.
  void add(const std::filesystem::path& file, std::string role);

  /// Throws InputError if `output` is one of them, under any name or link.
  void checkIsNone(const std::filesystem::path& output) const;

 private:
  struct Source {
    std::filesystem::path file;
    std::string role;
  };
  std::vector<Source> sources_;
};

inline constexpr const char* recipeRole = "holds the recipe";

}  // namespace skerry
